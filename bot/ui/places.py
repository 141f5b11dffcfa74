"""Where an interaction comes from, what its user can read, and what the bot may do there."""

from typing import Any

import discord

from bot.model.game import Obstacle
from bot.model.place import Place, ServerId
from bot.model.table import Table
from bot.services.errors import Refusal
from rules.kit.prose import listing

Interaction = discord.Interaction[Any]

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)
"""What the invitation asks for."""

_VOICE = (discord.VoiceChannel, discord.StageChannel)
_OBSTACLES: dict[Obstacle, str] = {
    "deleted": "Its channel or thread has been deleted.",
    "left": "I am no longer on its server.",
    "no_messages": "Its channel takes no messages.",
    "no_access": "I lack **View Channel** there, or **Connect** if it is a voice channel.",
    "no_permission": "I lack **Send Messages** there.",
    "locked": "Its thread is locked.",
    "refused": "Discord does not let me post there.",
}


def place_of(interaction: Interaction) -> Place:
    channel, guild_id = interaction.channel, interaction.guild_id
    if interaction.channel_id is None:
        raise Refusal("Parlor needs a channel or a chat to play in.")
    if guild_id is None:
        return Place(
            interaction.channel_id, kind="guest" if interaction.context.private_channel else "direct"
        )
    thread = channel if isinstance(channel, discord.Thread) else None
    return Place(
        interaction.channel_id,
        ServerId(guild_id),
        "server" if interaction.client.get_guild(guild_id) else "guest",
        thread.parent_id if thread else None,
        public_thread=thread is not None and not thread.is_private(),
    )


def can_read(interaction: Interaction, place: Place) -> bool:
    """Whether the user is known to be able to read another channel. What is not in the cache is not known."""
    guild, user = interaction.guild, interaction.user
    if guild is None or not isinstance(user, discord.Member):
        return False
    if place.parent_id and not place.public_thread:
        thread = guild.get_thread(place.channel_id)
        if thread is None or thread.is_private():
            return False
    channel = guild.get_channel(place.home_id)
    if channel is None:
        return False
    may = channel.permissions_for(user)
    return may.view_channel and (may.connect or not isinstance(channel, _VOICE))


def everyone_reads(interaction: Interaction, place: Place) -> bool:
    """Whether a channel of this server is known to be open to all its members."""
    guild = interaction.guild
    channel = guild.get_channel(place.home_id) if guild else None
    return bool(guild and channel and channel.permissions_for(guild.default_role).view_channel)


def posting_problem(interaction: Interaction, place: Place) -> str | None:
    """Why no board could be posted where the interaction comes from, and what to do."""
    if place.server_id is None:
        return None
    if not place.can_post:
        if interaction.is_guild_integration() or interaction.permissions.use_external_apps:
            return None
        return (
            "Nobody else would see my boards here, since you lack **Use External Apps**. A manager can "
            f"grant that, or [add me to the server](<{invitation(interaction.application_id)}>)."
        )
    lacking = missing_permissions(interaction.channel, interaction.app_permissions)
    if missing := [f"**{name}**" for name in lacking]:
        return f"I cannot post boards here: I lack {listing(missing)}. A server manager can grant that."
    return None


def missing_permissions(channel: object, may: discord.Permissions) -> list[str]:
    """The names of those that posting in this channel or thread needs, and that `may` lacks."""
    needed = [("View Channel", may.view_channel)]
    if isinstance(channel, discord.Thread):
        needed.append(("Send Messages in Threads", may.send_messages_in_threads))
    else:
        needed.append(("Send Messages", may.send_messages))
    if isinstance(channel, _VOICE):
        needed.append(("Connect", may.connect))
    return [name for name, granted in needed if not granted]


def may_speak(interaction: Interaction, place: Place) -> bool:
    """Whether the user could send a message here themselves."""
    may = interaction.permissions
    return place.server_id is None or (may.send_messages_in_threads if place.parent_id else may.send_messages)


def may_make_threads(interaction: Interaction) -> bool:
    return allows_threads(interaction.channel, interaction.app_permissions)


def allows_threads(channel: object, may: discord.Permissions) -> bool:
    return (
        isinstance(channel, discord.TextChannel)
        and may.create_public_threads
        and may.send_messages_in_threads
    )


def obstacle_note(table: Table, obstacle: Obstacle) -> str:
    """Why a game's board is missing, and what to do."""
    place, reason = table.place, _OBSTACLES[obstacle]
    if place.parent_id and obstacle == "no_permission":
        reason = "I lack **Send Messages in Threads** there."
    if place.parent_id and obstacle == "no_access" and not place.public_thread:
        reason = "I am not a member of its private thread. Mention me there to add me."
    remedy = "Use `/board` once that is mended, or in another channel."
    return f"⚠️ I cannot post the board of {table.title}. {reason} {remedy}"


def invitation(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)
