"""Sends tables' public messages, and turns Discord's many failures into the sender's three."""

import asyncio
import dataclasses
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, Final, TypeVar

import aiohttp
import discord

from bot.manager.background import Background, TryLater
from bot.manager.clock import Clock
from bot.manager.delivery import MessageGone, Notice, Unreachable
from bot.manager.limiter import Pacer
from bot.model import Sitting
from bot.ui import wording
from bot.ui.board_message import board_message
from bot.ui.lobby_message import lobby_message
from bot.ui.reply import Button, Reply, action_id, clip
from bot.ui.studio import Studio, drawn_names
from rules.kit.prose import listing

log = logging.getLogger(__name__)

T = TypeVar("T")

REQUESTS_A_SECOND = 45
REQUEST_SECONDS = 30
TOKEN_SECONDS = 14 * 60
TOKENS_KEPT = 500
WEEK_IN_MINUTES: Final = 10080

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, TimeoutError)
"""Everything that a request to Discord can raise."""

_CANNOT_EDIT = {10008, 30046, 50083}
_THREAD_EXISTS = 160004
_CLOSED = {
    10003: "its channel or thread has been deleted",
    10004: "I am no longer on its server",
    40058: "its channel takes no messages",
    50001: "I lack the **View Channel** permission there",
    50013: "I lack **Send Messages** (in a thread, **Send Messages in Threads**) or **Attach Files** there",
    50083: "its thread is locked",
    160005: "its thread is locked",
}


class Rejected(Exception):
    """Discord will not take this message: a filter objects to a name, or we built it wrongly."""


_TROUBLE = (MessageGone, Unreachable, Rejected, TryLater)


@asynccontextmanager
async def _request(client: discord.Client, *, editing: bool = False) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(REQUEST_SECONDS):
            yield
    except discord.HTTPException as error:
        if editing and error.code in _CANNOT_EDIT:
            raise MessageGone from None
        if error.code in _CLOSED or (error.status in (401, 403, 404) and error.code < 200000):
            raise Unreachable(_CLOSED.get(error.code, "Discord does not let me post there")) from None
        if error.status == 429 or error.status >= 500 or error.code == 20028:
            raise TryLater(f"HTTP {error.status}") from None
        raise Rejected(error.code, error.text) from None
    except TimeoutError:
        # discord.py holds all requests while one waits out a global limit, and for ever if that is cancelled.
        client.http._global_over.set()
        raise TryLater("no answer") from None
    except FAILURES as error:
        raise TryLater(type(error).__name__) from None


def _mentions(notice: Notice) -> discord.AllowedMentions:
    users = [discord.Object(each) for each in notice.pings]
    return discord.AllowedMentions(everyone=False, users=users, roles=False, replied_user=False)


class DiscordOutlet:
    def __init__(self, client: discord.Client, studio: Studio, clock: Clock, background: Background) -> None:
        self._client, self._studio, self._clock, self._background = client, studio, clock, background
        self._pacer = Pacer(REQUESTS_A_SECOND)
        self._taps: OrderedDict[int, tuple[float, discord.Interaction[Any]]] = OrderedDict()

    def lend(self, message_id: int, tap: discord.Interaction[Any]) -> None:
        """Edits through a tap's token do not count towards Discord's global limit."""
        self._taps[message_id] = self._clock.wall() + TOKEN_SECONDS, tap
        self._taps.move_to_end(message_id)
        if len(self._taps) > TOKENS_KEPT:
            self._taps.popitem(last=False)

    async def post(self, channel_id: int, notice: Notice, nonce: str) -> int:
        mentions = _mentions(notice)

        async def send(reply: Reply) -> int:
            await self._pacer.turn(urgent=True)
            async with _request(self._client):
                channel = self._client.get_partial_messageable(channel_id)
                return (await channel.send(**reply.for_sending(), nonce=nonce, allowed_mentions=mentions)).id

        return await self._somehow(notice, send)

    async def edit(self, channel_id: int, message_id: int, notice: Notice) -> None:
        mentions: dict[str, Any] = {"allowed_mentions": _mentions(notice)}

        async def send(reply: Reply) -> None:
            if not await self._by_token(message_id, reply.for_editing() | mentions):
                await self._pacer.turn(urgent=False)
                async with _request(self._client, editing=True):
                    await self._message(channel_id, message_id).edit(**reply.for_editing() | mentions)

        await self._somehow(notice, send)

    def retire(self, channel_id: int, message_id: int) -> None:
        async def remove_buttons() -> None:
            if not await self._by_token(message_id, {"view": None}) and self._pacer.try_now():
                with suppress(*_TROUBLE):
                    async with _request(self._client):
                        await self._message(channel_id, message_id).edit(view=None)
            self._taps.pop(message_id, None)

        self._background.spawn(remove_buttons())

    async def open_thread(self, channel_id: int, message_id: int, sitting: Sitting) -> int | None:
        table = sitting.table
        name = clip(f"{table.title}: {listing(map(wording.plain, table.names))}", 100)
        await self._pacer.turn(urgent=True)
        try:
            async with _request(self._client):
                # `PartialMessage.create_thread` needs the server in the cache, which it may not be yet.
                thread = await self._client.http.start_thread_with_message(
                    channel_id, message_id, name=name, auto_archive_duration=WEEK_IN_MINUTES
                )
        except Rejected as error:
            return message_id if error.args[0] == _THREAD_EXISTS else None
        except Unreachable:
            return None
        return int(thread["id"])

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

    async def _by_token(self, message_id: int, arguments: dict[str, Any]) -> bool:
        expires, tap = self._taps.get(message_id, (0, None))
        if tap is None or expires < self._clock.wall():
            return False
        try:
            async with _request(self._client, editing=True):
                await tap.edit_original_response(**arguments)
        except _TROUBLE:
            self._taps.pop(message_id, None)
            return False
        return True

    async def _somehow(self, notice: Notice, send: Callable[[Reply], Awaitable[T]]) -> T:
        """If Discord rejects the message, say the least that lets the game go on."""
        table = notice.sitting.table
        reply = await self._reply(notice)
        try:
            return await send(reply)
        except Rejected as error:
            log.error("Discord rejected a message of %s, so it goes without names: %s", table.title, error)
        pings = " ".join(f"<@{each}>" for each in notice.pings)
        rows = reply.rows if notice.as_lobby else [[Button("Move", action_id("panel", table.id), "primary")]]
        bare = Reply(
            f"{wording.heading(table)} {pings}",
            rows,
            [dataclasses.replace(f, alt=table.title) for f in reply.files],
        )
        try:
            return await send(bare)
        except Rejected:
            raise Unreachable("Discord rejects my messages there") from None

    async def _reply(self, notice: Notice) -> Reply:
        table = notice.sitting.table
        if notice.as_lobby:
            return lobby_message(table)
        picture = await self._studio.draw(notice.sitting.match, None, drawn_names(table), public=True)
        return board_message(notice, picture, self._clock)
