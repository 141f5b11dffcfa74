"""The knockout. A tie that a game leaves open goes to the higher seed."""

import random

from bot.tournaments import plans, seats, tables
from bot.tournaments.history import History
from bot.tournaments.model import Pairing, Plan, Round, Tournament, paired


def bracket_order(slots: int) -> list[int]:
    """The seeds from top to bottom of a bracket in which the best meet last. `slots` is a power of 2."""
    order = [0]
    while len(order) < slots:
        order = [seed for each in order for seed in (each, 2 * len(order) - 1 - each)]
    return order


def finishing_order(pairing: Pairing) -> list[int]:
    return sorted(pairing.players, key=lambda player: (pairing.place_of(player), player))


def is_final(round_: Round) -> bool:
    return len(round_.pairings) == 1


def going_through(plan: Plan, round_: Round, pairing: Pairing) -> list[int]:
    """The top half of a full table, rounded down, or the winner of the final. Nobody who forfeited."""
    if pairing.result is None:
        return []
    places = 1 if is_final(round_) else max(1, min(plan.table_size // 2, len(pairing.players) - 1))
    return [player for player in finishing_order(pairing)[:places] if player not in pairing.result.forfeits]


def survivors(tournament: Tournament) -> list[int]:
    """Those who have come through the last round and have not withdrawn, by seed."""
    if not tournament.rounds:
        return tournament.active
    last = tournament.rounds[-1]
    through = {player for each in last.pairings for player in going_through(tournament.plan, last, each)}
    return [player for player in tournament.active if player in through]


def field(tournament: Tournament) -> list[int]:
    """Who plays the next round. If its game needs more than survive, the best placed losers come back."""
    players = survivors(tournament)
    missing = plans.playable_sizes(tournament.plan, len(tournament.rounds))[0] - len(players)
    if missing <= 0 or len(players) < 2 or not tournament.rounds:
        return players
    out = set(tournament.active) - set(players)
    losers = sorted(
        (each.place_of(player), player)
        for each in tournament.rounds[-1].pairings
        for player in each.players
        if player in out and each.result and player not in each.result.forfeits
    )
    return sorted(players + [player for _, player in losers[:missing]])


def pair(tournament: Tournament, rng: random.Random) -> list[Pairing]:
    history = History.of(tournament)
    groups = _bracket(tournament) if tournament.plan.table_size == 2 else _tables(tournament, history, rng)
    for group in groups:
        rng.shuffle(group)
    return [paired(seats.seated(group, history) if len(group) > 1 else tuple(group)) for group in groups]


def _bracket(tournament: Tournament) -> list[list[int]]:
    """The top seeds get the first round's byes."""
    if tournament.rounds:
        alive = set(survivors(tournament))
        lines = [alive.intersection(each.players) for each in tournament.rounds[-1].pairings]
    else:
        active = set(tournament.active)
        lines = [active & {seed} for seed in bracket_order(1 << (len(tournament.entrants) - 1).bit_length())]
    return [sorted(upper | lower) for upper, lower in zip(lines[::2], lines[1::2], strict=True)]


def _tables(tournament: Tournament, history: History, rng: random.Random) -> list[list[int]]:
    """Byes go to the top seeds among those with the fewest."""
    players = field(tournament)
    sizes = tables.sizes_for(len(players), plans.playable_sizes(tournament.plan, len(tournament.rounds)))
    byes = history.due_a_bye(players[::-1], len(players) - sum(sizes))
    seated = tables.dealt([player for player in players if player not in byes], sizes)
    return tables.mixed(seated, history.met, rng) + [[player] for player in byes]
