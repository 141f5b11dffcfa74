"""How Pyramid-Sham-Bo moves may be typed."""

from rules.game import Notation
from rules.games.pyramid_sham_bo.state import State
from rules.step import Step


class PyramidShamBoNotation(Notation[State]):
    phrases = {
        "let me pick payments": "manual",
        "pay the obvious way": "obvious",
        "settle payments for me": "auto",
    }

    def words(self, view: State, seat: int, typed: Step) -> Step:
        if typed[0] == "swap":
            return (*typed[:2], *sorted(typed[2:]))
        return typed[1:] if typed[0] == "throw" else typed
