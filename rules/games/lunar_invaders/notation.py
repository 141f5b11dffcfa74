"""How Lunar Invaders moves may be typed."""

from rules.game import Notation
from rules.games.lunar_invaders.actions import HOME
from rules.games.lunar_invaders.state import INDEX, NAMES, PADS, RINGS, State, owner, reserve
from rules.kit.pyramids import SIZE_BY_NAME, size_name_of
from rules.step import Step


class LunarInvadersNotation(Notation[State]):
    places = NAMES
    phrases = {"allow it": "allow", "stop it": "stop"}

    def words(self, view: State, seat: int, typed: Step) -> Step:
        """Spaces alone imply their verb, and any landing place will do for the winning teleport.

        A build may name its size before or after its factory, even when that size needs no change.
        """
        typed = ("teleport", *typed[1:]) if typed[0] == "beam" else typed
        if typed[0] in INDEX:
            spaces = [step for step in self.steps(view, seat) if step[1:] == typed]
            return spaces[0] if len(spaces) == 1 else ("move", *typed)
        match typed:
            case ("build", first, second) if first in SIZE_BY_NAME or second in SIZE_BY_NAME:
                name, site = (first, second) if first in SIZE_BY_NAME else (second, first)
                smallest = [size_name_of(each) for each in reserve(view.board, seat)[:1]]
                return ("build", site) if name in smallest else ("build", name, site)
            case ("teleport", pad, target) if pad == NAMES[PADS[1 - seat]] and target in INDEX:
                going_home = owner(view.board[INDEX[pad]]) == seat and INDEX[target] in RINGS[seat]
                return ("teleport", pad, HOME) if going_home else typed
        return typed
