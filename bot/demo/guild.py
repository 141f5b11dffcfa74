"""The simulated server: its people and channels, and what each person has read."""

import asyncio
import re
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

import discord
import simcord
from discord import app_commands

from bot.demo import retention
from bot.demo.errors import BadInput
from bot.demo.simulation import catch_up

PEOPLE = ("Ann", "Bob", "Cat", "Dan")
CHANNELS = ("games", "lounge")
BOT_NAME = "Parlor"
POLL_SECONDS = 0.02
"""simcord announces nothing to outsiders, so the log of the bot's requests is polled."""
TIDY_SECONDS = 2

_MESSAGES_PATH = re.compile(r"/channels/(\d+)/messages")

Entity = simcord.MemberActor | simcord.ChannelHandle | simcord.RoleHandle


@dataclass
class Person:
    member: simcord.MemberActor
    direct: simcord.ChannelHandle
    """Their direct messages with the bot."""
    read_up_to: dict[int, int] = field(default_factory=dict)
    """By channel, the id of the last message that they saw."""
    dismissed: set[int] = field(default_factory=set)
    modal: simcord.InteractionResult | None = None
    """The interaction that last showed them a modal."""

    def actor_in(self, channel: simcord.ChannelHandle) -> simcord.MemberActor | simcord.UserHandle:
        return self.member if channel.guild else self.member.user


class DemoGuild:
    watcher: asyncio.Task[None]

    def __init__(self, env: simcord.Env, tree: app_commands.CommandTree[Any]) -> None:
        self.env, self.tree = env, tree
        guild = env.create_guild("Parlor demo")
        self.channels = [guild.create_text_channel(name) for name in CHANNELS]
        self.role = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        members = [guild.add_member(env.create_user(name), roles=[self.role]) for name in PEOPLE]
        self.people = {each.name: Person(each, each.user.dm_channel) for each in members}
        self.pings: defaultdict[int, dict[int, set[int]]] = defaultdict(dict)
        """By channel and by public message, the ids of the people whom it notified."""
        self.commands_used: dict[int, str] = {}
        """By message, the command that it answers."""
        self.thread_starters: dict[int, str] = {}
        """By thread, the name of whoever had last acted when it appeared."""
        self.last_actor = PEOPLE[0]
        self.suggestions: list[dict[str, Any]] | None = None
        """The bot's latest answer to an autocomplete."""
        self.changed = asyncio.Event()
        """Set, and replaced, whenever a page may need redrawing."""
        self.permanent: set[int] = set()
        """The messages that are never dropped for being old."""
        self._lock = asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def open(cls, env: simcord.Env, tree: app_commands.CommandTree[Any]) -> AsyncIterator["DemoGuild"]:
        guild = cls(env, tree)
        await env.settle()
        guild.watcher = asyncio.create_task(guild._watch())
        try:
            yield guild
        finally:
            guild.watcher.cancel()
            await asyncio.wait([guild.watcher])

    @property
    def guild_channels(self) -> list[simcord.ChannelHandle]:
        """Each channel, followed by its threads, the newest first."""
        return [each for channel in self.channels for each in (channel, *reversed(channel.threads))]

    def channel(self, person: Person, channel_id: int) -> simcord.ChannelHandle | None:
        """The channel or thread with this id, if the person can see it."""
        return next((each for each in (*self.guild_channels, person.direct) if each.id == channel_id), None)

    def entities(self, kind: str) -> dict[str, Entity]:
        """By name, what an option or a select for a user, channel, role or mentionable can take."""
        members: dict[str, Entity] = {name: person.member for name, person in self.people.items()}
        roles: dict[str, Entity] = {self.role.name: self.role}
        channels: dict[str, Entity] = {str(each.name): each for each in self.channels}
        kinds = {"user": members, "role": roles, "mentionable": members | roles, "channel": channels}
        return kinds.get(kind, {})

    @asynccontextmanager
    async def acting(self) -> AsyncIterator[None]:
        """Hold simcord for one action, since it takes one at a time."""
        async with self._lock:
            await catch_up(self.env)
            try:
                yield
            except (simcord.SetupError, simcord.BackendError) as error:
                raise BadInput(f"Discord would not take that: {error}") from None

    def announce_change(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()

    def mark_read(self, person: Person, channel: simcord.ChannelHandle) -> None:
        newest = max(self.pings[channel.id], default=0)
        if newest > person.read_up_to.get(channel.id, 0):
            person.read_up_to[channel.id] = newest
            self.announce_change()

    def note_chat(self, channel: simcord.ChannelHandle) -> None:
        """Record that a person has posted in a channel."""
        self._note_requests(retention.take_requests(self.env))
        self._note_posts(channel, [])
        self.announce_change()

    def _note_posts(self, channel: simcord.ChannelHandle, bodies: Iterable[dict[str, Any]]) -> None:
        """Record a channel's new public messages. `bodies` are the bot's requests that posted them."""
        allowed = {body.get("content") or "": body.get("allowed_mentions") or {} for body in bodies}
        known = self.pings[channel.id]
        for message in channel.history():
            if message.id not in known:
                known[message.id] = set(message.raw_mentions)
                policy = allowed.get(message.content, {})
                if message.author.bot and "users" not in policy.get("parse", ()):
                    known[message.id] &= set(map(int, policy.get("users", ())))

    async def _watch(self) -> None:
        while True:
            for _ in range(round(TIDY_SECONDS / POLL_SECONDS)):
                await asyncio.sleep(POLL_SECONDS)
                if requests := retention.take_requests(self.env):
                    self._note_requests(requests)
            async with self.acting():
                self.forget_old()

    def _note_requests(self, requests: list[simcord.HttpLogEntry]) -> None:
        posts: defaultdict[int, list[dict[str, Any]]] = defaultdict(list)
        visible = False
        for request in requests:
            body = request.json if isinstance(request.json, dict) else {}
            if request.path.endswith("/callback") and "choices" in body.get("data", {}):
                self.suggestions = body["data"]["choices"]
                continue
            visible = True
            if request.method == "POST" and (found := _MESSAGES_PATH.fullmatch(request.path)):
                posts[int(found[1])].append(body)
        for channel in (*self.guild_channels, *(person.direct for person in self.people.values())):
            if channel.is_thread:
                self.thread_starters.setdefault(channel.id, self.last_actor)
            if channel.id in posts:
                self._note_posts(channel, posts[channel.id])
        if visible:
            self.announce_change()

    def forget_old(self) -> None:
        left = retention.forget_old(self.env, keep=self.permanent)
        records: list[dict[int, Any]] = [self.commands_used, *self.pings.values()]
        for by_message in records:
            for message_id in by_message.keys() - left:
                del by_message[message_id]
        for person in self.people.values():
            person.dismissed &= left
