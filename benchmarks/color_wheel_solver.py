"""Counts the moves that the computer needs for Color Wheel deals, planning again after every swap.

python -m benchmarks.color_wheel_solver [--deals 100] [--seconds 0.1] [--level hard] [--rainbow]
"""

import argparse
import time
from random import Random
from statistics import median

import rules
from rules.ai.effort import Budget
from rules.game import Level
from rules.games.color_wheel.state import PAR

MOST_MOVES = 100


def play(seed: int, level: Level, seconds: float, rainbow: bool) -> tuple[int, float]:
    """The moves that a deal took, and the longest think in seconds."""
    match, chance, longest = rules.new("color-wheel", 1, seed, {"rainbow": rainbow}), Random(seed), 0.0
    while not match.outcome and match.turn <= MOST_MOVES:
        began = time.perf_counter()
        steps = match.game.plan(match.view(0), 0, Budget(level, seconds), chance)
        longest = max(longest, time.perf_counter() - began)
        match = match.play(match.game.spell(steps[0]), 0)
    return match.turn - 1, longest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=0.1, help="thinking time for each swap")
    parser.add_argument("--level", choices=("easy", "normal", "hard", "expert"), default="hard")
    parser.add_argument("--rainbow", action="store_true")
    given = parser.parse_args()
    games = [play(seed, given.level, given.seconds, given.rainbow) for seed in range(given.deals)]
    moves = [used for used, _ in games]
    print(f"{sum(used <= PAR for used in moves)} of {given.deals} deals solved within {PAR} moves")
    print(f"moves: median {median(moves):g}, fewest {min(moves)}, most {max(moves)}")
    print(f"longest think: {max(longest for _, longest in games):.2f} s")


if __name__ == "__main__":
    main()
