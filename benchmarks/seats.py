"""Plays equal hard computers against each other, and prints each seat's share for docs/fairness.md.

    python -m benchmarks.seats SLUG [--players N] [--option KEY=VALUE ...] [--positions 600 ...]
                                    [--games 200] [--first-seed 0] [--jobs 1]

Thinking is counted in positions a turn, so the results do not depend on the machine or its load.
"""

import argparse
import random
import statistics
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

import rules
from benchmarks.arena import play_out, wilson
from rules.errors import SetupError
from rules.info import Options


class Setup(NamedTuple):
    slug: str
    players: int
    options: Options
    positions: int


class Result(NamedTuple):
    shares: tuple[float, ...]
    """One point, split among the winners. A game that nobody wins splits it among all seats."""
    won: bool
    finished: bool
    turns: int
    steps: tuple[str, ...]


def play(setup: Setup, seed: int) -> Result:
    start = rules.new(setup.slug, setup.players, seed, setup.options)
    match = play_out(start, ["hard"] * setup.players, setup.positions, random.Random(seed))
    winners = match.outcome.winners if match.outcome else ()
    sharing = winners or range(setup.players)
    shares = tuple(1 / len(sharing) if seat in sharing else 0 for seat in range(setup.players))
    steps = tuple(str(entry.step) for entry in match.log)
    return Result(shares, bool(winners), match.outcome is not None, match.turn, steps)


def row(setup: Setup, results: Sequence[Result]) -> str:
    games = len(results)
    shares = []
    for points in map(sum, zip(*(result.shares for result in results), strict=True)):
        low, high = wilson(points, games)
        shares.append(f"{points / games:.0%} ({100 * low:.0f}–{100 * high:.0f})")
    settings = [f"{setup.players} players", *(f"{key}={value}" for key, value in setup.options.items())]
    columns = (
        rules.catalog()[setup.slug].title,
        ", ".join(settings),
        setup.positions,
        f"{games} ({len({result.steps for result in results})})",
        ", ".join(shares),
        sum(result.finished and not result.won for result in results),
        sum(not result.finished for result in results),
        f"{statistics.median(result.turns for result in results):.0f}",
    )
    return f"| {' | '.join(map(str, columns))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("slug", metavar="SLUG", choices=rules.catalog())
    parser.add_argument("--players", type=int, help="by default, the fewest from two up")
    parser.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--positions", type=int, nargs="+", default=[600], help="a turn; a row for each")
    parser.add_argument("--games", type=int, default=200, help="in each row")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games has to be at least 1.")
    players = arguments.players or max(2, rules.catalog()[arguments.slug].players[0])
    options = dict(option.partition("=")[::2] for option in arguments.option)
    try:
        rules.new(arguments.slug, players, 0, options)
    except SetupError as error:
        parser.error(str(error))

    seeds = range(arguments.first_seed, arguments.first_seed + arguments.games)
    print("| game | set-up | positions | games (distinct) | seats' shares | no winner | unfinished | turns |")
    print("| --- | --- | --- | --- | --- | --- | --- | --- |")
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for positions in arguments.positions:
            setup = Setup(arguments.slug, players, options, positions)
            print(row(setup, list(pool.map(partial(play, setup), seeds))), flush=True)


if __name__ == "__main__":
    main()
