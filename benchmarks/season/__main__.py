"""Plays a club's season on the real process, and checks it against what the players were shown.

    python -m benchmarks.season [--seed 1] [--short] [--only FORMAT] [--plant FAULT] [--database URL]

It exits 0 only if all agrees. The seed fixes what the players do, but not the lots or the timing of kills.
"""

import argparse
import asyncio
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.season import patches
from benchmarks.season.season import FULL, REFEREES, SHORT, run


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--short", action="store_true", help="a few people and rounds, as in the tests")
    parser.add_argument("--only", choices=REFEREES, help="play only the tournaments of this format")
    parser.add_argument("--plant", choices=patches.FAULTS, help="break the bot, to see the checks fail")
    parser.add_argument("--database", help="the URL of an empty PostgreSQL database")
    given, began = parser.parse_args(), time.monotonic()
    fixtures = [each for each in (SHORT if given.short else FULL) if given.only in (None, each.format)]
    with tempfile.TemporaryDirectory() as folder:
        report = asyncio.run(run(Path(folder), given.seed, fixtures, given.plant, database=given.database))
    print("| What | Count |\n| --- | ---: |")
    print(*(f"| {name} | {count:,} |" for name, count in sorted(report.counts.items())), "", sep="\n")
    print(report.finding or "All agrees.")
    print(f"Seed {given.seed}, in {time.monotonic() - began:.0f} s")
    return bool(report.finding)


if __name__ == "__main__":
    sys.exit(main())
