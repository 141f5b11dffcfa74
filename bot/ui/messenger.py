"""Posts and edits public messages, in whichever way and form a place allows."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from typing import Any, Final, TypeVar
from weakref import WeakValueDictionary

import discord
from cachetools import TLRUCache, TTLCache

from bot.background.delivery import MessageGone, NoInteraction, Unreachable
from bot.model.place import Place
from bot.services.clock import HOUR
from bot.ui.reply import CommandIds, Reply, clip
from bot.ui.requests import NO_UPLOADS, TROUBLE, OverLimit, Rejected, Requests, id_when_sent
from bot.ui.tokens import Tokens

T = TypeVar("T")

WEEK_IN_MINUTES: Final = 10080
PLACES_KEPT = 10_000
_THREAD_EXISTS = 160004


class Messenger:
    """Its methods raise what `Requests.one` does, and `NoInteraction` where Parlor is a guest."""

    def __init__(
        self, client: discord.Client, requests: Requests, commands: CommandIds, now: Callable[[], float]
    ) -> None:
        self._client, self._requests, self._commands = client, requests, commands
        self.tokens = Tokens(now)
        self._no_uploads: TTLCache[int, bool] = TTLCache(PLACES_KEPT, HOUR, now)
        self._no_threads: TLRUCache[int, float] = TLRUCache(PLACES_KEPT, lambda _, wait, at: at + wait, now)
        """By channel, the seconds until Discord allows another thread."""
        self._opening: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def post(self, place: Place, reply: Reply, nonce: str, pings: Collection[int] = ()) -> int:
        """Send a new message and return its id. `pings` has to come from the `Pings` service."""

        async def send(fitted: Reply) -> int:
            arguments = fitted.for_sending(self._commands) | _mentions(pings)
            if not place.can_post:
                return await self.tokens.post(place.channel_id, arguments)
            async with self._requests.one():
                channel = self._client.get_partial_messageable(place.channel_id)
                return await id_when_sent(channel.send(**arguments, nonce=nonce))

        return await self._fitted(place, reply, send)

    async def edit(self, place: Place, message_id: int, reply: Reply, pings: Collection[int] = ()) -> None:
        async def send(fitted: Reply) -> None:
            if await self.tokens.edit(message_id, fitted.for_editing(self._commands) | _mentions(pings)):
                return
            if not place.can_post:
                raise MessageGone if self.tokens.can_post(place.channel_id) else NoInteraction
            async with self._requests.one(urgent=False, editing=True):
                arguments = fitted.for_editing(self._commands) | _mentions(pings)
                await self._message(place.channel_id, message_id).edit(**arguments)

        await self._fitted(place, reply, send)

    def takes_files(self, place: Place) -> bool:
        return place.pool not in self._no_uploads and self._permissions(place).attach_files

    async def _fitted(self, place: Place, reply: Reply, send: Callable[[Reply], Awaitable[T]]) -> T:
        """Send words where pictures are not allowed, and plain text where embeds are not."""
        fitted = reply if self.takes_files(place) else reply.without_files()
        try:
            return await send(fitted if self._permissions(place).embed_links else fitted.without_embed())
        except Rejected as error:
            if error.code != NO_UPLOADS or not fitted.files:
                raise
        self._no_uploads[place.pool] = True
        return await self._fitted(place, reply, send)

    def _permissions(self, place: Place) -> discord.Permissions:
        """The bot's permissions there; all of them where they are not known."""
        guild = self._client.get_guild(place.joined_server or 0)
        channel = guild.get_channel(place.home_id) if guild else None
        if not (guild and channel and guild.me):
            return discord.Permissions.all()
        permissions = channel.permissions_for(guild.me)
        # Without Send Messages, discord.py reports neither files nor embeds, though a thread may allow both.
        return permissions if permissions.send_messages else discord.Permissions.all()

    async def remove_buttons(self, place: Place, channel_id: int, message_id: int) -> None:
        """Skipped when requests are scarce, since old buttons do no harm."""
        if (
            not await self.tokens.edit(message_id, {"view": None})
            and place.can_post
            and self._requests.has_room
        ):
            with suppress(*TROUBLE):
                async with self._requests.one(urgent=False):
                    await self._message(channel_id, message_id).edit(view=None)
        self.tokens.forget(message_id)

    def may_open_thread(self, place: Place) -> bool:
        return place.kind == "server" and place.channel_id not in self._no_threads

    async def open_thread(self, place: Place, message_id: int, name: str) -> int | None:
        """The id of the message's thread, or None if one cannot be had at once.

        Making threads has a rate window of minutes. One is made at a time, so that none waits in it.
        """
        async with self._opening.setdefault(place.channel_id, asyncio.Lock()):
            if not self.may_open_thread(place):
                return None
            try:
                async with self._requests.one(impatient=True):
                    # `PartialMessage.create_thread` needs the server in the cache, which it may not be yet.
                    await self._client.http.start_thread_with_message(
                        place.channel_id,
                        message_id,
                        name=clip(name, 100),
                        auto_archive_duration=WEEK_IN_MINUTES,
                    )
            except OverLimit as limit:
                self._no_threads[place.channel_id] = limit.seconds + 1
                return message_id if limit.succeeded else None
            except Rejected as error:
                return message_id if error.code == _THREAD_EXISTS else None
            except Unreachable:
                return None
        return message_id

    async def archive(self, thread_id: int) -> None:
        """A server may have only so many active threads. If this fails, Discord does it within a week."""
        with suppress(*TROUBLE):
            async with self._requests.one(urgent=False):
                await self._client.http.edit_channel(thread_id, archived=True)

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)


def _mentions(pings: Collection[int]) -> dict[str, Any]:
    users = [discord.Object(each) for each in pings]
    return {
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, users=users, roles=False, replied_user=False
        )
    }
