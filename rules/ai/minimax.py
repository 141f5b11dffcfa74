"""For positions without chance or secrets: iterative alpha-beta search over each seat's best runs."""

import math
from collections.abc import Iterator
from itertools import count
from typing import Generic, NamedTuple

from rules.ai.runs import LOST, WON, Run, Simulator, best_first
from rules.game import S

_DEPTH_BONUS = 0.001
"""What each unused level of depth adds to a win, so that quick wins and slow losses are preferred."""
_DEEPEST = 30


class Iteration(NamedTuple):
    depth: int
    """How many runs it looks past the seat's own."""
    candidates: int
    replies: int
    beam: int
    """For listing the first replies. Later ones are listed greedily."""


_ITERATIONS = (
    Iteration(1, 6, 1, 1),
    Iteration(1, 24, 1, 1),
    Iteration(1, 12, 1, 3),
    Iteration(2, 10, 4, 3),
    Iteration(2, 6, 4, 9),
    Iteration(3, 8, 4, 9),
    Iteration(3, 6, 5, 81),
    Iteration(4, 6, 5, 81),
    Iteration(5, 6, 4, 81),
    Iteration(6, 5, 4, 81),
)


def _iterations(endless: bool) -> Iterator[Iteration]:
    yield from _ITERATIONS
    if endless:
        yield from (Iteration(min(6 + more // 2, _DEEPEST), 6 + 2 * more, 4 + more, 81) for more in count(1))


class Minimax(Generic[S]):
    """A single rival plays what is worst for the seat. Of several rivals, each plays its own best run."""

    def __init__(self, simulator: Simulator[S], seat: int) -> None:
        self.simulator, self.seat = simulator, seat

    def rankings(self, runs: list[Run[S]], *, endless: bool = False) -> Iterator[list[Run[S]]]:
        """Improving rankings. An iteration starts with the best run so far, so it may be cut short.

        With `endless`, they go on getting deeper and wider until the choice is certain.
        """
        for each in _iterations(endless):
            if each not in _ITERATIONS:
                self.simulator.charge_position()  # Runs that all end the game would cost nothing.
            looked: list[Run[S]] = []
            waiting, best = runs, -math.inf
            while waiting and (len(looked) < each.candidates or best <= LOST):
                run, waiting = waiting[0], waiting[1:]
                value = self._value(run.state, each, each.depth, best, math.inf)
                looked, best = best_first([*looked, run._replace(value=value)]), max(best, value)
                yield looked if best > LOST or not waiting else waiting
                if best >= WON:
                    return
            runs = [run for run in looked if run.value > LOST] + waiting
            if len(runs) < 2:
                return

    def _value(self, state: S, each: Iteration, depth: int, low: float, high: float) -> float:
        simulator, up = self.simulator, self.simulator.game.to_act(state)
        if len(up) != 1 or not depth:
            value = simulator.value(state, self.seat)
            if value >= WON:
                return value + _DEPTH_BONUS * depth
            return value - _DEPTH_BONUS * depth if value <= LOST else value
        own = up[0] == self.seat
        runs = simulator.runs(state, up[0], each.beam if depth == each.depth else 1)
        chooses = depth > 1 and (own or self._is_zero_sum(state, up[0]))
        found = []
        for run in runs[: each.replies if chooses else 1]:
            found.append(self._value(run.state, each, 0 if run.final else depth - 1, low, high))
            low, high = (max(low, found[-1]), high) if own else (low, min(high, found[-1]))
            if low >= high:
                break
        return max(found) if own else min(found)

    def _is_zero_sum(self, state: S, other: int) -> bool:
        """Whether the two seats' chances to win add up to 1."""
        game = self.simulator.game
        both = game.evaluate(state, self.seat) + game.evaluate(state, other)
        return math.isclose(both, 1) and not game.cooperative(state)
