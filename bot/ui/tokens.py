"""Sends public messages through interactions' tokens. Where Parlor is a guest, there is no other way."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import discord
from cachetools import TLRUCache

from bot.background.delivery import NoInteraction
from bot.background.tasks import TryLater
from bot.ui.requests import FAILURES, Rejected, time_limit

TOKEN_SECONDS = 14 * 60
TOKENS_KEPT = 2000
POSTS_A_TOKEN = 4
"""Discord allows a guest five follow-ups, and one is kept for a private reply."""
_SPENT = {10015, 40094, 50027}


@dataclass
class _Poster:
    expires: float
    webhook: discord.Webhook
    posts_left: int = POSTS_A_TOKEN


@dataclass(frozen=True)
class _Editor:
    expires: float
    edit: Callable[..., Awaitable[object]]


class Tokens:
    """Tokens are never stored. Requests through them do not count towards Discord's global limit."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._posters: TLRUCache[int, _Poster] = TLRUCache(TOKENS_KEPT, lambda _, each, __: each.expires, now)
        self._editors: TLRUCache[int, _Editor] = TLRUCache(TOKENS_KEPT, lambda _, each, __: each.expires, now)

    def lend_for_posts(self, channel_id: int, interaction: discord.Interaction[Any]) -> None:
        """Call it once any "thinking" reply is complete: a follow-up before that would stay private."""
        self._posters[channel_id] = _Poster(self._now() + TOKEN_SECONDS, interaction.followup)

    def lend_for_edits(self, message_id: int, tap: discord.Interaction[Any]) -> None:
        """A tap that was acknowledged silently can edit the message that it was on."""
        self._editors[message_id] = _Editor(self._now() + TOKEN_SECONDS, tap.edit_original_response)

    def can_post(self, channel_id: int) -> bool:
        return channel_id in self._posters

    async def post(self, channel_id: int, arguments: dict[str, Any]) -> int:
        poster = self._posters.get(channel_id)
        if poster is None:
            raise NoInteraction
        poster.posts_left -= 1
        if not poster.posts_left:
            del self._posters[channel_id]
        try:
            async with time_limit():
                message: discord.WebhookMessage = await poster.webhook.send(**arguments, wait=True)
        except discord.HTTPException as error:
            if error.code in _SPENT or error.status in (401, 404):
                if self._posters.get(channel_id) is poster:
                    del self._posters[channel_id]
                raise NoInteraction from None
            if error.status == 429 or error.status >= 500 or not error.code:
                raise TryLater(f"HTTP {error.status}") from None
            raise Rejected(error.code, error.text) from None
        except FAILURES as error:
            raise TryLater(type(error).__name__) from None
        self._editors[message.id] = _Editor(poster.expires, partial(poster.webhook.edit_message, message.id))
        return message.id

    async def edit(self, message_id: int, arguments: dict[str, Any]) -> bool:
        """Edit the message through a token. False if there is none, or the edit failed."""
        editor = self._editors.get(message_id)
        if editor is None:
            return False
        try:
            async with time_limit():
                await editor.edit(**arguments)
        except FAILURES:
            self.forget(message_id)
            return False
        return True

    def forget(self, message_id: int) -> None:
        self._editors.pop(message_id, None)
