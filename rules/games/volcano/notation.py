"""How Volcano moves may be typed."""

from rules.game import Notation
from rules.games.volcano.state import GRID, State
from rules.step import Step


class VolcanoNotation(Notation[State]):
    places = GRID.names
    piece_verbs = ("place",)

    def spell(self, step: Step) -> str:
        return (" " if step[:1] == ("place",) else "-").join(step)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        if typed[0] == "power":
            return ("place", *(word for word in typed[1:] if word != "play"))
        return tuple(word for word in typed if word != "cap")
