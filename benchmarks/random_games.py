"""Plays seeded random games of every game, looking for crashes, lost pieces and stuck positions.

It also keeps each game's busiest position, and times listing its steps and answering autocomplete there.
"""

import argparse
import time
import traceback
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice

from rules.menu import suggestions
from rules.registry import slugs
from tests import playout


def milliseconds(work):
    """CPU time, the median of five."""
    times = []
    for _ in range(5):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return 1000 * sorted(times)[2]


def autocomplete_ms(match, seat):
    """The slowest of: nothing typed, half a step, and a typing mistake."""
    last = match.legal(seat)[-1]
    return max(
        milliseconds(lambda t=text: suggestions(match, seat, t))
        for text in ("", last[: len(last) // 2], f"{last} zz")
    )


def run(slug, games, most):
    ended = steps = faults = 0
    busiest = (0, None, None)
    for seed, (players, options) in enumerate(islice(cycle(playout.setups(slug)), games)):
        try:
            for number, match in enumerate(playout.positions(slug, players, options, seed, most)):
                if number == 0:
                    census = match.game.census(match.state)
                if number % 5 == 0 and match.to_act:
                    seat = match.to_act[0]
                    busiest = max(busiest, (len(match.steps(seat)), match, seat), key=lambda each: each[0])
            assert match.game.census(match.state) == census and match.text(None)
            ended, steps = ended + bool(match.outcome), steps + number
        except Exception:
            faults += 1
            print(f"{slug}, {players} players, {options}, seed {seed}:\n{traceback.format_exc()}")
    count, match, seat = busiest
    listing, completing = milliseconds(lambda: match.legal(seat)), autocomplete_ms(match, seat)
    return (
        faults,
        f"| {slug} | {games} | {ended} | {steps:,} | {faults} | {count} | {listing:.1f} | {completing:.1f} |",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="*", default=slugs())
    parser.add_argument("--games", type=int, default=200, help="for each game, spread over its set-ups")
    parser.add_argument("--steps", type=int, default=1000, help="where a game that has not ended is cut off")
    parser.add_argument("--jobs", type=int, default=2)
    given = parser.parse_args()
    print("| game | games | ended | steps | faults | most choices | listing, ms | autocomplete, ms |")
    print("| --- |" + " ---: |" * 7)
    faults = 0
    with ProcessPoolExecutor(given.jobs) as pool:
        for job in [pool.submit(run, slug, given.games, given.steps) for slug in given.slugs]:
            faults += job.result()[0]
            print(job.result()[1], flush=True)
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
