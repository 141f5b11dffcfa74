"""How Powerhouse steps may be typed."""

from rules.game import Notation
from rules.games.powerhouse.state import NOTHING, State
from rules.kit.pyramids import SIZE_BY_NAME
from rules.step import Step


class PowerhouseNotation(Notation[State]):
    def words(self, view: State, seat: int, typed: Step) -> Step:
        if typed[0] in (*SIZE_BY_NAME, "cube") and len(typed) == 1:
            return ("draw", *typed)
        if typed[0] == "give" and len(typed) == 3:
            return ("transform", *typed[1:], NOTHING)
        return ("transform", *typed[1:]) if typed[0] in ("give", "swap") else typed
