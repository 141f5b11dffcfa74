"""Stops the bot's processes for most of each second while traffic goes on, and watches what piles up.

python -m benchmarks.starved [--seconds 300] [--rate 30] [--stopped 0.8]
"""

import argparse
import asyncio
import os
import signal
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

from benchmarks import stock, usage
from benchmarks.traffic import Traffic
from tests.standin.club import opened
from tests.standin.server import until

GAMES = 5000


def _signal(pids, number):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)


async def starve(club, seconds, stopped):
    """Gives, for each second, the boards that are owed and the main process's open files."""
    samples = []
    for _ in range(seconds):
        _signal(pids := usage.processes(club.bot), signal.SIGSTOP)
        try:
            await asyncio.sleep(stopped)
        finally:
            _signal(pids, signal.SIGCONT)
        await asyncio.sleep(1 - stopped)
        (owed,) = club.records.column("SELECT count(*) FROM owed")
        samples.append((owed, len(os.listdir(f"/proc/{club.bot.process.pid}/fd"))))
    return samples


async def measure(folder, seconds, rate, stopped):
    await stock.build(folder / "parlor.db", GAMES)
    async with opened(folder, guilds=stock.servers(GAMES)) as club:
        await club.bot.start()
        await until(lambda: "Ready as" in club.bot.log, 120)
        traffic = Traffic(club, GAMES, Random(1), drain_seconds=600)
        stretch, samples = await asyncio.gather(traffic.run(rate, seconds), starve(club, seconds, stopped))
        errors = sum(" ERROR " in line for line in club.bot.output)
    print("| Minute | boards owed | open files | memory |\n| ---: | ---: | ---: | --- |")
    for start in range(0, seconds, 60):
        owed, files = map(max, zip(*samples[start : start + 60], strict=True))
        held = max(stretch.megabytes[start : start + 60], key=Counter.total)
        print(f"| {1 + start // 60} | {owed} | {files} | {usage.by_part(held)} |")
    late = sum(not each.acknowledged_at for each in stretch.exchanges)
    print(f"\nOf {len(stretch.exchanges):,} interactions, {late:,} were not acknowledged in time,", end=" ")
    print(f"and {stretch.turned_away:,} were turned away. It caught up in {stretch.caught_up:.0f} s.")
    print(f"Moves lost: {stretch.unstored} of {len(stretch.moves):,}. Errors logged: {errors}.")
    print(
        f"Games left without their latest board: {stretch.unshown}. Load average: {stretch.load_average:.1f}."
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=300)
    parser.add_argument("--rate", type=int, default=30, help="interactions a second")
    parser.add_argument("--stopped", type=float, default=0.8, help="the share of each second")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder), given.seconds, given.rate, given.stopped))


if __name__ == "__main__":
    main()
