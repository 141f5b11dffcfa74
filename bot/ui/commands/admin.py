"""`/admin`, for those who manage the server."""

from collections.abc import Awaitable, Callable
from typing import Any, Literal

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.manager import finder, lobbies, moderation
from bot.manager.errors import Refusal
from bot.settings import GuildSettings
from bot.storage import lookups, people
from bot.ui import completion, wording
from bot.ui.call import Call, Interaction
from bot.ui.reply import Reply, lines
from bot.ui.router import answer
from rules.info import shown
from rules.kit.prose import listing

MOST_CHANNELS = 50
NUMBER = "The game's number, as on its board"

admin = app_commands.Group(
    name="admin",
    description="Set Parlor up for this server, or end or move a game",
    default_permissions=discord.Permissions(manage_guild=True),
)


async def _as_manager(interaction: Interaction, handler: Callable[[Call], Awaitable[Reply]]) -> None:
    async def handle(call: Call) -> Reply:
        if not interaction.permissions.manage_guild:
            raise Refusal("That needs the **Manage Server** permission.")
        return await handler(call)

    await answer(interaction, handle)


async def _changed(call: Call, change: Callable[[GuildSettings], GuildSettings]) -> Reply:
    db, guild_id = call.parlor.db, call.actor.guild_id
    server = change(await people.guild_settings(db, guild_id))
    await people.save_guild_settings(db, guild_id, server)
    most_lobbies, most_games = lobbies.limits(server, call.parlor.config)
    return Reply(
        lines(
            "Parlor on this server:",
            f"- Channels: {listing((f'<#{each}>' for each in server.channels), empty='**any**')}",
            f"- A thread for each game: **{shown(server.threads)}**",
            f"- Open lobbies a person: **{most_lobbies}**",
            f"- Games a person: **{most_games}**",
        )
    )


@admin.command(description="See or change threads and limits")
@app_commands.describe(
    threads="Give each game a thread of its own",
    lobbies="How many open lobbies one person may have",
    games="How many games one person may be in",
)
async def settings(
    interaction: Interaction,
    threads: bool | None = None,
    lobbies: app_commands.Range[int, 1, 1000] | None = None,
    games: app_commands.Range[int, 1, 1000] | None = None,
) -> None:
    given = {"threads": threads, "lobbies_per_person": lobbies, "games_per_person": games}
    changes: dict[str, Any] = {key: value for key, value in given.items() if value is not None}
    await _as_manager(interaction, lambda call: _changed(call, lambda server: replace(server, **changes)))


@admin.command(description="Choose the channels in which games may be started")
@app_commands.describe(
    change="What to do", channel="By default, this one; in a thread or a post, the channel that holds it"
)
async def channels(
    interaction: Interaction,
    change: Literal["allow", "remove", "allow all"],
    channel: discord.TextChannel | None = None,
) -> None:
    def changed(call: Call, server: GuildSettings) -> GuildSettings:
        named = channel.id if channel else call.actor.parent_id or call.actor.channel_id
        others = tuple(each for each in server.channels if each != named)
        if change == "remove" and not others:
            raise Refusal(
                "That would leave no list, which allows every channel. `allow` another channel first."
            )
        if change == "allow" and len(others) >= MOST_CHANNELS:
            raise Refusal(f"The list holds at most {MOST_CHANNELS} channels.")
        return replace(
            server, channels={"allow": (*others, named), "remove": others, "allow all": ()}[change]
        )

    await _as_manager(interaction, lambda call: _changed(call, lambda server: changed(call, server)))


@completion.completer
async def _open_tables(call: Call, typed: str) -> completion.Pairs:
    ids = await lookups.in_guild(call.parlor.db, call.actor.guild_id, open=True, most=50)
    return completion.table_pairs(await call.tables.each(ids), typed)


def _number(game: str) -> int:
    if table_id := finder.number_in(game):
        return table_id
    raise Refusal("Name the game by its number, such as `12`. It is on every board.")


@admin.command(description="End a game or close a lobby; it counts in nobody's results")
@app_commands.describe(game=NUMBER)
@app_commands.autocomplete(game=_open_tables)
async def end(interaction: Interaction, game: str) -> None:
    async def handle(call: Call) -> Reply:
        sitting = await moderation.end(call.tables, call.actor, _number(game))
        return Reply(f"{wording.heading(sitting.table)} is ended.")

    await _as_manager(interaction, handle)


@admin.command(description="Move a game to this channel or thread")
@app_commands.describe(game=NUMBER)
@app_commands.autocomplete(game=_open_tables)
async def move(interaction: Interaction, game: str) -> None:
    async def handle(call: Call) -> Reply:
        call.check_can_post()
        sitting = await moderation.move_here(call.tables, call.actor, _number(game))
        return Reply(f"{wording.heading(sitting.table)} goes on here.")

    await _as_manager(interaction, handle)
