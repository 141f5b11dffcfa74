"""Turn order and standings."""

import math
from collections.abc import Container, Sequence


def next_seat(seat: int, players: int, out: Container[int] = ()) -> int:
    """The next seat clockwise that is not `out`; the same seat if all the others are."""
    following = ((seat + offset) % players for offset in range(1, players))
    return next((each for each in following if each not in out), seat)


def others(seat: int, players: int) -> list[int]:
    """Everyone else, clockwise from the next seat."""
    return [(seat + offset) % players for offset in range(1, players)]


def leaders(scores: Sequence[float]) -> tuple[int, ...]:
    best = max(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == best)


def win_chance(values: Sequence[float], seat: int, scale: float) -> float:
    """For `evaluate`: a seat's share of the win, when a lead of `scale` makes it about 3 times as likely."""
    best = max(values)
    odds = [math.exp((worth - best) / scale) for worth in values]
    return odds[seat] / sum(odds)
