"""How a computer judges a Looney Ludo position."""

from rules.game import Strategy
from rules.games.looney_ludo.boards import home, layout
from rules.games.looney_ludo.state import NESTS, State
from rules.kit.pyramids import SIZES
from rules.kit.seats import win_chance

_CUT_OFF = 10
"""The distance that a piece counts for when no arrows lead home."""


class LooneyLudoStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        return win_chance([-_points_from_home(state, each) for each in range(state.players)], seat, scale=7)


def _points_from_home(state: State, seat: int) -> int:
    """The points that a seat needs to finish its nest if nothing else changes."""
    nest, way, stack = NESTS[seat], layout(state.boards).way_home(seat), state.stack(home(seat))
    built = next((count for count in (3, 2, 1) if stack[-count:] == nest[:count]), 0)
    squares = dict(state.pieces)
    tops = {square: pyramid for pyramid, square in state.pieces}
    spaces = (way.get(squares[each], _CUT_OFF) + (tops[squares[each]] != each) for each in nest[built:])
    return sum(size * max(1, far) for size, far in zip(SIZES[built:], spaces, strict=True))
