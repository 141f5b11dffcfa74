"""How a computer plays Ice Towers."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.game import Effort, Strategy
from rules.games.ice_towers.state import State, minable
from rules.kit.pyramids import LETTERS, MEDIUM, SMALL, size_of
from rules.kit.seats import win_chance
from rules.step import Step

_IN_RESERVE = {SMALL: 3.0, MEDIUM: 1.5}
"""Roughly the points that a piece is yet to win, while it is free to cap."""
_PATIENCE = 5
"""Actions for each piece on the table, after which a computer gives up a tower war."""


class IceTowersStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        worths = [float(score) for score in state.scores]
        for each, colour in enumerate(state.colours):
            if each not in state.done:
                worths[each] += _reserve(state, LETTERS[colour])
        return win_chance(worths, seat, scale=12)

    def plan(self, view: State, seat: int, effort: Effort, chance: Chance) -> Sequence[Step]:
        return [view.no_action] if view.turn > _PATIENCE * self.census(view).total() else ()


def _reserve(state: State, letter: str) -> float:
    free = sum(_IN_RESERVE.get(size_of(piece), 0) for piece in state.lone if piece[0] == letter)
    smallest = (tower[levels[-1]] for tower in state.towers if (levels := minable(tower, letter)))
    return free + sum(_IN_RESERVE.get(size_of(piece), 1) for piece in smallest)
