"""What Discord holds: servers, channels, people, messages and interactions."""

import asyncio
import itertools
import time
import zlib
from dataclasses import dataclass, field

from discord.utils import time_snowflake, utcnow

APPLICATION = 1
EPHEMERAL = 64
VIEW, SEND, ATTACH, MAKE_THREADS, SEND_IN_THREADS = (1 << bit for bit in (10, 11, 15, 35, 38))
INVITED_WITH = 309237763072

_counted = itertools.count()


def new_id():
    """Like Discord's, it tells when it was made."""
    return time_snowflake(utcnow()) + next(_counted)


@dataclass(frozen=True)
class User:
    id: int
    name: str

    def payload(self):
        return {"id": str(self.id), "username": self.name, "discriminator": "0", "avatar": None}


BOT = User(APPLICATION, "Parlor")


@dataclass(eq=False)
class Channel:
    id: int
    guild_id: int
    parent: "Channel | None" = None
    denied: int = 0
    """The permissions that the bot has lost here."""
    deleted: bool = False
    archived: bool = False
    locked: bool = False

    @property
    def permissions(self):
        return (self.parent.permissions if self.parent else INVITED_WITH) & ~self.denied

    @property
    def gone(self):
        return self.deleted or bool(self.parent and self.parent.deleted)

    def payload(self):
        common = {"id": str(self.id), "guild_id": str(self.guild_id), "name": "games", "position": 0}
        if not self.parent:
            return {**common, "type": 0}
        since = {"archive_timestamp": "2026-01-01T00:00:00+00:00", "auto_archive_duration": 10080}
        return {
            **common,
            "type": 11,
            "parent_id": str(self.parent.id),
            "owner_id": str(APPLICATION),
            "message_count": 0,
            "member_count": 0,
            "thread_metadata": {"archived": self.archived, "locked": self.locked, **since},
        }


@dataclass(frozen=True, eq=False)
class Look:
    """How a message looked, from one moment on."""

    at: float = 0
    content: str = ""
    embeds: tuple = ()
    rows: tuple = ()
    alt: str | None = None
    picture: int | None = None
    """The checksum of its file."""

    @property
    def controls(self):
        return [control for row in self.rows for control in row["components"]]

    @property
    def text(self):
        return "\n".join([self.content, *(embed.get("description", "") for embed in self.embeds)])

    def changed(self, body, files):
        """What a request leaves out stays as it was."""
        alt, picture = self.alt, self.picture
        if "attachments" in body:
            alt = body["attachments"][0].get("description") if files else None
            picture = zlib.crc32(files[0]) if files else None
        content = body.get("content", self.content) or ""
        embeds, rows = body.get("embeds", self.embeds) or (), body.get("components", self.rows) or ()
        return Look(time.monotonic(), content, tuple(embeds), tuple(rows), alt, picture)


@dataclass(eq=False)
class Message:
    id: int
    channel: Channel
    only_for: User | None = None
    pings: tuple[int, ...] = ()
    looks: list[Look] = field(default_factory=list)
    deleted: bool = False

    @property
    def look(self):
        return self.looks[-1] if self.looks else Look()

    def payload(self):
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": BOT.payload(),
            "type": 0,
            "content": self.look.content,
            "components": self.look.rows,
            "flags": EPHEMERAL if self.only_for else 0,
        }


@dataclass(eq=False)
class Exchange:
    """One interaction, and all that came of it."""

    user: User
    channel: Channel
    type: int
    data: dict
    source: Message | None = None
    id: int = field(default_factory=new_id)
    sent_at: float | None = None
    acknowledged_at: float | None = None
    original: Message | None = None
    """The message that its token edits."""
    private: Message | None = None
    replies: list[Look] = field(default_factory=list)
    """What its user was shown in private."""
    choices: list[dict] | None = None
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def action(self):
        """A component's id with the value that was picked; empty for a command."""
        return ":".join([self.data.get("custom_id", "").partition("#")[0], *self.data.get("values", ())])

    @property
    def options(self):
        return {option["name"]: option["value"] for option in self.data.get("options", ())}

    async def reply(self, seconds=20):
        async with asyncio.timeout(seconds):
            await self.answered.wait()
        return self.replies[-1] if self.replies else None

    def payload(self):
        return {
            "id": str(self.id),
            "application_id": str(APPLICATION),
            "type": self.type,
            "token": f"token{self.id}",
            "version": 1,
            "attachment_size_limit": 10 << 20,
            "guild_id": str(self.channel.guild_id),
            "channel": self.channel.payload(),
            "app_permissions": str(self.channel.permissions),
            "member": {"user": self.user.payload(), "roles": [], "flags": 0, "permissions": "0"},
            "data": self.data,
            **({"message": self.source.payload()} if self.source else {}),
        }
