"""Discord's people, servers and channels, and who may do what in them."""

import itertools
from collections import defaultdict
from dataclasses import dataclass, field
from enum import IntEnum

from discord import Permissions
from discord.utils import time_snowflake, utcnow

APPLICATION = 1
VIEW, SEND, EMBED, ATTACH, CONNECT, MAKE_THREADS, SEND_IN_THREADS, MANAGE_SERVER = (
    Permissions.VALID_FLAGS[name]
    for name in (
        "view_channel",
        "send_messages",
        "embed_links",
        "attach_files",
        "connect",
        "create_public_threads",
        "send_messages_in_threads",
        "manage_guild",
    )
)
INVITED_WITH = 309237763072
EVERYONE_MAY = INVITED_WITH | CONNECT | Permissions(use_application_commands=True).value
USE_EXTERNAL_APPS = Permissions(use_external_apps=True).value
_ROLE, _MEMBER = 0, 1
_LONG_AGO = "2026-01-01T00:00:00+00:00"

_counted = itertools.count()


def new_id():
    """Like Discord's, it tells when it was made."""
    return time_snowflake(utcnow()) + next(_counted)


@dataclass(frozen=True)
class User:
    id: int
    name: str

    def payload(self):
        names = {"username": self.name, "discriminator": "0"}
        return {"id": str(self.id), **names, "avatar": None, "bot": self.id == APPLICATION}


BOT = User(APPLICATION, "Parlor")


@dataclass(eq=False)
class Guild:
    id: int
    scopes: tuple[str, ...] = ("bot", "applications.commands")
    """How the application was added. With no scope, it is here only on its users' accounts."""
    uploads: bool = True
    external_apps: bool = True
    """Whether members have Use External Apps."""
    roles: dict[int, int] = field(default_factory=dict)
    """Each role's permissions."""
    roles_of: dict[int, set[int]] = field(default_factory=lambda: defaultdict(set))
    grants: dict[str, int] = field(default_factory=dict)
    """The role to which a command is granted under Integrations."""

    @property
    def has_bot(self):
        return "bot" in self.scopes

    @property
    def everyone_may(self):
        return EVERYONE_MAY | (USE_EXTERNAL_APPS if self.external_apps else 0)

    def permissions_of(self, user):
        permissions = self.everyone_may
        for role in self.roles_of[user.id]:
            permissions |= self.roles[role]
        return permissions

    def role_payload(self, role):
        permissions = self.roles.get(role, self.everyone_may)
        return {"id": str(role), "name": "role", "permissions": str(permissions), "position": 0}

    def member_payload(self, user):
        roles = [str(role) for role in self.roles_of[user.id]]
        return {"user": user.payload(), "roles": roles, "flags": 0, "joined_at": _LONG_AGO}

    def payload(self):
        roles = [self.role_payload(role) for role in (self.id, *self.roles)]
        return {"id": str(self.id), "name": "Club", "owner_id": "2", "roles": roles}


class Kind(IntEnum):
    TEXT = 0
    DIRECT = 1
    VOICE = 2
    GROUP = 3
    THREAD = 11
    PRIVATE_THREAD = 12
    FORUM = 15


@dataclass(eq=False)
class Channel:
    id: int
    guild: Guild | None
    parent: "Channel | None" = None
    kind: Kind = Kind.TEXT
    denied: int = 0
    """The permissions that the bot has lost here. A thread has its parent's."""
    files_denied_at: list[float] = field(default_factory=list)
    """Each time that the bot lost Attach Files here."""
    only_role: int | None = None
    """A private channel is seen only by this role and the bot."""
    members: set[User] = field(default_factory=set)
    """Of a thread, or of a chat outside any server."""
    owner: User = BOT
    deleted: bool = False
    archived: bool = False
    locked: bool = False

    @property
    def guild_id(self):
        return self.guild and self.guild.id

    @property
    def gone(self):
        return self.deleted or bool(self.parent and self.parent.deleted)

    @property
    def by_user_install(self):
        """Whether the application is here only because someone has it on their account."""
        return not self.guild.scopes if self.guild else BOT not in self.members

    @property
    def permissions(self):
        """The `app_permissions` of an interaction, which do not prove that the bot can post."""
        return EMBED | ATTACH if self.by_user_install or not self.guild else self.permissions_of(BOT)

    def permissions_of(self, user):
        if not self.guild:
            return VIEW | SEND | EMBED | ATTACH
        if self.parent:
            return self.parent.permissions_of(user)
        if user == BOT:
            return self.guild.permissions_of(BOT) & ~self.denied
        hidden = self.only_role and self.only_role not in self.guild.roles_of[user.id]
        return 0 if hidden else self.guild.permissions_of(user)

    def visible_to(self, user):
        if self.gone or (user == BOT and self.guild and not self.guild.has_bot):
            return False
        if (not self.guild or self.kind is Kind.PRIVATE_THREAD) and user not in self.members:
            return False
        needed = VIEW | CONNECT if self.kind is Kind.VOICE else VIEW
        return self.permissions_of(user) & needed == needed

    def payload(self, viewer=BOT):
        common = {"id": str(self.id), "type": int(self.kind), "name": "games"}
        if not self.guild:
            return {**common, "recipients": [each.payload() for each in self.members - {viewer}]}
        common["guild_id"] = str(self.guild_id)
        if not self.parent:
            voice = {"bitrate": 64000, "user_limit": 0}
            return {**common, **voice, "position": 0, "permission_overwrites": self._overwrites()}
        since = {"archive_timestamp": _LONG_AGO, "auto_archive_duration": 10080}
        return {
            **common,
            "parent_id": str(self.parent.id),
            "owner_id": str(self.owner.id),
            "message_count": 0,
            "member_count": len(self.members),
            "thread_metadata": {"archived": self.archived, "locked": self.locked, **since},
            **({"member": self.membership(BOT)} if BOT in self.members else {}),
        }

    def membership(self, user):
        return {"id": str(self.id), "user_id": str(user.id), "join_timestamp": _LONG_AGO, "flags": 0}

    def _overwrites(self):
        rows = [(BOT.id, _MEMBER, VIEW & ~self.denied, self.denied)]
        if self.only_role:
            rows += [(self.guild_id, _ROLE, 0, VIEW), (self.only_role, _ROLE, VIEW, 0)]
        return [
            {"id": str(target), "type": kind, "allow": str(allow), "deny": str(deny)}
            for target, kind, allow, deny in rows
        ]
