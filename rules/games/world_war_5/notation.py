"""How World War 5 moves may be typed."""

from rules.game import Notation
from rules.games.world_war_5.state import State
from rules.games.world_war_5.world import CONTINENT_OF
from rules.step import Step


class WorldWar5Notation(Notation[State]):
    def words(self, view: State, seat: int, typed: Step) -> Step:
        """Two territories alone are a move, and an invasion may name its target first."""
        words = tuple("invade" if word == "attack" else word for word in typed)
        match words:
            case (start, end) if start in CONTINENT_OF:
                return ("move", start, end)
            case ("invade", target, start) if view.owners.get(start) == view.up != view.owners.get(target):
                return ("invade", start, target)
        return words
