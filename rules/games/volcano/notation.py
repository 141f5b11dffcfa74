"""How Volcano moves are typed. The column that menus ask for first is never typed."""

from rules.game import Notation
from rules.games.volcano.state import COLUMNS, GRID, State
from rules.step import Step


class VolcanoNotation(Notation[State]):
    places = GRID.names
    piece_verbs = ("place",)

    def spell(self, step: Step) -> str:
        words = [word for word in step[:-1] if word not in COLUMNS] + list(step[-1:])
        return (" " if step[:1] == ("place",) else "-").join(words)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        if typed[0] == "power":
            words = ("place", *(word for word in typed[1:] if word != "play"))
        else:
            words = tuple(word for word in typed if word != "cap")
        if len(words) < 2 or words[-1] not in GRID.index:
            return words
        with_column = (*words[:-1], words[-1][0], words[-1])
        return with_column if with_column in self.steps(view, seat) else words
