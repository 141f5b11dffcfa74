"""Times an ordinary user beside one who keeps every kind of slow work full, and beside 2,000 reminders.

    python -m benchmarks.greedy_user [--seconds 60]

The quotas a minute are lifted, so that the greedy user's queues never run dry. It needs a quiet machine.
"""

import argparse
import asyncio
import gc
import itertools
import math
import os
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

import rules
from benchmarks import stock, usage
from benchmarks.headless import headless_app
from benchmarks.load import one_move
from benchmarks.traffic import ms, percentile, seat_at
from bot.model.place import Place
from bot.model.seat import Person
from bot.services.clock import HOUR
from bot.ui import actions
from tests.standin.club import opened, told_played
from tests.standin.server import command, tap, until

GREEDY, ORDINARY, RIVAL = Person(1, "Gus", "gus"), Person(2, "Ann", "ann"), Person(3, "Bob", "bob")
NO_QUOTA = {"commands_per_minute": 9999, "taps_per_minute": 9999}
LONG_GAMES = ("homeworlds", "primordial-soup", "volcano", "world-war-5", "zark-city")
RUNNING, FINISHED, DEPTH = 25, 275, 200
GREEDY_RATE, ORDINARY_GAMES, PAUSE = 15, 10, 0.1
DAILY_GAMES, LIVE_MOVES = 2400, 20
"""About 2,000 of these games have a clock running."""


async def fill(database):
    """The numbers of the greedy user's running and finished games, and of the ordinary user's games."""
    numbers = itertools.count(1)
    ended = [stock.given_up(stock.played(slug, 0, DEPTH)) for slug in LONG_GAMES]
    async with headless_app(database) as app:

        async def store(server, match, *players):
            place = Place(stock.HOMES + server, server << 22).thread(stock.THREADS + next(numbers))
            return (await stock.store(app, match, place, players)).table.id

        chess = rules.new("martian-chess")
        running = [await store(1, chess, GREEDY, "hard") for _ in range(RUNNING)]
        finished = [
            await store(1, match, GREEDY, RIVAL, *["hard"] * (match.players - 2))
            for match in itertools.islice(itertools.cycle(ended), FINISHED)
        ]
        return running, finished, [await store(2, chess, ORDINARY, "easy") for _ in range(ORDINARY_GAMES)]


async def be_greedy(club, running, finished, sent):
    """The first game is kept for hints. In the others, the hard computers always have moves to make."""
    chance, discord = Random(1), club.discord
    _, _, user, board = seat_at(club, club.records.hosted(running[0]))
    turns = itertools.cycle(running[1:])

    def move():
        if found := seat_at(club, club.records.hosted(next(turns))):
            match, seat, _, there = found
            return command(user, there.channel, "move", move=chance.choice(match.legal(seat)))
        return None

    kinds = {
        "/move": move,
        "/hint": lambda: command(user, board.channel, "hint"),
        "Hint": lambda: tap(user, board, actions.Hint(running[0]).id),
        "Replay": lambda: tap(user, board, actions.Replay(chance.choice(finished)).id),
        "Export": lambda: tap(user, board, actions.Export().id),
        "suggested steps": lambda: command(user, board.channel, "move", focused="move", move=""),
        "suggested games": lambda: command(user, board.channel, "replay", focused="game", game=""),
    }
    for kind in itertools.chain(["/move"] * RUNNING, (chance.choice(list(kinds)) for _ in itertools.count())):
        if exchange := kinds[kind]():
            sent.append((kind, discord.send(exchange)))
        await asyncio.sleep(1 / GREEDY_RATE)


async def take_turn(club, table_id, chance):
    """The interactions of one move, and the seconds until the board with the computer's answer."""
    match, seat, user, board = seat_at(club, club.records.hosted(table_id))
    step = chance.choice([each for each in match.legal(seat) if each != "clock"])  # That one keeps the turn.
    exchanges = [
        tap(user, board, actions.OpenPanel(table_id).id),
        *(command(user, board.channel, "move", focused="move", move=step[:letters]) for letters in range(3)),
        command(user, board.channel, "move", move=step),
    ]
    for exchange in exchanges:
        await asyncio.sleep(PAUSE)
        await club.discord.send(exchange).reply(60)
    await until(lambda: club.discord.board(table_id) is not board, 120)
    return exchanges, club.discord.board(table_id).looks[0].at - exchanges[-1].sent_at


def _served(exchange):
    return bool(exchange.choices) or told_played(exchange) or any(look.picture for look in exchange.replies)


async def beside_a_greedy_user(folder, seconds):
    running, finished, ordinary = await fill(folder / "parlor.db")
    chance, games, sent, turns, held = Random(2), itertools.cycle(ordinary), [], [], []
    async with opened(folder, **NO_QUOTA) as club:
        await club.bot.start()
        await take_turn(club, next(games), chance)  # It starts the worker processes.
        greedy, end = (
            asyncio.create_task(be_greedy(club, running, finished, sent)),
            time.monotonic() + seconds,
        )
        while time.monotonic() < end and not greedy.done():
            turns.append(await take_turn(club, next(games), chance))
            held.append(usage.megabytes(club.bot))
        if not greedy.cancel():
            greedy.result()
    waits = [
        (each.acknowledged_at or math.inf) - each.sent_at for exchanges, _ in turns for each in exchanges
    ]
    answers, asked = [answer for _, answer in turns], Counter(kind for kind, _ in sent)
    served = Counter(kind for kind, exchange in sent if _served(exchange))
    print(
        "Served to the greedy user:", ", ".join(f"{kind} {served[kind]} of {asked[kind]}" for kind in asked)
    )
    print(
        f"Acknowledged: 99% in {ms(percentile(waits, 0.99))}, the slowest of {len(waits)} in {ms(max(waits))}"
    )
    print(
        f"Easy computer: median {ms(percentile(answers, 0.5))}, slowest of {len(answers)} {ms(max(answers))}"
    )
    print(f"Peak memory: {usage.by_part(max(held, key=Counter.total))}")


async def beside_reminders(folder):
    await stock.build(folder / "parlor.db", DAILY_GAMES)
    async with opened(folder, guilds=stock.servers(DAILY_GAMES)) as club:
        games = [club.records.hosted(each) for each in stock.running_ids(DAILY_GAMES)]
        for game in games:
            seat_at(club, game)
        timed = [game.table.id for game in games if sum(seat.present for seat in game.table.seats) > 1]
        club.records.set_clock(lambda stored: stored + 21 * HOUR)
        await club.bot.start()
        posts = club.discord.rest.requests
        await until(lambda: posts["post"] >= 20, 120)
        moves = []
        for table_id in [each for each in timed if not stock.has_computers(each)][-LIVE_MOVES:]:
            before = posts["post"]
            if delay := await one_move(club, table_id):
                moves.append((delay, posts["post"] - before))
        delays, overtaken = zip(*moves, strict=True)
        print(
            f"With {len(timed):,} reminders due, {len(timed) - posts['post']:,} still unsent at the end: "
            f"a move's board in a median of {ms(percentile(delays, 0.5))}, the slowest of {len(delays)} in "
            f"{ms(max(delays))}, after at most {max(overtaken)} other posts"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=60, help="how long the greedy user keeps it up")
    given = parser.parse_args()
    gc.disable()  # The stand-in's pauses would be charged to the bot.
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        asyncio.run(beside_a_greedy_user(Path(first), given.seconds))
        asyncio.run(beside_reminders(Path(second)))
    print(f"Load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
