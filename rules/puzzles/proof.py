"""Proves that a turn meets a puzzle's goal, by trying every reply. No evaluation is trusted."""

import heapq
from collections.abc import Iterator
from itertools import count
from typing import Generic, Literal, NamedTuple

from msgspec import Struct

from rules.ai.runs import turn_continues
from rules.chance import NO_CHANCE
from rules.game import Game, S
from rules.step import Step


class Goal(Struct, frozen=True, array_like=True):
    kind: Literal["win", "gain", "defend"]
    turns: int
    """How many turns it looks at: the solver's, then the reply, and so on."""
    amount: int = 0
    """For a gain, the least `material`. Winning the game always does as well."""


WIN_NOW, WIN_NEXT_TURN, DEFEND = Goal("win", 1), Goal("win", 3), Goal("defend", 2)


class Turn(NamedTuple, Generic[S]):
    steps: tuple[Step, ...]
    state: S


class UnprovableError(Exception):
    """The proof needs more positions than it may look at, or depends on luck or a secret."""


class Prover(Generic[S]):
    """For the seat that is up in `start`. All its calls together look at `positions` at most."""

    def __init__(self, game: Game[S], start: S, goal: Goal, positions: int) -> None:
        self.game, self.start, self.goal, self.positions = game, start, goal, positions
        self.seat = game.to_act(start)[0]
        self._material_at_start = game.material(start, self.seat)
        self._known: dict[tuple[S, int], bool] = {}

    def solutions(self) -> Iterator[Turn[S]]:
        """The turns that meet the goal, one for each position that they lead to."""
        return (turn for turn in self.turns(self.start) if self.is_met_after(turn.state))

    def is_met_after(self, state: S) -> bool:
        """Whether the goal is sure to be met, once the solver's turn has led to `state`."""
        return self._holds(state, self.goal.turns - 1)

    def gained(self, state: S) -> int:
        """The solver's `material` in `state`, less that at the start."""
        return self.game.material(state, self.seat) - self._material_at_start

    def refutation(self, state: S) -> tuple[Step, ...]:
        """The reply that defeats a turn which led to `state`; empty if it fails without one."""
        left = self.goal.turns - 1
        if not left or not self.game.to_act(state):
            return ()
        replies = self._candidates(state, left)
        return next((turn.steps for turn in replies if not self._holds(turn.state, left - 1)), ())

    def turns(self, state: S) -> Iterator[Turn[S]]:
        """Every way to finish the turn. Steps that gain material are followed first, then the fewest."""
        game, seat = self.game, self._mover(state)
        seen, order = {state}, count(1)
        waiting: list[tuple[int, int, tuple[Step, ...], S]] = [(0, 0, (), state)]
        while waiting:
            *_, steps, before = heapq.heappop(waiting)
            for step in game.steps(before, seat):
                self._count_position()
                if game.final(before, seat, step):
                    raise UnprovableError
                after = game.apply(before, seat, step, NO_CHANCE)[0]
                if after in seen:
                    continue
                seen.add(after)
                if turn_continues(game, state, after, seat):
                    heapq.heappush(waiting, (-game.material(after, seat), next(order), (*steps, step), after))
                else:
                    yield Turn((*steps, step), after)

    def winning_turn(self) -> Turn[S] | None:
        """A turn that wins at once."""
        return next((turn for turn in self._candidates(self.start, 1) if self._has_won(turn.state)), None)

    def _holds(self, state: S, left: int) -> bool:
        """Whether the goal is met, whatever the rivals do in the turns that are left."""
        game, kind = self.game, self.goal.kind
        if outcome := game.outcome(state):
            drawn = not outcome.winners and not outcome.all_lose
            return self._has_won(state) or (kind == "defend" and drawn)
        if not left:
            return self.gained(state) >= self.goal.amount if kind == "gain" else kind == "defend"
        if (state, left) not in self._known:
            results = (self._holds(turn.state, left - 1) for turn in self._candidates(state, left))
            self._known[state, left] = any(results) if self._mover(state) == self.seat else all(results)
        return self._known[state, left]

    def _candidates(self, state: S, left: int) -> Iterator[Turn[S]]:
        """In the last turn of a win or a defence only winning matters, which a game may know exactly."""
        game, seat = self.game, self._mover(state)
        steps = game.winning_turn(state, seat) if left == 1 and self.goal.kind != "gain" else None
        if steps is None:
            yield from self.turns(state)
        elif steps:
            for step in steps:
                state = game.apply(state, seat, step, NO_CHANCE)[0]
            yield Turn(tuple(steps), state)

    def _has_won(self, state: S) -> bool:
        outcome = self.game.outcome(state)
        return outcome is not None and outcome.winners == (self.seat,)

    def _mover(self, state: S) -> int:
        up = self.game.to_act(state)
        if len(up) != 1 or self.game.view(state, None) != state:
            raise UnprovableError
        return up[0]

    def _count_position(self) -> None:
        self.positions -= 1
        if self.positions < 0:
            raise UnprovableError
