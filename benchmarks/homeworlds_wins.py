"""How often the hard Homeworlds player finds the win in real positions that were won on the next turn.

    python -m benchmarks.homeworlds_wins GAMES.jsonl.gz [--seconds 1]

It plays only the first step of each plan and then asks again, as the bot may. It also times the listing
of steps and autocomplete in the slowest position of those games.
"""

import argparse
import gzip
import json
import random
import statistics
import time
import timeit
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import rules
from rules.ai.effort import Budget
from rules.games.homeworlds.actions import homeworlds
from rules.games.homeworlds.turns import legal_steps
from rules.match import Match
from rules.menu import suggestions


def positions(turns: list[list[str]]) -> Iterator[Match[Any]]:
    """The position before each command that leaves a choice."""
    match = rules.new("homeworlds")
    for commands in turns:
        yield match
        for played in range(1, len(commands)):
            if (partway := match.play("; ".join(commands[:played]))).turn == match.turn and partway.to_act:
                yield partway
        match = match.play("; ".join([*commands, "end"]))


def wins(match: Match[Any], seconds: float) -> bool:
    seat, turn, effort = match.to_act[0], match.turn, Budget("hard", seconds)
    while match.to_act and match.turn == turn:
        step = match.game.plan(match.view(seat), seat, effort, random.Random(1))[0]
        match = match.play(match.game.spell(step))
    return match.outcome is not None and match.outcome.winners == (seat,)


def clear_caches() -> None:
    homeworlds.cache_clear()
    legal_steps.cache_clear()


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    """The quicker of two runs, with nothing remembered."""
    return 1000 * min(
        timeit.repeat(lambda: work(*arguments), clear_caches, time.process_time, repeat=2, number=1)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, help="games as gzipped JSON Lines, with `turns` and `winner`")
    parser.add_argument("--seconds", type=float, default=1, help="thinking time for a turn")
    given = parser.parse_args()
    with gzip.open(given.games, "rt") as lines:
        games = [game for game in map(json.loads, lines) if game["winner"] is not None]
    found, thinking, slowest = 0, [], (0.0, rules.new("homeworlds"))
    for game in games:
        played = list(positions(game["turns"]))
        last = next(match for match in played if match.turn == len(game["turns"]))
        start = time.process_time()
        found += wins(last, given.seconds)
        thinking.append(1000 * (time.process_time() - start))
        timed = [(milliseconds(match.steps, match.to_act[0]), match) for match in played]
        slowest = max(slowest, *timed, key=lambda pair: pair[0])
    print(f"Found {found} of {len(games)} wins ({found / len(games):.1%}).")
    print(f"CPU time for the turn: median {statistics.median(thinking):.1f} ms, most {max(thinking):.0f} ms.")
    match = slowest[1]
    seat = match.to_act[0]
    listing, completing = milliseconds(match.steps, seat), milliseconds(suggestions, match, seat, "")
    print(f"Slowest position: {len(match.steps(seat))} steps in {listing:.1f} ms.")
    print(f"Autocomplete there: {completing:.1f} ms.")


if __name__ == "__main__":
    main()
