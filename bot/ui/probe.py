"""`parlor doctor --online`. It opens neither the gateway nor the database, so it is safe beside the bot."""

import dataclasses
from collections.abc import AsyncIterator, Iterator
from functools import partial

import discord
from discord import app_commands

import render
import rules
from bot.errors import CommandError
from bot.findings import Finding
from bot.ui import command_sync, places
from bot.ui.commands import COMMANDS
from bot.ui.reply import Reply, Upload
from bot.ui.requests import FAILURES, NO_UPLOADS, OverLimit, time_limit, tracing
from bot.ui.serve import cause_of, explained_failures
from render.encode import EXTENSION
from rules.kit.prose import listing

Channel = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread

_USEFUL = {
    "attach_files": "Attach Files, so boards come in words",
    "embed_links": "Embed Links, so long text boards are cut short",
}
_FOR_THREADS = {
    "create_public_threads": "Create Public Threads, so games stay in the channel",
    "send_messages_in_threads": "Send Messages in Threads, so games stay in the channel",
}
_REMEDIES = {
    10003: "There is no such channel. Copy its id again.",
    50001: "The bot cannot see it. Grant View Channel, and Connect for voice. In a private thread, ping it.",
    50013: "The bot lacks a permission there. Grant it in the channel's settings.",
    50083: "The thread is archived. Write something in it.",
    160005: "The thread is locked. Unlock it.",
    160006: "The server has too many active threads. Archive some.",
    NO_UPLOADS: "Discord lets nobody upload files on this server, so boards come in words.",
}


async def findings(token: str, channel_id: int) -> AsyncIterator[Finding]:
    mentions = discord.AllowedMentions.none()
    async with discord.Client(
        intents=discord.Intents(guilds=True), allowed_mentions=mentions, http_trace=tracing()
    ) as client:
        try:
            with explained_failures():
                async with time_limit():
                    await client.login(token)
        except CommandError as error:
            yield Finding("mend", f"Login: {error}")
            return
        assert client.application
        yield Finding("ok", f"Login: Discord accepts the token of {client.user}.")
        for finding in _portal(client.application):
            yield finding
        yield await _commands(client, client.application)
        async for finding in _in_channel(client, channel_id):
            yield finding


def _failed(check: str, error: Exception) -> Finding:
    remedy = _REMEDIES.get(error.code) if isinstance(error, discord.HTTPException) else None
    return Finding("mend", f"{check}: {remedy or f'It failed ({cause_of(error)}). Try again in a minute.'}")


def _portal(application: discord.AppInfo) -> Iterator[Finding]:
    if application.interactions_endpoint_url:
        remedy = "Empty the Interactions Endpoint URL under General Information."
        yield Finding("mend", f"Endpoint: Discord sends commands to a URL, and not to the bot. {remedy}")
    else:
        yield Finding("ok", "Endpoint: commands go to the bot.")
    config = application.guild_integration_config
    install = (config and config.oauth2_install_params) or application.install_params
    if application.bot_require_code_grant:
        yield Finding("mend", "Install: switch off Requires OAuth2 Code Grant on the Bot page.")
    elif install and not ("bot" in install.scopes and install.permissions >= places.PERMISSIONS):
        yield Finding(
            "mend",
            "Install: Add App would not add the bot with what it needs. On the Installation page, give Guild "
            "Install the bot scope and the permissions in docs/running.md.",
        )
    else:
        yield Finding("ok", f"Install: invite the bot with {places.invitation(application.id)}")
    if application.user_integration_config is None:
        yield Finding(
            "note",
            "User Install: it is off, so Parlor does not play in group chats. To switch it on, tick User "
            "Install on the Installation page, and restart the bot.",
        )
    else:
        yield Finding("ok", "User Install: people can add Parlor to their accounts.")


async def _commands(client: discord.Client, application: discord.AppInfo) -> Finding:
    tree = app_commands.CommandTree(client)
    for command in COMMANDS:
        tree.add_command(command)
    command_sync.allow_installs(tree, application)
    try:
        async with time_limit():
            ids = await command_sync.current_ids(tree)
    except FAILURES as error:
        return _failed("Commands", error)
    if ids is None:
        return Finding(
            "mend",
            "Commands: Discord does not have this version's. Start or restart the bot, which registers them, "
            "and stop any other program that uses this token.",
        )
    return Finding("ok", f"Commands: all {len(ids)} are registered.")


