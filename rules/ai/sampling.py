"""For positions with chance or secrets: Monte Carlo rollouts, with the same dice for every candidate."""

import math
from collections.abc import Iterator
from statistics import fmean
from typing import Generic

from rules.ai.runs import Run, Simulator, best_first
from rules.chance import Chance
from rules.game import S

_MOST_RUNS_IN_A_ROLLOUT = 12
_STANDARD_ERRORS = 2.5
"""A candidate is dropped once it trails the best by this many standard errors."""


class Sampler(Generic[S]):
    def __init__(self, simulator: Simulator[S], view: S, seat: int) -> None:
        self.simulator, self.game, self.view, self.seat = simulator, simulator.game, view, seat

    def rankings(
        self, runs: list[Run[S]], turns: int, rollouts: int, prior_weight: float
    ) -> Iterator[list[Run[S]]]:
        """Improving rankings. A run's earlier value counts as `prior_weight` rollouts of `turns` turns."""
        results: list[tuple[Run[S], list[float]]] = [(run, []) for run in runs]

        def mean(result: tuple[Run[S], list[float]]) -> float:
            run, values = result
            return (prior_weight * run.value + sum(values)) / (prior_weight + len(values))

        for number in range(1, rollouts + 1):
            for run, values in results:
                values.append(self._rollout(run, number + 1000 * turns, turns))
            results.sort(key=mean, reverse=True)
            yield best_first([result[0]._replace(value=mean(result)) for result in results])
            if number >= 8 and number % 4 == 0:
                leader = results[0][1]
                results[1:] = [result for result in results[1:] if not _trails(result[1], leader)]
                if len(results) == 1:
                    return

    def _rollout(self, run: Run[S], number: int, turns: int) -> float:
        """The seat's value once that many turns have ended, if everyone plays what looks best."""
        simulator, game, chance = self.simulator, self.game, self.simulator.seeded_chance(number)
        state = self._played(game.imagine(self.view, self.seat, chance), self.seat, run, chance)
        horizon = game.turn(self.view) + turns
        for _ in range(_MOST_RUNS_IN_A_ROLLOUT if turns else 0):
            up = game.to_act(state)
            if not up or game.turn(state) >= horizon:
                break
            seat = up[0] if len(up) == 1 else chance.choice(up)
            steps = simulator.steps(state, seat)
            if len(steps) == 1 or simulator.is_simultaneous_secret(state):
                state = simulator.after(state, seat, chance.choice(steps), chance)
            else:
                believed = game.imagine(game.view(state, seat), seat, simulator.seeded_chance(-number))
                state = self._played(state, seat, simulator.runs(believed, seat, beam=1)[0], chance)
        return simulator.value(state, self.seat)

    def _played(self, state: S, seat: int, run: Run[S], chance: Chance) -> S:
        if self.game.info.secrets:
            for step in run.steps:
                state = self.simulator.after(state, seat, step, chance)
            return state
        return self.simulator.after(run.state, seat, run.steps[-1], chance) if run.final else run.state


def _trails(values: list[float], leader: list[float]) -> bool:
    gaps = [ahead - behind for ahead, behind in zip(leader, values, strict=True)]
    gap = fmean(gaps)
    error = math.sqrt(sum((each - gap) ** 2 for each in gaps)) / (len(gaps) - 1)
    return gap >= _STANDARD_ERRORS * error
