"""For a game's own search: stopping when the effort is spent, and deepening until then."""

import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar

from rules.game import Effort

T = TypeVar("T")

WIN = 100_000
"""A search's value for a won game. It adds the depth that is left, so that quick wins come first."""


class OutOfTimeError(Exception):
    """Unwinds a search whose effort is spent."""


def ticker(effort: Effort, nodes_a_position: int = 1) -> Callable[[], None]:
    """A function to call at every node. Cheap nodes are counted several to a position."""
    nodes = 0

    def tick() -> None:
        nonlocal nodes
        nodes += 1
        if not nodes % nodes_a_position and not effort.allows():
            raise OutOfTimeError

    return tick


def deepened(moves: list[T], depths: Iterable[int], value: Callable[[T, int, float], float]) -> T:
    """The best move by iterative deepening, until time is up or the choice is certain.

    `value(move, depth, floor)` has to be exact only above `floor`. `moves` is left with the best first.
    """
    with suppress(OutOfTimeError):
        for depth in depths:
            best, playable = -math.inf, 0
            for index, move in enumerate(list(moves)):
                found = value(move, depth, best)
                playable += found > -WIN / 2
                if found > best:
                    best = found
                    moves.insert(0, moves.pop(index))
            if best > WIN / 2 or playable < 2:
                break
    return moves[0]
