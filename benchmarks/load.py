"""Loads the real process with a mix of all the games, and prints what it serves at each rate.

    python -m benchmarks.load [--games 10000] [--rates 30 45 60] [--seconds 25] [--postgres] [--keep FOLDER]

Five times the last rate is tried too. It needs a quiet machine, and 1.4 GB of disk for each 10,000 games.
"""

import argparse
import asyncio
import gc
import math
import os
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median

from benchmarks import stock, usage
from benchmarks.traffic import Traffic, board_delay, ms, percentile, seat_at
from bot.storage import copying
from tests.postgres import Postgres
from tests.standin.club import opened, told_played
from tests.standin.server import command, until

STARTS, MOVES, WARM_UP_MOVES = 3, 50, 25
WARM_UP_RATE, WARM_UP_SECONDS = 45, 60
COMPUTER_SHARE = 0.2


def note(text):
    print(f"[{time.strftime('%X')}] {text}", file=sys.stderr, flush=True)


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def heading(*names):
    print()
    row(*names)
    row("---", *["---:"] * (len(names) - 1))


async def start_up(club):
    """From launching the process to its first answer."""
    await club.bot.stop()
    began = time.monotonic()
    await club.bot.start()
    channel = club.discord.channel(club.discord.gateway.guild_ids[0])
    await club.discord.send(command(club.discord.user("Ann"), channel, "games")).reply()
    return time.monotonic() - began


async def one_move(club, table_id):
    """From `/move`, in a game that is not in memory, to its board. None if the bot asked to confirm it."""
    match, seat, user, board = seat_at(club, club.records.hosted(table_id))
    exchange = club.discord.send(command(user, board.channel, "move", move=match.legal(seat)[0]))
    await exchange.reply()
    if not told_played(exchange):
        return None
    await until(lambda: board_delay(club.discord, table_id, exchange) < math.inf)
    return board_delay(club.discord, table_id, exchange)


async def scaling(small, large, games):
    """The two databases take turns, and get the same moves, so that noise falls on both alike."""
    starts = [[await start_up(club) for club in (small, large)] for _ in range(1 + STARTS)][1:]
    ids = [each for each in stock.running_ids(games // 10) if not stock.has_computers(each)]
    moves = [[await one_move(club, each) for club in (small, large)] for each in ids[: WARM_UP_MOVES + MOVES]]
    heading("Median", f"{games // 10:,} games in progress", f"{games:,}", "ratio")
    for figure, pairs in (("Start-up", starts), ("Move to board", list(filter(all, moves[-MOVES:])))):
        little, big = (median(column) for column in zip(*pairs, strict=True))
        row(figure, ms(little), ms(big), f"{big / little:.2f}")


async def under_traffic(club, games, rates, seconds):
    traffic, done = Traffic(club, games, Random(1)), {}
    heading(
        *("Interactions a second", "pictures a second", "moves a second", "99% acknowledged", "slowest"),
        *("median board", "99% of boards", "panels in words", "turned away"),
    )
    for name, *how in (
        (f"{WARM_UP_RATE}, from a cold start", WARM_UP_RATE, WARM_UP_SECONDS),
        *((rate, rate, seconds) for rate in rates),
        (5 * rates[-1], 5 * rates[-1], seconds),
        (f"{rates[0]}, computers thinking", rates[0], seconds, COMPUTER_SHARE),
    ):
        each = done[name] = await traffic.run(*how)
        waits, boards = each.acknowledgements, each.boards
        row(
            name,
            *(f"{count / each.seconds:.1f}" for count in (each.pictures, len(each.moves))),
            *map(
                ms, (percentile(waits, 0.99), max(waits), percentile(boards, 0.5), percentile(boards, 0.99))
            ),
            f"{each.panels_in_words / max(1, len(each.panels)):.0%}",
            f"{each.turned_away / len(waits):.0%}",
        )
    heading("Cores in use", *usage.PARTS, "load average")
    for name, each in done.items():
        row(name, *(f"{each.cores[part]:.2f}" for part in usage.PARTS), f"{each.load_average:.1f}")
    _sum_up(club, list(done.values()))


def _sum_up(club, stretches):
    lost, unshown = (sum(getattr(each, name) for each in stretches) for name in ("unstored", "unshown"))
    errors = [line for line in club.bot.output if " ERROR " in line]
    print(f"\nMoves lost: {lost} of {sum(len(each.moves) for each in stretches):,}.")
    print(f"Games left without their latest board: {unshown}.")
    print(f"Requests over Discord's rate limits: {club.discord.limits.broken.total()}.")
    peak = max((held for each in stretches for held in each.megabytes), key=Counter.total)
    print(f"Peak memory: {usage.by_part(peak)}.\nErrors logged: {len(errors)}.", *errors[:10], sep="\n")


async def built(folder, running):
    """The folder of a database of this size. One that an earlier run has left is used again."""
    home = folder / str(running)
    if not home.exists():
        note(f"Building a database with {running:,} games in progress")
        (partial := folder / "partial").mkdir(parents=True)
        await stock.build(partial / "parlor.db", running)
        partial.rename(home)
    return home


async def on_sqlite(folder, games, rates, seconds):
    homes, servers = [await built(folder, each) for each in (games // 10, games)], stock.servers(games)
    os.sync()
    print(f"The database is a SQLite file of {(homes[1] / 'parlor.db').stat().st_size / 1e9:.1f} GB.")
    async with opened(homes[1], guilds=servers) as large:
        async with opened(homes[0], guilds=servers) as small:
            await scaling(small, large, games)
        await under_traffic(large, games, rates, seconds)


async def on_postgres(folder, games, rates, seconds):
    home = await built(folder, games)
    with Postgres(durable=True) as server:
        note("Copying it to PostgreSQL")
        await copying.copy(str(home / "parlor.db"), server.url, lambda done, total: None)
        os.sync()
        async with opened(home, guilds=stock.servers(games), database=server.url) as club:
            await start_up(club)
            print(
                f"The database is PostgreSQL, on the same cores. Start-up takes {ms(await start_up(club))}."
            )
            await under_traffic(club, games, rates, seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="games in progress")
    parser.add_argument("--rates", type=int, nargs="+", default=[30, 45, 60], help="interactions a second")
    parser.add_argument("--seconds", type=int, default=25, help="how long each rate is kept up")
    parser.add_argument("--postgres", action="store_true", help="on a temporary PostgreSQL server")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the databases for another run")
    given = parser.parse_args()
    gc.disable()  # The stand-in keeps every message, and its pauses would be charged to the bot.
    finished, cores = stock.FINISHED_FOR_EACH * given.games, len(os.sched_getaffinity(0))
    print(f"{given.games:,} games in progress and {finished:,} finished, on {cores} cores.")
    with tempfile.TemporaryDirectory() as folder:
        measure = on_postgres if given.postgres else on_sqlite
        asyncio.run(measure(given.keep or Path(folder), given.games, given.rates, given.seconds))


if __name__ == "__main__":
    main()
