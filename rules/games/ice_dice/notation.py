"""How Ice Dice steps may be typed."""

from rules.game import Notation
from rules.games.ice_dice.state import State
from rules.kit.pyramids import Piece, colour_of, size_name_of
from rules.step import STOP, Step


class IceDiceNotation(Notation[State]):
    phrases = {"stop and win": "stop"}

    def words(self, view: State, seat: int, typed: Step) -> Step:
        """A lone colour or size may settle the piece. `take` will do for a theft, but not the reverse."""
        if typed in (("end",), ("bank",), ("vault",)):
            return STOP
        if view.stealing:
            return ("rob", typed[-1]) if typed[-1].startswith("player") else typed
        named = typed[1:] if typed[0] in ("take", "steal") else typed
        if view.choosing and len(named) == 1:
            steps = self.steps(view, seat)
            meant = [step for step in steps if named[0] in _words_for(step[1])]
            if len(meant) == 1:
                return ("steal", meant[0][1]) if typed[0] == "steal" else meant[0]
        return typed


def _words_for(piece: Piece) -> Step:
    return piece, size_name_of(piece), colour_of(piece)
