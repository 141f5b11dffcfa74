"""Tables for three or more, with as few repeated meetings as a bounded search can find."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, islice

Meetings = Sequence[Counter[int]]
"""By player, how often they have met each other player."""

EFFORT = 40_000
"""The most swaps that one search weighs."""
_REST = 3
"""For how many swaps a player who has been moved stays put, so that the search does not go in circles."""


def sizes_for(players: int, playable: Sequence[int]) -> list[int]:
    """Tables of the largest size or one fewer that seat the most people. The rest get byes."""
    full = playable[-1]
    if players < full:
        return [size for size in playable if size <= players][-1:]
    for seated in range(players, 0, -1):
        tables = math.ceil(seated / full)
        short = tables * full - seated
        if short == 0 or (short <= tables and full - 1 in playable):
            return [full] * (tables - short) + [full - 1] * short
    return []


def in_order(players: Sequence[int], sizes: Sequence[int]) -> list[list[int]]:
    """The first players at the first table, and so on."""
    rest = iter(players)
    return [list(islice(rest, size)) for size in sizes]


def dealt(players: Sequence[int], sizes: Sequence[int]) -> list[list[int]]:
    """Dealt out to and fro, so that the first players are at different tables."""
    tables: list[list[int]] = [[] for _ in sizes]
    rest, order = iter(players), list(range(len(sizes)))
    for _ in range(max(sizes, default=0)):
        for at in order:
            if len(tables[at]) < sizes[at]:
                tables[at].append(next(rest))
        order.reverse()
    return tables


def repeats(tables: Sequence[Sequence[int]], met: Meetings) -> int:
    """The earlier meetings between people who now share a table."""
    return sum(met[a][b] for table in tables for a, b in combinations(table, 2))


def mixed(
    start: Sequence[Sequence[int]], met: Meetings, rng: random.Random, effort: int = EFFORT
) -> list[list[int]]:
    """The tables after swaps that part those who have met. People stay as near their own table as can be.

    It is a tabu search: it makes the best swap even when that is no gain, and keeps the best tables seen.
    """
    tables = [list(table) for table in start]
    home = {player: at for at, table in enumerate(tables) for player in table}
    where, moved_at = dict(home), dict.fromkeys(home, -_REST - 1)
    best, fewest = [list(table) for table in tables], repeats(tables, met)
    current = fewest

    def known(player: int, at: int) -> int:
        return sum(met[player].get(other, 0) for other in tables[at])

    for step in range(effort // max(len(home), 1) if len(tables) > 1 else 0):
        if not fewest:
            break
        own = {player: known(player, at) for player, at in where.items()}
        a = rng.choice([player for player in own if own[player]])
        at_each = [known(a, at) for at in range(len(tables))]
        swaps = [
            (
                at_each[at] + known(b, where[a]) - 2 * met[a].get(b, 0) - own[a] - own[b],
                abs(at - home[a]) + abs(where[a] - home[b]),
                rng.random(),
                b,
            )
            for b, at in where.items()
            if at != where[a] and step - moved_at[b] > _REST
        ]
        if not swaps or (swap := min(swaps))[0] > rng.choice((0, 0, 0, 1)):
            continue
        change, b = swap[0], swap[-1]
        table_a, table_b = tables[where[a]], tables[where[b]]
        table_a[table_a.index(a)], table_b[table_b.index(b)] = b, a
        where[a], where[b] = where[b], where[a]
        moved_at[a] = moved_at[b] = step
        current += change
        if current < fewest:
            best, fewest = [list(table) for table in tables], current
    return best
