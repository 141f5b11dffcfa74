"""Looking ahead where nothing is left to luck: alpha-beta over each seat's most promising runs."""

import math
from collections.abc import Iterator
from typing import Generic, NamedTuple

from rules.ai.runs import LOST, WON, Run, Scout, best_first
from rules.game import S

_HASTE = 0.001
"""What each run to spare adds to a win, so that wins are hurried and losses put off."""


class Round(NamedTuple):
    depth: int
    """How many runs it looks past the seat's own."""
    candidates: int
    replies: int
    beam: int
    """For listing the first replies. Later ones are listed greedily."""


_ROUNDS = (
    Round(1, 6, 1, 1),
    Round(1, 24, 1, 1),
    Round(1, 12, 1, 3),
    Round(2, 10, 4, 3),
    Round(2, 6, 4, 9),
    Round(3, 8, 4, 9),
    Round(3, 6, 5, 81),
    Round(4, 6, 5, 81),
    Round(5, 6, 4, 81),
    Round(6, 5, 4, 81),
)


class Minimax(Generic[S]):
    """A lone rival plays whatever is worst for the seat. In a crowd, each plays what suits itself."""

    def __init__(self, scout: Scout[S], seat: int) -> None:
        self.scout, self.seat = scout, seat

    def rankings(self, runs: list[Run[S]]) -> Iterator[list[Run[S]]]:
        """Ever better rankings. Each round starts with the best so far, so part of one is sound too."""
        for each in _ROUNDS:
            looked: list[Run[S]] = []
            waiting, best = runs, -math.inf
            while waiting and (len(looked) < each.candidates or best <= LOST):
                run, waiting = waiting[0], waiting[1:]
                worth = self._worth(run.state, each, each.depth, best, math.inf)
                looked, best = best_first([*looked, run._replace(worth=worth)]), max(best, worth)
                yield looked if best > LOST or not waiting else waiting
                if best >= WON:
                    return
            runs = [run for run in looked if run.worth > LOST] + waiting
            if len(runs) < 2:
                return

    def _worth(self, state: S, each: Round, depth: int, low: float, high: float) -> float:
        scout, up = self.scout, self.scout.game.to_act(state)
        if len(up) != 1 or not depth:
            worth = scout.worth(state, self.seat)
            return worth + _HASTE * depth * ((worth >= WON) - (worth <= LOST))
        own = up[0] == self.seat
        runs = scout.runs(state, up[0], each.beam if depth == each.depth else 1)
        chooses = depth > 1 and (own or self._is_duel(state, up[0]))
        found = []
        for run in runs[: each.replies if chooses else 1]:
            found.append(self._worth(run.state, each, 0 if run.final else depth - 1, low, high))
            low, high = (max(low, found[-1]), high) if own else (low, min(high, found[-1]))
            if low >= high:
                break
        return max(found) if own else min(found)

    def _is_duel(self, state: S, other: int) -> bool:
        """Whether the two seats' chances are all the chances there are."""
        game = self.scout.game
        both = game.evaluate(state, self.seat) + game.evaluate(state, other)
        return math.isclose(both, 1) and not game.cooperative(state)
