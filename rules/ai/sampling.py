"""Looking ahead through dice and secrets: every candidate is played out in the same imagined futures."""

import math
from collections.abc import Iterator
from statistics import fmean
from typing import Generic

from rules.ai.runs import Run, Scout, best_first
from rules.chance import Chance
from rules.game import S

_LONGEST_FUTURE = 12
"""In runs."""
_SURE = 2.5
"""A candidate is dropped once it trails the best by this many standard errors."""


class Sampler(Generic[S]):
    def __init__(self, scout: Scout[S], view: S, seat: int) -> None:
        self.scout, self.game, self.view, self.seat = scout, scout.game, view, seat

    def rankings(self, runs: list[Run[S]], turns: int, futures: int, trust: float) -> Iterator[list[Run[S]]]:
        """Ever better rankings, by futures of so many turns. A run's old worth counts as `trust` futures."""
        results: list[tuple[Run[S], list[float]]] = [(run, []) for run in runs]

        def mean(result: tuple[Run[S], list[float]]) -> float:
            run, worths = result
            return (trust * run.worth + sum(worths)) / (trust + len(worths))

        for number in range(1, futures + 1):
            for run, worths in results:
                worths.append(self._future(run, number + 1000 * turns, turns))
            results.sort(key=mean, reverse=True)
            yield best_first([result[0]._replace(worth=mean(result)) for result in results])
            if number >= 8 and number % 4 == 0:
                leader = results[0][1]
                results[1:] = [result for result in results[1:] if not _trails(result[1], leader)]
                if len(results) == 1:
                    return

    def _future(self, run: Run[S], number: int, turns: int) -> float:
        """The seat's worth once that many turns have ended, if everyone plays what looks best."""
        scout, game, luck = self.scout, self.game, self.scout.luck(number)
        state = self._played(game.imagine(self.view, self.seat, luck), self.seat, run, luck)
        horizon = game.turn(self.view) + turns
        for _ in range(_LONGEST_FUTURE if turns else 0):
            up = game.to_act(state)
            if not up or game.turn(state) >= horizon:
                break
            seat = up[0] if len(up) == 1 else luck.choice(up)
            steps = scout.steps(state, seat)
            if len(steps) == 1 or scout.is_blind(state):
                state = scout.after(state, seat, luck.choice(steps), luck)
            else:
                believed = game.imagine(game.view(state, seat), seat, scout.luck(-number))
                state = self._played(state, seat, scout.runs(believed, seat, beam=1)[0], luck)
        return scout.worth(state, self.seat)

    def _played(self, state: S, seat: int, run: Run[S], luck: Chance) -> S:
        if self.game.info.secrets:
            for step in run.steps:
                state = self.scout.after(state, seat, step, luck)
            return state
        return self.scout.after(run.state, seat, run.steps[-1], luck) if run.final else run.state


def _trails(worths: list[float], leader: list[float]) -> bool:
    gaps = [ahead - behind for ahead, behind in zip(leader, worths, strict=True)]
    gap = fmean(gaps)
    error = math.sqrt(sum((each - gap) ** 2 for each in gaps)) / (len(gaps) - 1)
    return gap >= _SURE * error
