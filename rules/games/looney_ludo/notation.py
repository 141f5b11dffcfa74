"""How Looney Ludo moves may be typed."""

from rules.game import Notation
from rules.games.looney_ludo.boards import laid
from rules.games.looney_ludo.state import State, home_of
from rules.kit.grid import Grid
from rules.kit.pyramids import SEAT_COLOURS, SIZE_BY_NAME, seat_piece
from rules.kit.tiles import spelt_apart, spot_named, with_spot_word
from rules.step import Step

_TURN_SPELLINGS = {
    "cw": "clockwise",
    "90": "clockwise",
    "180": "half",
    "ccw": "anticlockwise",
    "270": "anticlockwise",
}


class LooneyLudoNotation(Notation[State]):
    places = Grid(26, 26).names
    piece_verbs = ("move",)
    spell = staticmethod(spelt_apart)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        """A size is one's own piece, `move` may be left out, and a hop turns nothing unless it says so."""
        own = {name: seat_piece(view.up, size) for name, size in SIZE_BY_NAME.items()}
        spelt = {**own, **_TURN_SPELLINGS, "reroll": "roll"}
        words = tuple(spelt.get(word, word) for word in typed if word not in ("board", "and"))
        match words:
            case (*_, pyramid, "home") if pyramid in dict(view.pieces) and words[:-2] in ((), ("move",)):
                return ("move", pyramid, home_of(view, pyramid))
            case ("swap", first, second) if first in SEAT_COLOURS and second in SEAT_COLOURS:
                return ("swap", *sorted((first, second), key=SEAT_COLOURS.index))
            case ("hop", colour, *_):
                table = laid(view.boards)
                words = with_spot_word(words, {spot: each for spot, each in table.items() if each != colour})
                if len(words) == 3 and spot_named(table, words[2]):
                    return (*words, "unturned")
            case (first, _) if first in dict(view.pieces):
                return ("move", *words)
        return words
