"""How Ice Towers moves may be typed."""

from rules.game import Notation
from rules.games.ice_towers.state import State, actions
from rules.step import DONE, END, PASS, Step


class IceTowersNotation(Notation[State]):
    phrases = {"i m done": "done"}

    def words(self, view: State, seat: int, typed: Step) -> Step:
        if typed in (DONE, PASS, END):
            return view.no_action
        words = tuple(word for word in typed if word not in ("tower", "lone", "under"))
        if len(words) == 2 and words[0] == "split":
            ways = [step for step in actions(view, seat) if step[:2] == words]
            return ways[0] if len(ways) == 1 else words
        return words
