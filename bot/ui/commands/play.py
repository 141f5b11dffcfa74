"""`/play` and the lobby."""

import re
from collections.abc import Sequence
from functools import partial
from typing import get_args

import discord
from discord import app_commands

from bot.model.game import HostedGame
from bot.model.seat import Person
from bot.model.setup import Order, Pace, Setup
from bot.model.table import Table
from bot.services import lobbies
from bot.services.errors import Refusal
from bot.ui import actions, announcements, choosing, completion, places, wording
from bot.ui.call import Call, person_of
from bot.ui.lobby_message import PACES
from bot.ui.reply import Reply
from bot.ui.router import command, on_tap
from rules.game import Level
from rules.info import Info, Value, shown
from rules.registry import find


def read_options(info: Info, text: str) -> dict[str, Value]:
    """From `locks=4, colours=6`. A name by itself switches that option on."""
    pairs = re.findall(r"([\w-]+)(?:\s*[=:]\s*([\w-]+))?", text)
    return info.settle(info.lobby_options | {key: value or True for key, value in pairs})


@completion.completer
async def _options(call: Call, typed: str) -> completion.Pairs:
    info = find(call.interaction.namespace.game or "").info
    earlier, _, last = typed.rpartition(" ")
    taken = set(re.findall(r"\w+", earlier))
    left = [f"{o.key}={shown(value)}" for o in info.options if o.key not in taken for value in o.offered[1:]]
    texts = [
        f"{earlier} {each}".strip() for each, _ in completion.matching(zip(left, left, strict=True), last)
    ]
    return zip(texts, texts, strict=True)


@command("Start a game: with friends, with whoever joins, or against the computer")
@app_commands.describe(
    game="Which game; /help lists them",
    opponent="Challenge someone; nobody else can join, unless you set players",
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
    call: Call,
    game: app_commands.Range[str, 1, 100],
    opponent: discord.User | None = None,
    computer: Level | None = None,
    players: app_commands.Range[int, 1, 10] | None = None,
    options: app_commands.Range[str, 1, 300] | None = None,
    pace: str = "none",
    opponent2: discord.User | None = None,
    opponent3: discord.User | None = None,
) -> Reply:
    guests = {each.id: each for each in (opponent, opponent2, opponent3) if each and each.id != call.actor.id}
    if any(guest.bot for guest in guests.values()):
        raise Refusal("Bots cannot be invited. To play against me, use the `computer` option.")
    request = partial(
        actions.Play,
        computer=computer or "none",
        players=players or 0,
        pace=next((each for each in PACES if each == pace), "none"),
        invited=" ".join(map(str, guests)),
        options=re.sub(r"[:#]", "=", options or ""),
    )
    invited = [person_of(guest) for guest in guests.values()]
    return choosing.misspelt(game, request) or await _open(call, request(game), invited)


@on_tap
async def play_by_tap(call: Call, tap: actions.Play) -> Reply:
    invited = {int(each) for each in tap.invited.split()} - {call.actor.id}
    return await _open(call, tap, [Person(each) for each in invited])


@on_tap
async def versus(call: Call, tap: actions.Versus) -> Reply:
    return await _open(call, actions.Play(tap.slug, "easy"), ())


async def _open(call: Call, request: actions.Play, invited: Sequence[Person]) -> Reply:
    info, players, people = find(request.slug).info, request.players, 1 + len(invited)
    call.check_can_post()
    if players and players not in info.players:
        raise Refusal(f"{info.title} is for {info.player_range} players, not {players}.")
    if players and players < people:
        raise Refusal(f"With those you invite, that makes {people} players, not {players}.")
    seats = players or next((each for each in info.players if each > people), people)
    game = await call.app.lobbies.open(
        call.actor,
        Setup(info.slug, read_options(info, request.options), players or None, request.pace),
        computers=[] if request.computer == "none" else [request.computer for _ in range(seats - people)],
        invited=invited,
        at_once=not invited and (request.computer != "none" or players == 1),
        thread=places.may_make_threads(call.interaction),
    )
    game = await call.app.delivery.first_try(game)
    announcements.lobby_opened(call, game)
    return Reply(opened(call, game))


