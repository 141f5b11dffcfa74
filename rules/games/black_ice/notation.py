"""How Black Ice actions may be typed."""

from rules.game import Notation
from rules.games.black_ice.state import ACTIONS, State
from rules.kit.pyramids import LETTERS
from rules.step import Step

_ROWS = {"lock": "lock", "locks": "lock", "key": "key", "keys": "key"}
_USUAL_ROW = {"peek": "lock", "reset": "lock", "set": "key", "copy": "key"}
_COLOUR_BY_LETTER = {letter: colour for colour, letter in LETTERS.items()}


class BlackIceNotation(Notation[State]):
    def words(self, view: State, seat: int, typed: Step) -> Step:
        """Accepts short forms such as `peek 2`, `set 1 r` and `swap locks 3 and 1`."""
        verb, rest = typed[0], [word for word in typed[1:] if word not in ("and", "under")]
        if verb not in ACTIONS:
            return typed
        rows = (_ROWS[name] for word in rest if (name := word.rstrip("0123456789")) in _ROWS)
        row = next(rows, _USUAL_ROW.get(verb, ""))
        named = [row + word if word.isdecimal() else _COLOUR_BY_LETTER.get(word, word) for word in rest]
        named = [word for word in named if word not in _ROWS]
        return (verb, *(sorted(named) if verb == "swap" else named))
