"""The search of the hard and expert levels: a Monte Carlo tree over whole turns."""

import math
from typing import NamedTuple

from rules.chance import Chance
from rules.game import Effort
from rules.games.growth_medium import turn
from rules.games.growth_medium.state import GROW_AT_THE_FRONT, Move, State
from rules.games.growth_medium.strategy.policy import Policy
from rules.kit.tree_search import Chances, TreeSearch
from rules.kit.tuples import put
from rules.step import END, Step

_CIRCLE, _TURNS_OF_GROWTH, _SCALE = 1.0, 2.0, 14.0
_PLACING_TURNS = 2


class Position(NamedTuple):
    chips: tuple[int, ...]
    """After the growth of the seat that is up, whose chips count up from 0 and its rival's down."""
    ready: tuple[int, ...]
    turn: int
    result: Chances | None = None


def best_turn(state: State, effort: Effort, chance: Chance) -> list[Step]:
    if state.phase == "grow":
        return [GROW_AT_THE_FRONT]
    chips = tuple(
        n if holder == state.up else -n for n, holder in zip(state.chips, state.holder, strict=True)
    )
    ready = tuple(n - arrived for n, arrived in zip(chips, state.arrived, strict=True))
    moves = _Search(state, effort, chance).best_turn(Position(chips, ready, state.turn))
    names = state.board.names
    if state.phase == "infect":
        return [("place", names[moves[0][1]])]
    steps: list[Step] = []
    for start, end, count in moves:
        steps.append((names[start], names[end], str(count)))
        state = turn.moved(state, start, end, count)[0]
        if state.phase == "over":
            return steps
    return [*steps, END]


class _Search(TreeSearch[Position, list[Move]]):
    def __init__(self, state: State, effort: Effort, chance: Chance) -> None:
        super().__init__(effort)
        self.chance, self.policy = chance, Policy(state.board, chance)
        self.starts = state.board.starts
        self.last_turn = state.turn + 2 * state.rounds_to_limit - 1 - state.up

    def up(self, position: Position) -> int:
        return (position.turn - 1) % 2

    def offer(self, position: Position, earlier: int) -> tuple[list[Move], Position]:
        if position.turn > _PLACING_TURNS:
            moves, chips = self.policy.turn(position.chips, position.ready, all_out=earlier == 1)
        else:
            start = self.chance.choice([at for at in self.starts if not position.chips[at]])
            moves, chips = [(start, start, 1)], list(put(position.chips, start, 1))
        after = tuple(self.policy.handed_over(chips))
        return moves, Position(after, after, position.turn + 1, self._ending(position, chips))

    def result(self, position: Position) -> Chances | None:
        return position.result

    def guess(self, position: Position) -> Chances:
        """The next growth of the seat that waits is counted already."""
        lead = 0.0
        for n, rate, growth in zip(position.chips, self.policy.rates, self.policy.growth, strict=True):
            income = _CIRCLE + _TURNS_OF_GROWTH * rate if rate else 0
            if n > 0:
                lead += n + income
            elif n < 0:
                lead -= growth[-n] + income
        return self._by_seat(position, 1 / (1 + math.exp(-lead / _SCALE)))

    def _ending(self, before: Position, chips: list[int]) -> Chances | None:
        if before.turn <= _PLACING_TURNS or (before.turn < self.last_turn and min(chips) < 0 < max(chips)):
            return None
        circles = sum([(n > 0) - (n < 0) for n, rate in zip(chips, self.policy.rates, strict=True) if rate])
        lead = circles or sum(chips)
        return self._by_seat(before, float(lead > 0) if lead else 0.5)

    def _by_seat(self, position: Position, mover: float) -> Chances:
        return (1 - mover, mover) if self.up(position) else (mover, 1 - mover)
