"""How Treehouse moves may be typed."""

from rules.game import Notation
from rules.games.treehouse.state import HOUSE_COLOUR, PIECES, State, spot_of, trio_of, uses
from rules.games.treehouse.trio import pieces, position
from rules.kit.pyramids import SEAT_COLOURS, SIZE_BY_NAME, colour_of, piece
from rules.step import Step


class TreehouseNotation(Notation[State]):
    def words(self, view: State, seat: int, typed: Step) -> Step:
        """A size is a piece of one's own, or of the House if that is named. Any piece names its stack."""
        colour = HOUSE_COLOUR if "house" in typed else SEAT_COLOURS[view.up]
        kept = (word for word in typed if word not in ("house", "s", "my", "and", "of"))
        words = tuple(piece(colour, SIZE_BY_NAME[word]) if word in SIZE_BY_NAME else word for word in kept)
        if not view.die or len(words) < 3 or words in (legal := uses(view, view.die)):
            return words
        if words[0] == "swap":
            return ("swap", *sorted(words[1:]))
        if words[:2] == ("tip", "stack"):
            stacks = (spot for spot in view.lines[colour] if len(pieces(spot)) > 1)
            return ("tip", next((trio_of(colour)[spot[0]] for spot in stacks), "stack"), *words[2:])
        return next((each for each in _other_spellings(view, words) if each in legal), words)


def _other_spellings(view: State, words: Step) -> list[Step]:
    if words[1] not in PIECES or (colour := colour_of(words[1])) not in view.lines:
        return []
    named, line = trio_of(colour), view.lines[colour]
    if words[0] == "tip":
        return [("tip", named[spot_of(view, words[1])[0]], *words[2:])]
    if words[-1] not in named.values():
        return []
    how, stack = words[2:-1] or ("onto",), spot_of(view, words[-1])
    spellings = [(*words[:2], *how, named[pips]) for pips in stack]
    if how == ("left",) and (at := position(line, words[-1][1])):
        spellings.append((*words[:2], "right", named[pieces(line[at - 1])[0]]))
    return spellings
