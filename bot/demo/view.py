"""What a page draws, as JSON. Ids are strings, since JavaScript's numbers cannot hold them."""

from collections.abc import Mapping
from typing import Any

import discord
import simcord

from bot.demo.files import Files
from bot.demo.guild import BOT_NAME, DemoGuild, Entity, Person

Json = dict[str, Any]


async def page_view(guild: DemoGuild, files: Files, person: Person, channel: simcord.ChannelHandle) -> Json:
    """A channel as a person sees it."""
    history = channel.history(viewer=person.actor_in(channel))
    shown = [
        each
        for each in history
        if not each.is_system() and not (each.flags.ephemeral and each.id in person.dismissed)
    ]
    return {
        "person": person.member.name,
        "channel": str(channel.id),
        "names": _names(guild),
        "people": [{"name": name, "pings": _all_pings(guild, each)} for name, each in guild.people.items()],
        "channels": [_channel_view(guild, person, each) for each in (*guild.guild_channels, person.direct)],
        "messages": [await _message_view(guild, files, person, each) for each in shown],
    }


def control_views(guild: DemoGuild, message: discord.Message) -> list[list[Json]]:
    """A message's rows of buttons and selects, in Discord's own format."""
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
    return [[_with_options(guild, each.to_dict()) for each in row.children] for row in rows]


def modal_view(guild: DemoGuild, modal: Json) -> Json:
    """A modal's title and a flat list of its fields, each with its label."""
    fields = []
    for part in modal["components"]:
        label = {key: part[key] for key in ("label", "description") if key in part}
        for field in part.get("components") or [part.get("component", part)]:
            fields.append(_with_options(guild, field) | label)
    return {"title": modal["title"], "fields": fields}


def select_entities(guild: DemoGuild, control: Mapping[str, Any]) -> dict[str, Entity]:
    """By name, what a select of users, channels or roles offers. Empty for any other control."""
    return guild.entities(discord.ComponentType(control["type"]).name.removesuffix("_select"))


def _names(guild: DemoGuild) -> dict[str, str]:
    """By id, everyone and every role that a message can mention."""
    assert guild.env.bot.user is not None
    names = {str(each.id): name for name, each in guild.entities("mentionable").items()}
    return names | {str(guild.env.bot.user.id): BOT_NAME}


def _with_options(guild: DemoGuild, control: Mapping[str, Any]) -> Json:
    if entities := select_entities(guild, control):
        return {**control, "options": [{"label": name, "value": name} for name in entities]}
    return dict(control)


def _unread(guild: DemoGuild, person: Person, channel: simcord.ChannelHandle) -> list[bool]:
    """For each unread message, whether it notified the person. A direct message always does."""
    read_up_to = person.read_up_to.get(channel.id, 0)
    return [
        person.member.id in pinged or not channel.guild
        for message_id, pinged in guild.pings[channel.id].items()
        if message_id > read_up_to
    ]


def _all_pings(guild: DemoGuild, person: Person) -> int:
    return sum(sum(_unread(guild, person, each)) for each in (*guild.guild_channels, person.direct))


def _channel_view(guild: DemoGuild, person: Person, channel: simcord.ChannelHandle) -> Json:
    unread = _unread(guild, person, channel)
    kind = "thread" if channel.is_thread else "channel"
    return {
        "id": str(channel.id),
        "name": channel.name or BOT_NAME,
        "kind": kind if channel.guild else "direct",
        "empty": not guild.pings[channel.id],
        "unread": bool(unread),
        "pings": sum(unread),
        "startedBy": guild.thread_starters.get(channel.id),
    }


async def _message_view(guild: DemoGuild, files: Files, person: Person, message: discord.Message) -> Json:
    return {
        "id": str(message.id),
        "author": BOT_NAME if message.author.bot else message.author.name,
        "bot": message.author.bot,
        "time": message.created_at.isoformat(),
        "command": guild.commands_used.get(message.id),
        "user": message.interaction_metadata.user.name if message.interaction_metadata else None,
        "private": message.flags.ephemeral,
        "loading": message.flags.loading,
        "pinged": person.member.id in guild.pings[message.channel.id].get(message.id, ()),
        "content": message.content,
        "embeds": [each.to_dict() for each in message.embeds],
        "files": [await files.view(each) for each in message.attachments],
        "rows": control_views(guild, message),
    }
