"""The round robin: everyone meets everyone."""

import math
import random
from collections import Counter
from itertools import permutations

from bot.tournaments import plans, seats, standings, tables
from bot.tournaments.history import History
from bot.tournaments.model import Pairing, Plan, Tournament, paired, walkover

_TRIALS = 16
_TRIAL_EFFORT = 8_000
"""The swaps that one trial weighs, over all the rounds that are left."""


def round_count(plan: Plan, players: int) -> int:
    """At larger tables, the fewest in which everyone could meet everyone, and at least one for each game."""
    if plan.table_size == 2:
        return players - 1 + players % 2
    return max(math.ceil((players - 1) / (plan.table_size - 1)), len(plan.games))


def pair(tournament: Tournament, rng: random.Random) -> list[Pairing]:
    history = History.of(tournament)
    if tournament.plan.table_size == 2:
        return _pairs(tournament, history)
    return _tables(tournament, history, rng)


def _pairs(tournament: Tournament, history: History) -> list[Pairing]:
    """A round of the Berger tables. Whoever is due to meet a withdrawn player wins by forfeit."""
    count, active, index = len(tournament.entrants), set(tournament.active), len(tournament.rounds)
    circle = tournament.total_rounds
    pivot = index * (circle + 1) // 2 % circle
    games = [((pivot + step) % circle, (pivot - step) % circle) for step in range(1, (circle + 1) // 2)]
    if circle < count:
        games.insert(0, (circle, pivot) if index % 2 else (pivot, circle))
    pairings = []
    for game in games:
        absent = tuple(player for player in game if player not in active)
        if not absent:
            unfair = any(seats.is_unfair(history.seats[player], seat, 2) for seat, player in enumerate(game))
            pairings.append(paired(seats.seated(game, history) if unfair else game))
        elif len(absent) == 1:
            pairings.append(Pairing(game, walkover(game, absent)))
    if circle == count and pivot in active:
        pairings.append(paired((pivot,)))
    return pairings


def _tables(tournament: Tournament, history: History, rng: random.Random) -> list[Pairing]:
    """Of several tries at all the rounds that are left, the first round of the one with fewest repeats."""
    active = set(tournament.active)
    ranked = [row.player for row in standings.standings(tournament) if row.player in active]
    sizes = tables.sizes_for(len(ranked), plans.playable_sizes(tournament.plan, len(tournament.rounds)))
    byes = history.due_a_bye(ranked, len(ranked) - sum(sizes))
    players = [player for player in ranked if player not in byes]
    rounds_left = tournament.total_rounds - len(tournament.rounds)
    trials = (_trial(players, sizes, history, rounds_left, rng) for _ in range(_TRIALS))
    fewest, best = next(trials)
    while fewest and (trial := next(trials, None)):
        fewest, best = min((fewest, best), trial)
    return [paired(seats.seated(table, history)) for table in best] + [paired((each,)) for each in byes]


def _trial(
    players: list[int], sizes: list[int], history: History, rounds: int, rng: random.Random
) -> tuple[int, list[list[int]]]:
    """The repeats in one schedule for the coming rounds, and its first round."""
    met, total, schedule = [Counter(each) for each in history.met], 0, []
    for _ in range(rounds):
        start = tables.in_order(rng.sample(players, len(players)), sizes)
        schedule.append(tables.mixed(start, met, rng, _TRIAL_EFFORT // rounds))
        total += tables.repeats(schedule[-1], met)
        for table in schedule[-1]:
            for player, other in permutations(table, 2):
                met[player][other] += 1
    return total, schedule[0]
