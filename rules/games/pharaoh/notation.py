"""How Pharaoh moves may be typed."""

from rules.game import Notation
from rules.games.pharaoh.state import GRID, State
from rules.kit.pyramids import SIZE_NAMES
from rules.step import Step


class PharaohNotation(Notation[State]):
    places = GRID.names

    def words(self, view: State, seat: int, typed: Step) -> Step:
        """A piece on the board may be named by its square."""
        own = {GRID.names[at]: SIZE_NAMES[size] for at, (by, size) in view.standing().items() if by == seat}
        if len(typed) == 3 and own.get(typed[1]) == typed[0]:
            return typed[::2]
        return (own.get(typed[0], typed[0]), *typed[1:])
