"""Times the pairing of the largest tournaments, and counts repeated meetings. Exits 1 if a round takes 2 s.

python -m benchmarks.pairing
"""

import random
import sys
import time
from collections import Counter
from itertools import combinations

from bot.tournaments import entries, plans, results, rounds
from bot.tournaments.model import Entrant, Format, GameChoice, Plan, Tournament

TARGET_SECONDS = 2
CASES: list[tuple[Format, int, int]] = [
    ("swiss", 2, 256),
    ("swiss", 2, 255),
    ("swiss", 4, 256),
    ("swiss", 6, 256),
    ("knockout", 2, 256),
    ("knockout", 4, 256),
    ("round_robin", 2, 24),
    ("round_robin", 3, 9),
    ("round_robin", 4, 16),
    ("round_robin", 4, 24),
]


def played(format_: Format, size: int, players: int) -> tuple[Tournament, float]:
    """A tournament with random results, and the CPU seconds of its slowest pairing."""
    rng, now, slowest = random.Random(1), rounds.Now(0, 0), 0.0
    plan = Plan((GameChoice("martian-chess"),), format_, size, "daily", rounds=12, first_start=plans.DAY)
    tournament = rounds.create(plan, 1, 0)
    for user_id in range(1, players + 1):
        tournament = entries.join(tournament, Entrant(user_id, f"Player {user_id}"))
    while tournament.open:
        start = time.process_time()
        tournament = rounds.hurry(tournament, now, {})
        slowest = max(slowest, time.process_time() - start)
        for slot, pairing in list(tournament.pairings()):
            if pairing.result is None:
                places = [rng.randrange(8) for _ in pairing.players]
                order = [
                    [p for p, own in zip(pairing.players, places, strict=True) if own == place]
                    for place in range(8)
                ]
                tournament = results.correct(tournament, slot, order, 0)
    return tournament, slowest


def main() -> int:
    print("| format | table | entrants | rounds | slowest pairing | repeated meetings |")
    print("| --- | --- | --- | --- | --- | --- |")
    worst = 0.0
    for format_, size, players in CASES:
        tournament, seconds = played(format_, size, players)
        met = Counter(
            pair for _, each in tournament.pairings() for pair in combinations(sorted(each.players), 2)
        )
        repeats, worst = f"{met.total() - len(met)} of {met.total()}", max(worst, seconds)
        print(f"| {format_} | {size} | {players} | {len(tournament.rounds)} | {seconds:.2f} s | {repeats} |")
    return 0 if worst < TARGET_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
