"""How a computer judges a Petri Dish position."""

from rules.game import Strategy
from rules.games.petri_dish.state import State
from rules.kit.pyramids import SEAT_OF, size_of
from rules.kit.seats import win_chance

_PIP_WORTH, _DIE_WORTH = 0.3, 0.4


class PetriDishStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        """A die in hand counts for a little less than a good action, so that spending it well pays."""
        worths = dict.fromkeys(state.colonies, 0.0)
        if seat not in worths:
            return 0
        for piece in filter(None, state.board):
            worths[SEAT_OF[piece]] += 1 + _PIP_WORTH * size_of(piece)
        if state.up in worths:
            worths[state.up] += _DIE_WORTH * (len(state.dice) or 3)
        return win_chance(list(worths.values()), list(worths).index(seat), scale=2.5)
