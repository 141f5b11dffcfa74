"""How Launchpad 23 moves may be typed."""

import re

from rules.game import Notation
from rules.games.launchpad_23.state import PLACES, SUPPLY, State
from rules.step import Step

_SHORT = {"n": "north", "e": "east", "s": "south", "w": "west", "f": "factory", "take": "steal"}
_LONG = {"northwest": "nw", "northeast": "ne", "southwest": "sw", "southeast": "se"}


class Launchpad23Notation(Notation[State]):
    phrases = {"scrap my rocket": "scrap"}

    def words(self, view: State, seat: int, typed: Step) -> Step:
        """The part may come first. It, or its place, may be left out when only one fits."""
        if view.choosing:
            joined = re.sub(r"(north|south) (east|west)", r"\1\2", " ".join(typed)).split()
            return tuple(_LONG.get(word, word) for word in joined if word not in ("pad", "and"))
        spellings = _SHORT | _LONG | {"pad": view.pads[seat]}
        words = tuple(spellings.get(word, word) for word in typed if word not in ("my", "your"))
        if len(words) == 3 and words[0] in SUPPLY:
            return (words[1], words[0], words[2])
        if len(words) == 2 and words[0] in SUPPLY:
            starts = [
                place for place in PLACES if words[0] in view.at(place) and not view.is_locked(place, seat)
            ]
            return (*starts, *words) if len(starts) == 1 else words
        if len(words) == 2 and set(words) <= set(PLACES) and len(set(view.at(words[0]))) == 1:
            return (words[0], view.at(words[0])[0], words[1])
        return words
