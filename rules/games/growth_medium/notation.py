"""How Growth Medium moves may be typed."""

from string import ascii_lowercase

from rules.game import Notation
from rules.games.growth_medium.state import TOWARDS, State
from rules.step import Step


class GrowthMediumNotation(Notation[State]):
    places = tuple(ascii_lowercase)
    phrases = {"again": "repeat", "repeat last turn": "repeat"}

    def words(self, view: State, seat: int, typed: Step) -> Step:
        """A bare circle to start on, a number before its circles, and `all`."""
        index = view.board.index
        if view.phase == "infect" and typed[-1] in index and typed[:-1] in ((), ("start",), ("infect",)):
            return ("place", typed[-1])
        if typed[:2] == ("all", TOWARDS):
            return typed[1:]
        if len(typed) == 3 and (typed[0].isdecimal() or typed[0] == "all"):
            typed = (*typed[1:], typed[0])
        if len(typed) == 3 and typed[2] == "all" and typed[0] in index:
            return (*typed[:2], str(view.ready(index[typed[0]])))
        return typed
