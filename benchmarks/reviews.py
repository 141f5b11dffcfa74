"""Reviews one game between an easy and a normal computer, and prints its cost and its turning points.

python -m benchmarks.reviews [--seed 1000] SLUG ...
"""

import argparse
import random
import time

import rules
from benchmarks.arena import contest, play_out
from rules import review


def row(slug: str, seed: int) -> str:
    players = next(count for count in rules.catalog()[slug].players if count > 1)
    levels = ["easy", *["normal"] * (players - 1)]
    match = play_out(rules.new(slug, players, seed, contest(slug, players)), levels, 100, random.Random(seed))
    match = match if match.outcome else match.ended("The game was cut off.")
    began, longest, found = time.process_time(), 0.0, review.begin(match)
    while not found.is_done:
        start = time.process_time()
        found = review.advance(match, found)
        longest = max(longest, time.process_time() - start)
    losses = ", ".join(f"{levels[each.seat]} {100 * each.loss:.0f}" for each in found.turning_points)
    seconds = f"{time.process_time() - began:.1f} | {longest:.1f}"
    return f"| {match.game.info.title} | {match.turn} | {seconds} | {found.unjudged or losses or 'none'} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("slugs", nargs="+", metavar="SLUG")
    parser.add_argument("--seed", type=int, default=1000)
    arguments = parser.parse_args()
    print("| game | turns | CPU seconds | longest piece | turning points: whose, and the points lost |")
    print("| --- | --- | --- | --- | --- |")
    for slug in arguments.slugs:
        print(row(slug, arguments.seed), flush=True)


if __name__ == "__main__":
    main()
