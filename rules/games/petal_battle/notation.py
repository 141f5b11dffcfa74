"""How Petal Battle moves may be typed."""

from rules.game import Notation
from rules.games.petal_battle.state import State
from rules.step import Step

_MOVING = ("slide", "flip", "bump", "squish")


class PetalBattleNotation(Notation[State]):
    def words(self, view: State, seat: int, typed: Step) -> Step:
        """`1 3 2` is a sequence, and `3-4`, `slide 3 4` and `squish 3 4` are moves."""
        typed = tuple(word for word in typed if word != "petal") or typed
        verb = "move" if typed[0] in _MOVING else typed[0]
        if verb.isdecimal():
            verb, typed = "sequence" if view.sequencing else "move", ("", *typed)
        return (verb, "".join(typed[1:])) if verb == "sequence" and typed[1:] else (verb, *typed[1:])
