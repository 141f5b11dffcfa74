"""The Swiss system: each round, players meet others with about their score."""

import random
from itertools import combinations, groupby

from bot.tournaments import plans, seats, standings, tables
from bot.tournaments.history import History
from bot.tournaments.matching import cheapest_pairs
from bot.tournaments.model import Pairing, Plan, Tournament, paired

_TIER = 10**7
"""More than a whole round's total of any one cost, so that each counts only where those before it tie."""


def round_count(plan: Plan, players: int) -> int:
    """With tables for two, never more than there are opponents to meet."""
    rounds = plan.rounds or max((players - 1).bit_length(), len(plan.games), 3)
    return min(rounds, players - 1 + players % 2) if plan.table_size == 2 else rounds


def pair(tournament: Tournament, rng: random.Random) -> list[Pairing]:
    """The next round, with the leaders' table first and the byes last."""
    history, active = History.of(tournament), set(tournament.active)
    rows = [row for row in standings.standings(tournament) if row.player in active]
    sizes = tables.sizes_for(len(rows), plans.playable_sizes(tournament.plan, len(tournament.rounds)))
    byes = history.due_a_bye([row.player for row in rows], len(rows) - sum(sizes))
    rows = [row for row in rows if row.player not in byes]
    if tournament.plan.table_size == 2:
        groups = _pairs(rows, history)
    else:
        deal = tables.in_order if tournament.rounds else tables.dealt
        groups = tables.mixed(deal([row.player for row in rows], sizes), history.met, rng)
    for group in groups:
        rng.shuffle(group)
    return [paired(seats.seated(group, history)) for group in groups] + [paired((each,)) for each in byes]


def _pairs(rows: list[standings.Row], history: History) -> list[list[int]]:
    """In order of weight: fair seats, no rematch, close scores, seats in turn, top half against bottom."""
    players, halves = [row.player for row in rows], [int(2 * row.points) for row in rows]
    group_size = {score: len(list(group)) for score, group in groupby(halves)}
    pasts = [history.seats[player] for player in players]
    barred = [{seat for seat in (0, 1) if seats.is_unfair(past, seat, 2)} for past in pasts]

    def cost(a: int, b: int) -> int:
        gap = halves[a] - halves[b]
        total = 0
        for part in (
            not barred[a].isdisjoint(barred[b]),
            history.met[players[a]].get(players[b], 0),
            gap * gap,
            bool(pasts[a]) and pasts[a][-1:] == pasts[b][-1:],
            (b - a - (0 if gap else group_size[halves[a]] // 2)) ** 2,
        ):
            total = total * _TIER + part
        return total

    costs = {pair: cost(*pair) for pair in combinations(range(len(rows)), 2)}
    return [[players[a], players[b]] for a, b in cheapest_pairs(len(rows), costs)]