async def _in_channel(client: discord.Client, channel_id: int) -> AsyncIterator[Finding]:
    try:
        async with time_limit():
            channel = await client.fetch_channel(channel_id)
            may = await _permissions_in(client, channel) if isinstance(channel, Channel) else None
    except FAILURES as error:
        text = _failed("Channel", error).text
        yield Finding("mend", f"{text} If the bot is not in the server's member list, invite it.")
        return
    if may is None or not isinstance(channel, Channel):
        yield Finding(
            "mend", "Channel: name one of a server's channels that takes messages, or a forum's post."
        )
        return
    yield Finding("ok", f"Channel: the bot sees #{channel.name}.")
    for finding in _permission_findings(channel, may):
        yield finding
    async for finding in _try_a_board(client, channel, may):
        yield finding


async def _permissions_in(client: discord.Client, channel: Channel) -> discord.Permissions:
    assert client.user
    guild = await client.fetch_guild(channel.guild.id)
    home = await guild.fetch_channel(channel.parent_id if isinstance(channel, discord.Thread) else channel.id)
    return home.permissions_for(await guild.fetch_member(client.user.id))


def _permission_findings(channel: Channel, may: discord.Permissions) -> Iterator[Finding]:
    useful = _USEFUL | _FOR_THREADS if isinstance(channel, discord.TextChannel) else _USEFUL
    if missing := places.missing_permissions(channel, may):
        yield Finding(
            "mend", f"Permissions: the bot lacks {listing(missing)}. Grant that in the channel's settings."
        )
    elif lacking := [text for key, text in useful.items() if not getattr(may, key)]:
        yield from (Finding("note", f"Permissions: the bot lacks {text}.") for text in lacking)
    else:
        yield Finding("ok", "Permissions: the bot has all that it uses.")


def _test_board(slug: str, *, pictured: bool) -> Reply:
    reply = Reply("This is a test by `parlor doctor`. It is removed in a moment.")
    if not pictured:
        return reply
    picture = Upload(f"board.{EXTENSION}", render.picture(rules.new(slug, seed=1), None), "A test board")
    return dataclasses.replace(reply, files=[picture])


async def _try_a_board(
    client: discord.Client, channel: Channel, may: discord.Permissions
) -> AsyncIterator[Finding]:
    first, second, *_ = rules.catalog()
    board = partial(_test_board, pictured=may.attach_files)
    try:
        async with time_limit():
            message = await channel.send(**board(first).for_sending({}))
    except FAILURES as error:
        yield _failed("Posting", error)
        return
    yield Finding("ok", "Posting: a test board arrived.")
    try:
        async with time_limit():
            await message.edit(**board(second).for_editing({}))
        yield Finding("ok", "Editing: it could be changed.")
    except FAILURES as error:
        yield _failed("Editing", error)
    if places.allows_threads(channel, may):
        yield await _try_a_thread(client, message)
    try:
        async with time_limit():
            await message.delete()
        yield Finding("ok", "Removing: the test board is gone.")
    except FAILURES as error:
        yield _failed("Removing", error)


async def _try_a_thread(client: discord.Client, message: discord.Message) -> Finding:
    try:
        try:
            async with time_limit(impatient=True):
                await client.http.start_thread_with_message(
                    message.channel.id, message.id, name="Parlor's test", auto_archive_duration=60
                )
        except OverLimit as limit:
            if not limit.succeeded:
                wait = f"Discord allows no new one here for {limit.seconds:.0f} s"
                return Finding("note", f"Threads: {wait}. Until then, games stay in the channel.")
        async with time_limit():
            await (await client.get_partial_messageable(message.id).send("This thread is a test.")).delete()
            await client.http.edit_channel(message.id, archived=True)
    except FAILURES as error:
        return _failed("Threads", error)
    return Finding("ok", "Threads: one could be made, posted in and archived.")
