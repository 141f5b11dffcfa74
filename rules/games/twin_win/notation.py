"""How Twin Win actions may be typed."""

from rules.game import Notation
from rules.games.twin_win.state import EXITS, State
from rules.step import Step


class TwinWinNotation(Notation[State]):
    places = EXITS

    def spell(self, step: Step) -> str:
        return (" " if step[0] == "swap" else "-").join(step)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        """A move may start with its piece, unless that also reads as a route: `b1-b2-a2`."""
        words = tuple("swap" if word == "change" else word for word in typed if word != "goal")
        if len(words) == 3 and words[1] in EXITS and view.on(words[1])[-1:] == words[:1]:
            return words if words[1] in EXITS.get(words[0], ()) else words[1:]
        return words
