"""Plays one level against another by the CPU clock, for the tables in docs/computer-players.md.

    python -m benchmarks.levels SLUG ... [--level expert] [--rival hard] [--seconds 0.05] [--games 100]

With `--release FOLDER`, the rivals are played by the copy of Parlor in that folder.
With `--times 4`, the measured seat has four times the rivals' time.
In a game for four, one seat plays against three, or with `--pairs` two opposite seats against the other two.
"""

import argparse
import json
import os
import random
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

import rules
from benchmarks import thinker
from benchmarks.arena import CROWDS, MOST_STEPS, wilson
from rules.ai.player import LEVELS
from rules.info import Options
from rules.match import Match

Thinker = Callable[[str, Any, int, str, float, int], thinker.Answer]

_LEAST_SHARE = 0.01
"""Of a turn's time: what a decision gets once that is spent."""


class Player(NamedTuple):
    think: Thinker
    level: str
    seconds: float


class Result(NamedTuple):
    score: float
    """1 for a win, shared among the winners. A draw or a game cut off is shared among all."""
    finished: bool
    own_turns: list[float]
    """The CPU seconds of each turn of the measured seats."""
    rival_turns: list[float]


@contextmanager
def release(folder: Path | None) -> Iterator[Thinker]:
    """The player of the copy of Parlor in a folder, or of this one."""
    if folder is None:
        yield thinker.answer
        return
    command, environment = [sys.executable, thinker.__file__], os.environ | {"PYTHONPATH": str(folder)}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as process:

        def ask(*request: Any) -> thinker.Answer:
            assert process.stdin and process.stdout
            process.stdin.write(msgspec.json.encode(request) + b"\n")
            process.stdin.flush()
            steps, seconds = json.loads(process.stdout.readline())
            return steps, seconds

        yield ask


def play(slug: str, options: Options, hero: Player, rival: Player, seed: int, *, pairs: bool) -> Result:
    """The seed deals the game, and picks the seats that are measured."""
    players = 4 if slug in CROWDS else 2
    own = range(seed % 2, players, 2) if pairs else [seed % players]
    match, chance = rules.new(slug, players, seed, options), random.Random(seed)
    spent: dict[tuple[int, int], float] = defaultdict(float)
    while match.to_act and match.position < MOST_STEPS:
        seat, turn = chance.choice(match.to_act), match.turn
        think, level, seconds = hero if seat in own else rival
        left = max(seconds - spent[seat, turn], seconds * _LEAST_SHARE)
        steps, took = think(slug, match.view(seat), seat, level, left, chance.getrandbits(32))
        spent[seat, turn] += took
        match = _after(match, seat, steps)
    winners = (match.outcome and match.outcome.winners) or range(players)
    return Result(
        sum(seat in own for seat in winners) / len(winners),
        match.outcome is not None,
        [took for (seat, _), took in spent.items() if seat in own],
        [took for (seat, _), took in spent.items() if seat not in own],
    )


def _after(match: Match[Any], seat: int, steps: list[str]) -> Match[Any]:
    turn = match.turn
    for step in steps:
        if match.turn == turn and seat in match.to_act:
            match = match.play(step, seat)
    return match


def row(slug: str, results: list[Result]) -> str:
    score, games = sum(result.score for result in results), len(results)
    low, high = wilson(score, games)
    own = [took for result in results for took in result.own_turns]
    rival = [took for result in results for took in result.rival_turns]
    columns = (
        rules.catalog()[slug].title,
        f"{score:g} of {games}",
        f"{score / games:.0%} ({100 * low:.0f}–{100 * high:.0f})",
        str(sum(not result.finished for result in results)),
        f"{1000 * sum(own) / len(own):.0f} against {1000 * sum(rival) / len(rival):.0f}",
        f"{sum(own) + sum(rival):.0f}",
    )
    return f"| {' | '.join(columns)} |"


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("slugs", nargs="+", choices=rules.catalog(), metavar="SLUG")
    parser.add_argument("--level", choices=LEVELS, default="expert", help="of the seat that is measured")
    parser.add_argument("--rival", choices=LEVELS, default="hard", help="the level of every other seat")
    parser.add_argument("--release", type=Path, metavar="FOLDER")
    parser.add_argument("--seconds", type=float, default=0.05, help="of CPU time for a turn")
    parser.add_argument("--times", type=float, default=1)
    parser.add_argument("--pairs", action="store_true")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=1000, help="tune only on seeds below the default")
    parser.add_argument("--options", type=json.loads, default={}, help="the game's options, as JSON")
    return parser.parse_args()


def main() -> None:
    given = _arguments()
    thinker.count_cpu_time()
    seeds = range(given.first_seed, given.first_seed + given.games)
    print("| game | score | share (95% interval) | cut off | mean ms a turn | CPU seconds |")
    print("| --- | --- | --- | --- | --- | --- |")
    with release(given.release) as rivals:
        hero = Player(thinker.answer, given.level, given.seconds * given.times)
        rival = Player(rivals, given.rival, given.seconds)
        for slug in given.slugs:
            results = [play(slug, given.options, hero, rival, seed, pairs=given.pairs) for seed in seeds]
            print(row(slug, results), flush=True)


if __name__ == "__main__":
    main()
