"""The general search: list the seat's runs, look ahead from the best, and pick one as the level would."""

import math
from collections.abc import Iterable, Iterator, Sequence
from statistics import pstdev
from typing import Generic, NamedTuple

from rules.ai.effort import Budget
from rules.ai.minimax import Minimax
from rules.ai.runs import Run, Scout, best_first
from rules.ai.sampling import Sampler
from rules.chance import Chance
from rules.game import Game, S
from rules.step import Step


class Style(NamedTuple):
    positions: float
    """The most that it looks at, however long it may think."""
    beams: tuple[int, ...]
    """The wider beams that it lists runs with, after the greedy one."""
    looks_ahead: bool
    whim: float
    """The noise on each run's worth, in standard deviations of their worths."""


_STYLES = {
    "easy": Style(400, (), looks_ahead=False, whim=1.5),
    "normal": Style(1200, (3,), looks_ahead=True, whim=0.4),
    "hard": Style(math.inf, (3, 9, 27, 81), looks_ahead=True, whim=0),
}
_WORST_WHIM = 0.25
"""No whim gives up more of the chance to win than this."""
_SHARE_BEFORE_MORE_DECISIONS = 0.4
_LONG_GAME, _RESTLESS = 200, 0.3
"""Careful players can block each other for ever, so past this turn, this share of decisions are easy's."""
_BLUFF = 0.5
"""The least whim when several seats choose in secret, where it pays to be hard to predict."""


class Search(Generic[S]):
    def __init__(self, game: Game[S], view: S, seat: int, budget: Budget, chance: Chance) -> None:
        self.game, self.view, self.seat, self.chance = game, view, seat, chance
        restless = game.turn(view) > _LONG_GAME and chance.random() < _RESTLESS
        self.style = _STYLES["easy" if restless else budget.level]
        self.budget = budget.part(1, self.style.positions)
        self.scout = Scout(game, chance)
        self.world = game.imagine(view, seat, chance)
        self.in_the_dark = self.world != view or len(game.to_act(view)) > 1
        self.ranking = self._first_look()
        """The best guess so far."""

    def steps(self) -> Sequence[Step]:
        with self.scout.spending(self.budget):
            self.ranking = self.scout.runs(self.world, self.seat, beam=1)
        if any(map(self._leaves_more_to_decide, self.ranking[:3])):
            self.budget = self.budget.part(_SHARE_BEFORE_MORE_DECISIONS)
        self._follow(self._wider_rankings(), self.budget.part(0.5))
        if self.in_the_dark or any(run.final for run in self.ranking):
            self._sift()
        if self.style.looks_ahead and len(self.ranking) > 1 and not self._is_won():
            self._look_ahead()
        return self._picked().steps

    def _first_look(self) -> list[Run[S]]:
        """Taken however small the budget. A step that leaves the run open must gain, so none circles."""
        runs, now = self.scout.single_steps(self.world, self.seat), self.scout.worth(self.world, self.seat)
        self.budget.charge(len(runs))
        return [run for run in runs if run.closed or run.worth > now] or runs

    def _leaves_more_to_decide(self, run: Run[S]) -> bool:
        """Whether the turn may go on, after a roll or a rival's answer."""
        game = self.game
        end = game.apply(run.state, self.seat, run.steps[-1], self.chance)[0] if run.final else run.state
        return game.turn(end) == game.turn(self.view)

    def _wider_rankings(self) -> Iterator[list[Run[S]]]:
        found = {run.steps: run for run in self.ranking if run.closed}
        for beam in self.style.beams:
            found |= {run.steps: run for run in self.scout.runs(self.world, self.seat, beam)}
            yield best_first(list(found.values()))

    def _sift(self) -> None:
        """A few samples flatter some runs, so the best are judged again on many."""
        sampler = Sampler(self.scout, self.view, self.seat)
        budget = self.budget.part(0.5 if self.style.looks_ahead else 1)
        self._follow(sampler.rankings(self.ranking[:12], turns=0, futures=64, trust=3), budget)

    def _is_won(self) -> bool:
        return self.ranking[0].worth > 1

    def _look_ahead(self) -> None:
        if self.in_the_dark or any(map(self._meets_luck, self.ranking[:6])):
            sampler = Sampler(self.scout, self.view, self.seat)
            self._follow(sampler.rankings(self.ranking[:5], turns=2, futures=200, trust=6), self.budget)
        else:
            runs = [run for run in self.ranking if not run.final]
            self._follow(Minimax(self.scout, self.seat).rankings(runs), self.budget)

    def _meets_luck(self, run: Run[S]) -> bool:
        game, up = self.game, self.game.to_act(run.state)
        if run.final or len(up) != 1:
            return bool(up)
        view = game.view(run.state, up[0])
        return any(game.final(view, up[0], step) for step in game.steps(view, up[0])[:8])

    def _follow(self, rankings: Iterable[list[Run[S]]], budget: Budget) -> None:
        with self.scout.spending(budget):
            for ranking in rankings:
                self.ranking = ranking

    def _picked(self) -> Run[S]:
        best = self.ranking[0]
        whim = max(self.style.whim, _BLUFF * self.scout.is_blind(self.view))
        if not whim or self._is_won():
            return best
        close = [run for run in self.ranking if run.worth >= best.worth - _WORST_WHIM]
        noise = whim * pstdev(run.worth for run in close)
        return max(close, key=lambda run: self.chance.gauss(run.worth, noise))
