"""`/play` and the lobby."""

import re
from typing import Literal

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.manager import lobbies
from bot.manager.errors import Refusal
from bot.model import Pace, Seat, Sitting, Table
from bot.ui import completion, wording
from bot.ui.call import Call, Interaction
from bot.ui.lobby_message import ORDERS, PACES
from bot.ui.reply import Reply
from bot.ui.router import action, answer
from rules.game import Level
from rules.info import Info, Value, shown
from rules.registry import find


def read_options(info: Info, text: str) -> dict[str, Value]:
    """From `locks=4, colours=6`. A name by itself switches that option on."""
    pairs = re.findall(r"([\w-]+)(?:\s*[=:]\s*([\w-]+))?", text)
    return info.settle({key: value or True for key, value in pairs})


@completion.completer
async def _options(call: Call, typed: str) -> completion.Pairs:
    info = find(call.interaction.namespace.game or "").info
    earlier, _, last = typed.rpartition(" ")
    taken = set(re.findall(r"\w+", earlier))
    left = [f"{o.key}={shown(value)}" for o in info.options if o.key not in taken for value in o.values[1:]]
    return [
        (f"{earlier} {each}".strip(),) * 2
        for each, _ in completion.matching(zip(left, left, strict=True), last)
    ]


@app_commands.command(description="Start a game: with friends, with whoever joins, or against the computer")
@app_commands.describe(
    game="Which game; /help lists them",
    opponent="Invite someone",
    computer="Fill the free seats with computers at this level",
    players="How many will play; by default any number may join, or as few computers as it takes",
    options="The game's options, such as locks=4; the lobby offers them too",
    pace="How long a move may take",
    opponent2="Invite a second person",
    opponent3="Invite a third person",
)
@app_commands.choices(pace=[app_commands.Choice(name=text, value=pace) for pace, text in PACES.items()])
@app_commands.autocomplete(game=completion.games, options=_options)
async def play(
    interaction: Interaction,
    game: app_commands.Range[str, 1, 100],
    opponent: discord.User | None = None,
    computer: Literal["easy", "normal", "hard"] | None = None,
    players: app_commands.Range[int, 1, 10] | None = None,
    options: app_commands.Range[str, 1, 300] | None = None,
    pace: str = "none",
    opponent2: discord.User | None = None,
    opponent3: discord.User | None = None,
) -> None:
    async def handle(call: Call) -> Reply:
        guests = [each for each in (opponent, opponent2, opponent3) if each]
        if any(guest.bot for guest in guests):
            raise Refusal("Bots cannot be invited. To play against me, use the `computer` option.")
        invited = tuple(dict.fromkeys(guest.id for guest in guests if guest.id != call.actor.id))
        return await open_table(call, game, computer, players, invited, options or "", _pace(pace))

    await answer(interaction, handle)


def _pace(text: str) -> Pace:
    return next((pace for pace in PACES if pace == text), "none")


async def open_table(
    call: Call,
    name: str,
    computer: Level | None,
    players: int | None = None,
    invited: tuple[int, ...] = (),
    options: str = "",
    pace: Pace = "none",
) -> Reply:
    info, actor = find(name).info, call.actor
    call.check_can_post()
    if players and players not in info.players:
        raise Refusal(f"{info.title} is for {info.player_range} players, not {players}.")
    people = 1 + len(invited)
    if players and players < people:
        raise Refusal(f"With those you invite, that makes {people} players, not {players}.")
    fewest = next((each for each in info.players if each > people), people)
    seats = (Seat(actor.person), *[Seat(computer=computer)] * ((players or fewest) - people) * bool(computer))
    home_id, chosen = actor.parent_id or actor.channel_id, read_options(info, options)
    table = Table(0, actor.guild_id, home_id, actor.channel_id, info.slug, actor.id, seats, chosen)
    table = replace(table, invited=invited, players=players, pace=pace, wants_thread=call.may_make_threads)
    at_once = not invited and (computer is not None or players == 1)
    return Reply(_opened(await call.parlor.lobbies.open(actor, table, at_once=at_once)))


def _opened(sitting: Sitting) -> str:
    title = wording.heading(sitting.table)
    if sitting.started:
        where = "in its thread, just below" if sitting.table.wants_thread else "just below"
        return f"{title} has begun. The board is {where}."
    return f"The lobby of {title} is open, just below. It starts when you press **Start**."


@action("versus", "new")
async def versus(call: Call, slug: str) -> Reply:
    return await open_table(call, slug, "easy")


@action("join", "quiet")
async def join(call: Call, table_id: int) -> None:
    await call.parlor.lobbies.join(call.actor, table_id)


@action("joined")
async def join_from_afar(call: Call, table_id: int) -> Reply:
    return _seated(await call.parlor.lobbies.join(call.actor, table_id))


def _seated(sitting: Sitting) -> Reply:
    then = "" if sitting.started else " It begins with **Start** in its lobby."
    return Reply(f"You are in {wording.heading(sitting.table)}, in <#{sitting.table.channel_id}>.{then}")


@action("leave", "quiet")
async def leave(call: Call, table_id: int) -> None:
    await call.parlor.lobbies.leave(call.actor, table_id)


@action("start", "quiet")
async def start(call: Call, table_id: int) -> None:
    call.check_can_post()
    await call.parlor.lobbies.start(call.actor, table_id)


@action("computer", "quiet")
async def set_computers(call: Call, table_id: int, level: Level | Literal["none"]) -> None:
    def change(table: Table) -> Table:
        return lobbies.without_computers(table) if level == "none" else lobbies.with_computer(table, level)

    await call.parlor.lobbies.change(call.actor, table_id, change)


@action("option", "quiet")
async def set_option(call: Call, table_id: int, setting: str) -> None:
    def change(table: Table) -> Table:
        key, _, value = setting.partition("=")
        return replace(table, options=table.game.info.settle({**table.options, key: value}))

    await call.parlor.lobbies.change(call.actor, table_id, change)


@action("manner", "quiet")
async def set_manner(call: Call, table_id: int, setting: str) -> None:
    key, _, value = setting.partition("=")
    allowed: dict[str, list[str]] = {"pace": [*PACES], "order": [*ORDERS], "hints": ["on", "off"]}
    if value not in allowed.get(key, ()):
        raise Refusal("That is not one of the lobby's settings.")
    changes = {key: value == "on" if key == "hints" else value}
    await call.parlor.lobbies.change(call.actor, table_id, lambda table: replace(table, **changes))


@action("rematch", "new")
async def rematch(call: Call, table_id: int) -> Reply:
    call.check_can_post()
    return _seated(await call.parlor.lobbies.rematch(call.actor, table_id))
