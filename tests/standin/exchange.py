"""An interaction, and all that came of it."""

import asyncio
from dataclasses import dataclass, field

from tests.standin.messages import Look, Message
from tests.standin.world import APPLICATION, BOT, Channel, User, new_id

COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5
GUILD, BOT_DM, PRIVATE_CHANNEL = 0, 1, 2
GUILD_INSTALL, USER_INSTALL = 0, 1
SUBCOMMAND = 1


@dataclass(eq=False)
class Exchange:
    user: User
    channel: Channel
    type: int
    data: dict
    source: Message | None = None
    id: int = field(default_factory=new_id)
    sent_at: float | None = None
    acknowledged_at: float | None = None
    expired: bool = False
    """Its token is dead before its 15 minutes are up, so that a test need not wait."""
    original: Message | None = None
    """The message that its token edits."""
    follow_ups: dict[int, Message] = field(default_factory=dict)
    private: Message | None = None
    replies: list[Look] = field(default_factory=list)
    """What its user was shown in private."""
    shown: list[Look] = field(default_factory=list)
    """What its token showed, in private or in public."""
    choices: list[dict] | None = None
    modal: dict | None = None
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def action(self):
        """A component's id with the value that was picked; empty for a command."""
        return ":".join([self.data.get("custom_id", "").partition("#")[0], *self.data.get("values", ())])

    @property
    def options(self):
        given = self.data.get("options", ())
        if given and given[0]["type"] == SUBCOMMAND:
            given = given[0]["options"]
        return {option["name"]: option["value"] for option in given}

    @property
    def context(self):
        if self.channel.guild:
            return GUILD
        return BOT_DM if BOT in self.channel.members else PRIVATE_CHANNEL

    @property
    def install(self):
        return USER_INSTALL if self.channel.by_user_install else GUILD_INSTALL

    @property
    def words(self):
        """All that its user was shown in answer."""
        return "\n".join([*(look.words for look in self.shown), str(self.choices or "")])

    async def reply(self, seconds=20):
        """Wait for a private reply, suggestions or a modal, and give the newest private reply."""
        async with asyncio.timeout(seconds):
            await self.answered.wait()
        return self.replies[-1] if self.replies else None

    def payload(self):
        channel, guild = self.channel, self.channel.guild
        owner = self.user.id if channel.by_user_install else channel.guild_id or 0
        payload = {
            "id": str(self.id),
            "application_id": str(APPLICATION),
            "type": self.type,
            "token": f"token{self.id}",
            "version": 1,
            "attachment_size_limit": 10 << 20,
            "channel": channel.payload(self.user if channel.by_user_install else BOT),
            "channel_id": str(channel.id),
            "context": self.context,
            "authorizing_integration_owners": {str(self.install): str(owner)},
            "app_permissions": str(channel.permissions),
            "data": self.data,
        }
        if self.source:
            payload["message"] = self.source.payload()
        if not guild:
            return {**payload, "user": self.user.payload()}
        member = {**guild.member_payload(self.user), "permissions": str(channel.permissions_of(self.user))}
        return {**payload, "guild_id": str(guild.id), "guild": {"id": str(guild.id)}, "member": member}
