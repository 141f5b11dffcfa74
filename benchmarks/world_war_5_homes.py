"""Plays World War 5 for two from every pair of homes, and prints each home's share for docs/fairness.md.

    python -m benchmarks.world_war_5_homes [--rounds 10] [--positions 100]

A round is 30 games between equal hard computers: each continent against each other one, in both seats.
"""

import argparse
import random
from collections import defaultdict
from itertools import permutations

import rules
from benchmarks.arena import play_out, wilson
from rules.games.world_war_5.world import CONTINENTS


def first_seats_points(homes: tuple[str, str], positions: int, seed: int) -> float:
    """1 for a win, 0 for a loss, and a half for a game that is cut off."""
    match = rules.new("world-war-5", 2, seed).play(f"home {homes[0]}").play(f"home {homes[1]}")
    outcome = play_out(match, ["hard", "hard"], positions, random.Random(seed)).outcome
    return float(outcome.winners == (0,)) if outcome else 0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--positions", type=int, default=100, help="a turn")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds has to be at least 1.")

    points: dict[str, list[float]] = defaultdict(list)
    for seed, (first, second) in enumerate(list(permutations(CONTINENTS, 2)) * arguments.rounds):
        won = first_seats_points((first, second), arguments.positions, seed)
        points["The first seat, from any home"].append(won)
        points[CONTINENTS[first].name].append(won)
        points[CONTINENTS[second].name].append(1 - won)
    print("| player | games | share |")
    print("| --- | --- | --- |")
    for name, each in points.items():
        low, high = wilson(sum(each), len(each))
        print(f"| {name} | {len(each)} | {sum(each) / len(each):.0%} ({100 * low:.0f}–{100 * high:.0f}) |")


if __name__ == "__main__":
    main()
