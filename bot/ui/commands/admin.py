"""`/admin`. Discord decides who may use it: those who manage the server, or any role that is granted it."""

from functools import partial
from typing import Any, Literal

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.model.settings import ServerSettings
from bot.services import finder
from bot.services.errors import Refusal
from bot.ui import completion, wording
from bot.ui.call import Call, person_of
from bot.ui.reply import Reply, lines
from bot.ui.router import command
from rules.info import shown
from rules.kit.prose import listing

MOST_CHANNELS = 50
NUMBER = "The game's number, as on its board"

ChannelChange = Literal["allow", "remove", "allow all"]

admin = app_commands.Group(
    name="admin",
    description="Set Parlor up for this server, or settle or move a game",
    default_permissions=discord.Permissions(manage_guild=True),
    allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False),
    allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
)


class _ChannelId(app_commands.Transformer):
    """An option for any channel that a game can be played in or under."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType[name] for name in ("text", "news", "forum", "voice", "stage_voice")]

    async def transform(
        self, interaction: discord.Interaction, value: app_commands.AppCommandChannel, /
    ) -> int:
        return value.id


def _listed(call: Call, server: ServerSettings) -> Reply:
    most_lobbies, most_games = call.app.limits.per_person(server)
    return Reply(
        lines(
            "Parlor on this server:",
            f"- Channels: {listing((f'<#{each}>' for each in server.channels), empty='**any**')}",
            f"- A thread for each game: **{shown(server.threads)}**",
            f"- Open lobbies a person: **{most_lobbies}**",
            f"- Games a person: **{most_games}**",
        )
    )


@command("See or change threads and limits", group=admin)
@app_commands.describe(
    threads="Give each game a thread of its own",
    lobbies="How many open lobbies one person may have",
    games="How many games one person may be in",
)
async def settings(
    call: Call,
    threads: bool | None = None,
    lobbies: app_commands.Range[int, 1, 1000] | None = None,
    games: app_commands.Range[int, 1, 1000] | None = None,
) -> Reply:
    given = {"threads": threads, "lobbies_per_person": lobbies, "games_per_person": games}
    changes: dict[str, Any] = {key: value for key, value in given.items() if value is not None}
    server = await call.app.preferences.change_server(call.actor.server_id(), partial(replace, **changes))
    return _listed(call, server)


@command("Choose the channels in which games may be started", group=admin)
@app_commands.describe(
    change="What to do", channel="By default, this one; in a thread or a post, the channel that holds it"
)
async def channels(
    call: Call,
    change: ChannelChange,
    channel: app_commands.Transform[int, _ChannelId] | None = None,
) -> Reply:
    changed = partial(_with_channel, change, channel or call.actor.place.home_id)
    return _listed(call, await call.app.preferences.change_server(call.actor.server_id(), changed))


def _with_channel(change: ChannelChange, channel_id: int, server: ServerSettings) -> ServerSettings:
    others = tuple(each for each in server.channels if each != channel_id)
    if change == "remove" and not others:
        raise Refusal("That would leave no list, which allows every channel. `allow` another channel first.")
    if change == "allow" and len(others) >= MOST_CHANNELS:
        raise Refusal(f"The list holds at most {MOST_CHANNELS} channels.")
    return replace(
        server, channels={"allow": (*others, channel_id), "remove": others, "allow all": ()}[change]
    )


@command("Post the daily puzzle in this channel, or stop that", group=admin)
@app_commands.describe(post="True to post it here each day, and False to stop")
async def puzzle(call: Call, post: bool) -> Reply:
    if not post:
        await call.app.daily_puzzle.stop(call.actor.server_id())
        return Reply("I will not post the daily puzzle on this server. `/puzzle` still gives it.")
    call.check_can_post()
    await call.app.daily_puzzle.start(call.actor.server_id(), call.actor.place.channel_id)
    return Reply(
        "I will post each day's puzzle here, within an hour after midnight UTC, starting with today's."
    )


@completion.completer
async def open_tables(call: Call, typed: str) -> completion.Pairs:
    return completion.table_pairs(await call.app.finder.in_server(call.actor), typed)


def _game_number(call: Call, game: str) -> int:
    """The number of the game that a manager names. Refuses anywhere but on a server."""
    call.actor.server_id()
    if table_id := finder.number_in(game):
        return table_id
    raise Refusal("Name the game by its number, such as `12`. It is on every board.")


@command("End a game or close a lobby; it counts in nobody's results", group=admin)
@app_commands.describe(game=NUMBER)
@app_commands.autocomplete(game=open_tables)
async def end(call: Call, game: str) -> Reply:
    number = _game_number(call, game)
    await call.app.moderation.end(call.actor, number)
    return Reply(f"Game #{number} is ended.")


@command("Move a game to this channel or thread", group=admin)
@app_commands.describe(game=NUMBER)
@app_commands.autocomplete(game=open_tables)
async def move(call: Call, game: str) -> Reply:
    number = _game_number(call, game)
    call.check_can_post()
    moved = call.watch(await call.app.moderation.move_here(call.actor, number))
    return Reply(f"{wording.heading(moved.table)} goes on here.")


@command("Decide a game's result; it counts, and its history says that a manager did", group=admin)
@app_commands.describe(game=NUMBER, winner="Who wins", draw="Nobody wins")
@app_commands.autocomplete(game=open_tables)
async def award(call: Call, game: str, winner: discord.User | None = None, draw: bool = False) -> Reply:
    number = _game_number(call, game)
    if draw == (winner is not None):
        raise Refusal("Give either a `winner` or `draw:True`.")
    person = person_of(winner) if winner else None
    ended = await call.app.moderation.award(call.actor, number, person)
    title = wording.heading(call.watch(ended).table)
    return Reply(f"{title} is awarded to {wording.person(person)}." if person else f"{title} is drawn.")


@command("Give a player's seat to a stand-in; the game's history says that a manager did", group=admin)
@app_commands.describe(
    game=NUMBER, player="Whose seat", stand_in="Who is asked to take it; by default, anyone may"
)
@app_commands.autocomplete(game=open_tables)
async def seat(call: Call, game: str, player: discord.User, stand_in: discord.User | None = None) -> Reply:
    number = _game_number(call, game)
    if stand_in and stand_in.bot:
        raise Refusal("A bot cannot stand in.")
    to = person_of(stand_in) if stand_in else None
    changed = await call.app.moderation.give_seat(call.actor, number, person_of(player), to)
    title = wording.heading(call.watch(changed).table)
    if to:
        return Reply(f"{wording.person(to)} has been asked to take the seat in {title}.")
    return Reply(f"Anyone can now press **Stand in** on the board of {title}, until the player moves.")