def opened(call: Call, game: HostedGame) -> str:
    table, title = game.table, wording.heading(game.table)
    if game.obstacle:
        return places.obstacle_note(table, game.obstacle)
    if not game.started:
        text = f"The lobby of {title} is open, just below. It starts when you press **Start**."
    elif table.place.channel_id != call.actor.place.channel_id:
        text = f"{title} has begun. The board is in its thread, <#{table.place.channel_id}>."
    else:
        text = f"{title} has begun. The board is just below."
    if table.place.can_post and not game.delivery.message_id:
        text += "\nDiscord has not taken my message yet. I keep trying, and `/board` shows the game now."
    if not call.host.messenger.takes_files(table.place):
        text += "\nI may not attach files here, so boards come in words."
    return text


@on_tap
async def join(call: Call, tap: actions.Join) -> None:
    announcements.table_filled(call, await call.app.lobbies.join(call.actor, tap.table_id))


@on_tap
async def join_from_elsewhere(call: Call, tap: actions.JoinFromElsewhere) -> Reply:
    game = await call.app.lobbies.join(call.actor, tap.table_id)
    announcements.table_filled(call, game)
    return _seated(game)


def _seated(game: HostedGame) -> Reply:
    text = f"You are in {wording.heading(game.table)}, in <#{game.table.place.channel_id}>."
    return Reply(text if game.started else f"{text} It begins with **Start** in its lobby.")


@on_tap
async def leave(call: Call, tap: actions.Leave) -> Reply | None:
    game = await call.app.lobbies.leave(call.actor, tap.table_id)
    return None if call.on_public_message else Reply(f"You are not in {wording.heading(game.table)}.")


@on_tap
async def start(call: Call, tap: actions.Start) -> None:
    call.check_can_post()
    call.watch(await call.app.lobbies.start(call.actor, tap.table_id))


@on_tap
async def set_computers(call: Call, tap: actions.SetComputers) -> None:
    change = (
        lobbies.without_computers if tap.level == "none" else partial(lobbies.with_computer, level=tap.level)
    )
    await call.app.lobbies.change(call.actor, tap.table_id, change)


@on_tap
async def set_option(call: Call, tap: actions.SetOption) -> None:
    await call.app.lobbies.change(call.actor, tap.table_id, partial(_with_option, tap.setting))


def _with_option(setting: str, table: Table) -> Table:
    key, _, value = setting.partition("=")
    return table.with_setup(options=table.info.settle({**table.setup.options, key: value}))


@on_tap
async def set_hosting(call: Call, tap: actions.SetHosting) -> None:
    await call.app.lobbies.change(call.actor, tap.table_id, partial(_with_hosting, tap.setting))


def _with_hosting(setting: str, table: Table) -> Table:
    match setting.split("="):
        case ["pace", pace] if pace in get_args(Pace):
            return table.with_setup(pace=pace)
        case ["order", order] if order in get_args(Order):
            return table.with_setup(order=order)
        case ["hints", "on" | "off" as hints]:
            return table.with_allowed(hints=hints == "on")
        case ["computers", "on" | "off" as computers]:
            return table.with_allowed(computers=computers == "on")
        case ["open", "on"]:
            return table.with_lobby(closed=False)
    raise Refusal("That is not one of the lobby's settings.")


@on_tap
async def remove_player(call: Call, tap: actions.RemovePlayer) -> None:
    change = partial(lobbies.with_person_removed, user_id=tap.user_id)
    await call.app.lobbies.change(call.actor, tap.table_id, change)


@on_tap
async def rematch(call: Call, tap: actions.Rematch) -> Reply:
    call.check_can_post()
    game = call.watch(await call.app.lobbies.rematch(call.actor, tap.table_id))
    announcements.table_filled(call, game)
    return _seated(game)
