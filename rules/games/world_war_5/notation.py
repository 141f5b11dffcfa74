"""How World War 5 moves may be typed."""

from rules.game import Notation
from rules.games.world_war_5.state import State
from rules.games.world_war_5.world import CONTINENT_OF
from rules.step import Step


class WorldWar5Notation(Notation[State]):
    def words(self, view: State, seat: int, typed: Step) -> Step:
        """Two territories alone are a move, and an invasion may name its target first."""
        words = tuple("invade" if word == "attack" else word for word in typed)
        if len(words) == 2 and words[0] in CONTINENT_OF:
            return ("move", *words)
        if (
            len(words) == 3
            and words[0] == "invade"
            and view.owners.get(words[2]) == view.up != view.owners.get(words[1])
        ):
            return ("invade", words[2], words[1])
        return words
