"""Compares what a seat played with what the computer would have, knowing no more than the seat did.

Both are played on from the seat's view, on the same imagined secrets and the same fresh dice. The real
secrets and rolls are never looked at, so luck can neither make a mistake nor excuse one.
"""

import math
from random import Random
from statistics import fmean, stdev
from typing import Generic, NamedTuple

from msgspec import Struct

from rules.ai.chance_model import estimate
from rules.ai.effort import Budget
from rules.ai.lookahead import continuation
from rules.chance import NO_CHANCE
from rules.game import S
from rules.match import Match
from rules.review.choices import Choice, drafted
from rules.step import Step

_SHARE_FOR_THE_BETTER_TURN = 0.4
_QUICK_POSITIONS = 12
_MOST_RUNS = 16
_LEAST_SAMPLES, _MOST_SAMPLES = 2, 96
_SAMPLES_TO_BE_SURE = 8
_STANDARD_ERRORS = 2.5


class Mistake(Struct, frozen=True):
    position: int
    """The log position that the seat chose in."""
    turn: int
    seat: int
    played: tuple[Step, ...]
    better: tuple[Step, ...]
    chance_played: float
    chance_better: float
    margin: float = 0
    """How much of the loss could be an accident of the sampled dice and secrets."""

    @property
    def loss(self) -> float:
        return self.chance_better - self.chance_played


class _Rollout(NamedTuple):
    chances: list[float]
    """The seat's, as each turn ends."""
    met_luck: bool


def judge(match: Match[S], choice: Choice[S], budget: Budget, seed: int = 0) -> Mistake | None:
    """The choice as a mistake, however small; None if the computer finds nothing better."""
    game, seat, chance = match.game, choice.seat, Random(seed)
    view = game.view(choice.state, seat)
    believed = game.imagine(view, seat, chance)
    line = drafted(match, believed, seat, choice.steps)
    if line is None or game.is_standard(line.steps):
        return None
    better = continuation(game, believed, seat, budget.part(_SHARE_FOR_THE_BETTER_TURN), chance)
    is_same_end = not better.final and not line.final and better.state == line.preview.state
    if is_same_end or better.steps == line.steps:
        return None
    comparison = _Comparison(match, view, seat, (line.steps, better.steps), budget, seed)
    played, best, margin = comparison.without_luck() or comparison.sampled()
    if best <= played:
        return None
    return Mistake(choice.position, game.turn(view), seat, line.steps, better.steps, played, best, margin)


class _Comparison(Generic[S]):
    """Each method gives the chance after the played steps, that after the better ones, and the margin."""

    def __init__(
        self,
        match: Match[S],
        view: S,
        seat: int,
        candidates: tuple[tuple[Step, ...], tuple[Step, ...]],
        budget: Budget,
        seed: int,
    ) -> None:
        self.game, self.players, self.view, self.seat = match.game, match.players, view, seat
        self.candidates, self.budget, self.seed = candidates, budget, seed

    def without_luck(self) -> tuple[float, float, float] | None:
        """None if luck or a secret comes into it.

        A trade looks like a loss halfway through, so the gap is measured both before and after the seat's
        next turn, and the smaller counts.
        """
        game, turns = self.game, self.players + 1
        if game.view(self.view, None) != self.view or game.imagine(self.view, None, Random(0)) != self.view:
            return None
        positions = max(_QUICK_POSITIONS, self.budget.positions / (2 * self.players))
        if any(self._rollout(steps, 0, 2, _QUICK_POSITIONS).met_luck for steps in self.candidates):
            return None
        played, better = (self._rollout(steps, 0, turns, positions) for steps in self.candidates)
        horizons = (-2, -1) if not played.met_luck and not better.met_luck else (1,)
        at = min(horizons, key=lambda at: better.chances[at] - played.chances[at])
        return played.chances[at], better.chances[at], 0

    def sampled(self) -> tuple[float, float, float]:
        pairs: list[list[float]] = []
        while len(pairs) < _LEAST_SAMPLES or (len(pairs) < _MOST_SAMPLES and self.budget.allows()):
            rollouts = (self._rollout(steps, len(pairs), 2, _QUICK_POSITIONS) for steps in self.candidates)
            pairs.append([each.chances[-1] for each in rollouts])
        played, better = map(fmean, zip(*pairs, strict=True))
        error = stdev(second - first for first, second in pairs) / math.sqrt(len(pairs))
        return played, better, _STANDARD_ERRORS * error if len(pairs) >= _SAMPLES_TO_BE_SURE else 1

    def _rollout(self, steps: tuple[Step, ...], number: int, turns: int, positions: float) -> _Rollout:
        """The steps, and then the computer's for every seat, until that many turns have ended."""
        game, seat, first = self.game, self.seat, self.game.turn(self.view)
        dice, thought = Random(f"dice {self.seed} {number}"), Random(f"thought {self.seed} {number}")
        state, met_luck, chances = game.imagine(self.view, seat, dice), False, list[float]()
        for _ in range(_MOST_RUNS):
            for step in steps:
                is_final = game.final(game.view(state, seat), seat, step)
                state = game.apply(state, seat, step, dice if is_final else NO_CHANCE)[0]
                met_luck = met_luck or is_final
            self.budget.charge(len(steps))
            up = game.to_act(state)
            if not up or game.turn(state) >= first + turns:
                break
            chances += [self._chance(state)] * (game.turn(state) - first - len(chances))
            seat = up[0]
            own = Budget("hard", positions=positions)
            steps = continuation(game, state, seat, own, thought).steps
            self.budget.charge(positions - own.positions)
        return _Rollout(chances + [self._chance(state)] * (turns - len(chances)), met_luck)

    def _chance(self, state: S) -> float:
        return estimate(self.game, self.players, state)[self.seat]
