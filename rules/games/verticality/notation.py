"""How Verticality moves may be typed."""

from rules.game import Notation
from rules.games.verticality.state import State
from rules.step import Step


class VerticalityNotation(Notation[State]):
    def words(self, view: State, seat: int, typed: Step) -> Step:
        words = tuple("place" if word == "aim" else word for word in typed if word != "spot")
        return ("place", *words) if words and words[0].isdecimal() else words
