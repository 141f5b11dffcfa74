"""The general search: list the seat's runs, look ahead from the best, and pick one as the level would."""

import math
from collections.abc import Iterable, Iterator, Sequence
from statistics import pstdev
from typing import Generic, NamedTuple

from rules.ai.effort import Budget
from rules.ai.minimax import Minimax
from rules.ai.runs import Run, Simulator, best_first
from rules.ai.sampling import Sampler
from rules.chance import Chance
from rules.game import Game, S
from rules.step import Step


class LevelSettings(NamedTuple):
    positions: float
    """The most that it looks at, however long it may think."""
    beams: tuple[int, ...]
    """The wider beams that it lists runs with, after the greedy one."""
    looks_ahead: bool
    randomness: float
    """The noise on each run's value, in standard deviations of their values."""
    uses_all_time: bool = False


_SETTINGS = {
    "easy": LevelSettings(400, (), looks_ahead=False, randomness=1.5),
    "normal": LevelSettings(1200, (3,), looks_ahead=True, randomness=0.4),
    "hard": LevelSettings(math.inf, (3, 9, 27, 81), looks_ahead=True, randomness=0),
    "expert": LevelSettings(math.inf, (3, 9, 27, 81), looks_ahead=True, randomness=0, uses_all_time=True),
}
_MOST_RANDOM_LOSS = 0.25
"""A random pick never gives up more of the chance to win than this."""
_SHARE_BEFORE_MORE_DECISIONS = 0.4
_MOST_ROLLOUTS = 5000
_LONG_GAME, _EASY_SHARE_IN_LONG_GAME = 200, 0.3
"""Careful players can block each other for ever, so past this turn, this share of decisions are easy's."""
_LEAST_RANDOMNESS_IN_SECRET = 0.5
"""The least randomness when several seats choose in secret, where it pays to be hard to predict."""


class Search(Generic[S]):
    def __init__(self, game: Game[S], view: S, seat: int, budget: Budget, chance: Chance) -> None:
        self.game, self.view, self.seat, self.chance = game, view, seat, chance
        plays_easy = game.turn(view) > _LONG_GAME and chance.random() < _EASY_SHARE_IN_LONG_GAME
        self.settings = _SETTINGS["easy" if plays_easy else budget.level]
        self.budget = budget.part(1, self.settings.positions)
        self.simulator = Simulator(game, chance)
        self.state = game.imagine(view, seat, chance)
        self.has_hidden_information = self.state != view or len(game.to_act(view)) > 1
        self.ranking = self._one_step_ranking()
        """The best guess so far."""

    def steps(self) -> Sequence[Step]:
        with self.simulator.spending(self.budget):
            self.ranking = self.simulator.runs(self.state, self.seat, beam=1)
        if any(map(self._leaves_more_to_decide, self.ranking[:3])):
            self.budget = self.budget.part(_SHARE_BEFORE_MORE_DECISIONS)
        self._adopt(self._wider_rankings(), self.budget.part(0.5))
        if self.has_hidden_information or any(run.final for run in self.ranking):
            self._resample_best()
        if self.settings.looks_ahead and len(self.ranking) > 1 and not self._is_won():
            self._look_ahead()
        return self._picked().steps

    def _one_step_ranking(self) -> list[Run[S]]:
        """Made on any budget. A step that leaves the run open must gain, so that play cannot loop."""
        runs, now = (
            self.simulator.single_steps(self.state, self.seat),
            self.simulator.value(self.state, self.seat),
        )
        self.budget.charge(len(runs))
        return [run for run in runs if run.closed or run.value > now] or runs

    def _leaves_more_to_decide(self, run: Run[S]) -> bool:
        """Whether the turn may go on, after a roll or a rival's answer."""
        game = self.game
        end = game.apply(run.state, self.seat, run.steps[-1], self.chance)[0] if run.final else run.state
        return game.turn(end) == game.turn(self.view)

    def _wider_rankings(self) -> Iterator[list[Run[S]]]:
        found = {run.steps: run for run in self.ranking if run.closed}
        for beam in self.settings.beams:
            found |= {run.steps: run for run in self.simulator.runs(self.state, self.seat, beam)}
            yield best_first(list(found.values()))

    def _resample_best(self) -> None:
        """A few samples overrate some runs, so the best are judged again on many."""
        sampler = Sampler(self.simulator, self.view, self.seat)
        budget = self.budget.part(0.5 if self.settings.looks_ahead else 1)
        self._adopt(sampler.rankings(self.ranking[:12], turns=0, rollouts=64, prior_weight=3), budget)

    def _is_won(self) -> bool:
        return self.ranking[0].value > 1

    def _look_ahead(self) -> None:
        if self.has_hidden_information or any(map(self._leads_to_chance, self.ranking[:6])):
            sampler = Sampler(self.simulator, self.view, self.seat)
            candidates, rollouts = (8, _MOST_ROLLOUTS) if self.settings.uses_all_time else (5, 200)
            rankings = sampler.rankings(self.ranking[:candidates], turns=2, rollouts=rollouts, prior_weight=6)
        else:
            runs = [run for run in self.ranking if not run.final]
            rankings = Minimax(self.simulator, self.seat).rankings(runs, endless=self.settings.uses_all_time)
        self._adopt(rankings, self.budget)

    def _leads_to_chance(self, run: Run[S]) -> bool:
        game, up = self.game, self.game.to_act(run.state)
        if run.final or len(up) != 1:
            return bool(up)
        view = game.view(run.state, up[0])
        return any(game.final(view, up[0], step) for step in game.steps(view, up[0])[:8])

    def _adopt(self, rankings: Iterable[list[Run[S]]], budget: Budget) -> None:
        with self.simulator.spending(budget):
            for ranking in rankings:
                self.ranking = ranking

    def _picked(self) -> Run[S]:
        best, hidden = self.ranking[0], self.simulator.is_simultaneous_secret(self.view)
        randomness = max(self.settings.randomness, _LEAST_RANDOMNESS_IN_SECRET if hidden else 0)
        if not randomness or self._is_won():
            return best
        close = [run for run in self.ranking if run.value >= best.value - _MOST_RANDOM_LOSS]
        noise = randomness * pstdev(run.value for run in close)
        return max(close, key=lambda run: self.chance.gauss(run.value, noise))
