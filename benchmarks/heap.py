"""Profiles the main process's heap under traffic, to tell a leak from a cache that is still filling.

    python -m benchmarks.heap [--rounds 4] [--interactions 1000] [--rate 10]

The bot's caches are made small, so that they are full after the first round. What grows later has no bound
that this knows of.
"""

import argparse
import asyncio
import gc
import signal
import tempfile
import tracemalloc
from collections import Counter
from pathlib import Path
from random import Random

from benchmarks import stock, usage
from benchmarks.traffic import Traffic
from bot.services import games
from bot.ui import admission, rate_limits, tokens
from tests.standin.club import opened
from tests.standin.server import until

SMALL = 50
LINES_SHOWN = 8
MARK, END = "heap: ", "heap: end"
GAMES = 2000


def instrument():
    """Runs in the bot's process, which then reports on SIGUSR1 what has grown since the last one."""
    games.CACHED = admission.IDS_KEPT = tokens.TOKENS_KEPT = rate_limits.PEOPLE_KEPT = SMALL
    before = Counter()

    def report(*_):
        tracemalloc.start()
        gc.collect()
        lines, own = tracemalloc.take_snapshot().statistics("lineno"), (__file__, tracemalloc.__file__)
        now = Counter(
            {str(each.traceback): each.size for each in lines if each.traceback[0].filename not in own}
        )
        print(f"{MARK}{now.total() / 1000:,.0f} kB, {(now.total() - before.total()) / 1000:+,.0f} kB")
        for line, size in (now - before).most_common(LINES_SHOWN):
            print(f"{MARK}  {size / 1000:+,.0f} kB {'/'.join(Path(line).parts[-2:])}")
        print(END, flush=True)
        before.clear()
        before.update(now)

    signal.signal(signal.SIGUSR1, report)


async def measure(folder, rounds, interactions, rate):
    await stock.build(folder / "parlor.db", GAMES)
    async with opened(folder, guilds=stock.servers(GAMES)) as club:
        bot = club.bot

        async def report():
            seen = len(bot.output)
            bot.process.send_signal(signal.SIGUSR1)
            await until(lambda: f"{END}\n" in bot.output[seen:], 300, 0.2)
            return [line.removeprefix(MARK) for line in bot.output[seen:] if line.startswith(MARK)][:-1]

        bot.patches.append("benchmarks.heap:instrument")
        await bot.start()
        await report()
        traffic = Traffic(club, GAMES, Random(1), drain_seconds=300)
        for number in range(1, rounds + 1):
            stretch = await traffic.run(rate, interactions // rate)
            print(f"Round {number}: {len(stretch.moves)} moves, {stretch.pictures} pictures,", end=" ")
            print(f"{usage.by_part(usage.megabytes(bot))}. Heap: {''.join(await report())}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--interactions", type=int, default=1000, help="in each round")
    parser.add_argument("--rate", type=int, default=10, help="interactions a second")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder), given.rounds, given.interactions, given.rate))


if __name__ == "__main__":
    main()
