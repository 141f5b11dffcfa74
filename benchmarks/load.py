"""Loads the real process with a mix of all the games, and prints each figure beside its target.

    python -m benchmarks.load [--games 10000] [--seconds 45] [--long-run 100]

It needs about 3 GB in the temporary folder, and a quiet machine.
"""

import argparse
import asyncio
import gc
import math
import os
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import median

from benchmarks import stock
from benchmarks.traffic import Traffic, board_delay, percentile, seat_at
from tests.standin.club import opened, told_played
from tests.standin.server import command, until

PICTURES_A_SECOND = 25
RATE = 26
"""Taps and commands a second. Nearly every one leads to a picture."""
STARTS, MOVES, WARM_UP_MOVES = 3, 100, 50
COMPUTER_SHARE = 0.2


def note(text):
    print(f"[{time.strftime('%X')}] {text}", file=sys.stderr, flush=True)


def ms(seconds):
    return f"{1000 * seconds:,.0f} ms" if math.isfinite(seconds) else "never"


def row(figure, target, measured, met):
    return f"| {figure} | {target} | {measured} | {'met' if met else '**missed**'} |"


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
    match, seat, user, board = seat_at(club, table_id)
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
    ids = ids[: WARM_UP_MOVES + MOVES]
    moves = [[await one_move(club, each) for club in (small, large)] for each in ids][-MOVES:]
    rows = []
    for figure, pairs in (("Start-up", starts), ("Move to board", [each for each in moves if all(each)])):
        little, big = (median(column) for column in zip(*pairs, strict=True))
        measured = f"{big / little:.2f}× ({ms(big)} against {ms(little)})"
        rows.append(
            row(f"{figure}, against a tenth of the games", "1.5× or less", measured, big <= 1.5 * little)
        )
    return rows


def steady(name, stretch):
    pictures = stretch.pictures / stretch.seconds
    rows = [
        row(f"{name}: pictures a second", PICTURES_A_SECOND, f"{pictures:.1f}", pictures >= PICTURES_A_SECOND)
    ]
    for what, times, most in (
        ("acknowledged", stretch.acknowledgements, 0.1),
        ("of boards sent", stretch.boards, 0.5),
    ):
        slow = percentile(times, 0.99)
        measured = f"{ms(slow)} (median {ms(median(times))}, of {len(times):,})"
        rows.append(row(f"{name}: 99% {what} in", ms(most), measured, slow <= most))
    return rows


def overload(stretch):
    waits, boards = stretch.acknowledgements, stretch.boards
    acknowledged = f"{ms(max(waits))} (99% in {ms(percentile(waits, 0.99))}, of {len(waits):,})"
    pictures = (
        f"{stretch.pictures / stretch.seconds:.0f} a second; "
        f"99% of boards in {ms(percentile(boards, 0.99))}; "
        f"{stretch.panels_in_words:,} of {len(stretch.panels):,} panels in words"
    )
    return [
        row("Five times the rate: slowest acknowledgement", ms(3), acknowledged, max(waits) <= 3),
        row("Five times the rate: pictures", "merged or late", pictures, max(boards) < math.inf),
    ]


def memory(peak, stretch):
    quarter = len(stretch.megabytes) // 4
    early, late = median(stretch.megabytes[quarter : 2 * quarter]), median(stretch.megabytes[-quarter:])
    measured = f"{early:.0f} MB in its second quarter, {late:.0f} MB in its last"
    return [
        row("Peak memory, computers' workers aside", "under 400 MB", f"{peak:.0f} MB", peak < 400),
        row(f"Memory over a further {stretch.seconds} s", "flat, within 2%", measured, late <= 1.02 * early),
    ]


def cores(stretches):
    parts = list(next(iter(stretches.values())).cores)
    yield f"| Cores in use | {' | '.join(parts)} | 99% of boards in | load average |"
    yield f"| --- |{' ---: |' * (len(parts) + 2)}"
    for name, each in stretches.items():
        shares = " | ".join(f"{each.cores[part]:.2f}" for part in parts)
        yield f"| {name} | {shares} | {ms(percentile(each.boards, 0.99))} | {each.load_average:.1f} |"


async def under_traffic(club, games, seconds, long_run):
    traffic, done = Traffic(club, games, Random(1)), {}
    for name, *how in (
        ("Warming up", RATE, seconds),
        ("Steady", RATE, seconds),
        ("Computers thinking", RATE, seconds, COMPUTER_SHARE),
        ("Five times the rate", 5 * RATE, seconds),
        ("Long run", RATE, long_run),
    ):
        note(name)
        done[name] = await traffic.run(*how)
    moves = sum(len(each.moves) for each in done.values())
    stale, lost, unshown = (
        sum(getattr(each, name) for each in done.values()) for name in ("stale", "unstored", "unshown")
    )
    broken = club.discord.limits.broken.total()
    return [
        *steady("Steady", done["Steady"]),
        *steady("Computers thinking", done["Computers thinking"]),
        *overload(done["Five times the rate"]),
        row("Moves lost", 0, f"{lost} of {moves:,}; {stale} more refused as stale", not lost),
        row("Games left without their latest board", 0, unshown, not unshown),
        row("Requests over Discord's rate limits", 0, broken, not broken),
        *memory(club.bot.megabytes("VmHWM"), done["Long run"]),
        "",
        *cores(done),
    ]


async def measure(folder, games, seconds, long_run):
    note("Building the databases")
    async with AsyncExitStack() as stack:
        clubs = []
        for running in (games // 10, games):
            (place := folder / str(running)).mkdir()
            clubs.append(await stack.enter_async_context(opened(place, guilds=stock.servers(games))))
            await stock.build(clubs[-1].bot.database, running)
        small, large = clubs
        size = large.bot.database.stat().st_size / 1e9
        os.sync()
        note("Start-up and single moves")
        rows = await scaling(small, large, games)
        await small.bot.stop()
        rows += await under_traffic(large, games, seconds, long_run)
        errors = [line for line in large.bot.output if " ERROR " in line]
        for line in errors[:10]:
            note(line.strip())
    heading = f"{games:,} games in progress and {stock.FINISHED_FOR_EACH * games:,} finished ({size:.1f} GB)"
    heading += f", on {len(os.sched_getaffinity(0))} cores, with {len(errors)} errors logged.\n"
    return [heading, "| Figure | Target | Measured | Result |\n| --- | --- | --- | --- |", *rows]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="games in progress")
    parser.add_argument("--seconds", type=int, default=45, help="the length of each kind of traffic")
    parser.add_argument("--long-run", type=int, default=100, help="seconds for which to watch memory")
    given = parser.parse_args()
    gc.disable()  # The stand-in keeps every message, and its pauses would be charged to the bot.
    with tempfile.TemporaryDirectory() as folder:
        print(*asyncio.run(measure(Path(folder), given.games, given.seconds, given.long_run)), sep="\n")


if __name__ == "__main__":
    main()
