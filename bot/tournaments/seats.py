"""Who sits where, so that over a tournament everyone has each seat about as often."""

from collections.abc import Sequence

from bot.tournaments.history import History
from bot.tournaments.matching import cheapest_pairs

_UNFAIR = 10**6
MOST_AHEAD = 2
"""How many more times a player may have had one seat than another."""


def is_unfair(past: Sequence[int], seat: int, size: int) -> bool:
    """Whether it would be their third time running in the seat, or put it too far ahead of another."""
    lead = past.count(seat) + 1 - min(past.count(other) for other in range(size) if other != seat)
    return list(past[-2:]) == [seat, seat] or lead > MOST_AHEAD


def cost(past: Sequence[int], seat: int, size: int) -> int:
    """Lowest for the seat that they have had least, and then for one that they did not have last."""
    total = 2 * past.count(seat) + (1 if past and past[-1] == seat else 0)
    if list(past[-2:]) == [seat, seat]:
        total += _UNFAIR
    return total + (_UNFAIR if is_unfair(past, seat, size) else 0)


def seated(players: Sequence[int], history: History) -> tuple[int, ...]:
    """The players in seat order. Where nothing speaks against it, that is the order given."""
    size = len(players)
    costs = {
        (seat, size + at): (size + 1) * cost(history.seats[player], seat, size) + (seat != at)
        for at, player in enumerate(players)
        for seat in range(size)
    }
    return tuple(players[at - size] for _, at in cheapest_pairs(2 * size, costs))
