"""One interaction, as a handler sees it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol, cast

import discord

from bot.manager.actor import Actor
from bot.manager.arrivals import Arrivals
from bot.manager.errors import Refusal
from bot.manager.limiter import Quota
from bot.manager.parlor import Parlor
from bot.manager.tables import Tables
from bot.manager.turns import Panel
from bot.model import Person
from bot.storage import people
from bot.ui import wording
from bot.ui.outlet import DiscordOutlet
from bot.ui.panel_message import panel_message
from bot.ui.reply import Reply
from bot.ui.studio import Studio
from rules.kit.prose import listing

Interaction = discord.Interaction[Any]


class Host(Protocol):
    """The client, as far as handlers know it."""

    parlor: Parlor
    studio: Studio
    outlet: DiscordOutlet
    arrivals: Arrivals
    command_quota: Quota
    tap_quota: Quota


@dataclass(frozen=True)
class Call:
    interaction: Interaction

    @property
    def host(self) -> Host:
        return cast(Host, self.interaction.client)

    @property
    def parlor(self) -> Parlor:
        return self.host.parlor

    @property
    def tables(self) -> Tables:
        return self.parlor.tables

    @cached_property
    def actor(self) -> Actor:
        interaction, user = self.interaction, self.interaction.user
        if interaction.guild_id is None or interaction.channel_id is None:
            raise Refusal("Parlor plays in a server's channels, not in direct messages.")
        person = Person(user.id, wording.plain(user.display_name) or user.name, user.name)
        parent_id = interaction.channel.parent_id if isinstance(interaction.channel, discord.Thread) else None
        where = interaction.guild_id, interaction.channel_id
        return Actor(person, *where, interaction.id, parent_id, self._can_see)

    def _can_see(self, channel_id: int) -> bool:
        """A channel that is not in the cache has been deleted or archived, and hides nothing more."""
        guild, user = self.interaction.guild, self.interaction.user
        channel = guild.get_channel_or_thread(channel_id) if guild else None
        if (
            channel is None
            or not isinstance(user, discord.Member)
            or self.interaction.permissions.manage_guild
        ):
            return True
        if isinstance(channel, discord.Thread):
            return not channel.is_private()
        return channel.permissions_for(user).view_channel

    @property
    def missing_permissions(self) -> list[str]:
        """What the bot lacks to post boards here."""
        may = self.interaction.app_permissions
        needed = {"View Channel": may.view_channel, "Attach Files": may.attach_files}
        if self.actor.parent_id:
            needed["Send Messages in Threads"] = may.send_messages_in_threads
        else:
            needed["Send Messages"] = may.send_messages
        return [name for name, granted in needed.items() if not granted]

    @property
    def may_make_threads(self) -> bool:
        may, channel = self.interaction.app_permissions, self.interaction.channel
        return (
            isinstance(channel, discord.TextChannel)
            and may.create_public_threads
            and may.send_messages_in_threads
        )

    def check_can_post(self) -> None:
        if missing := self.missing_permissions:
            names = listing(f"**{name}**" for name in missing)
            raise Refusal(f"I cannot post boards here: I lack {names}. A server manager can grant that.")

    async def show(self, panel: Panel, note: str = "") -> Reply:
        as_text = (await people.settings_of(self.parlor.db, self.actor.id)).text_boards
        if trouble := await self.parlor.delivery.trouble(panel.sitting.table.id):
            note += f"\n⚠️ I cannot post this game's board: {trouble}. Use `/board` in a channel where I can."
        return await panel_message(panel, self.host.studio, as_text=as_text, note=note.strip())
