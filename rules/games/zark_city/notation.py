"""How Zark City moves may be typed."""

from rules.game import Notation
from rules.games.zark_city.deck import FACES, NUMBERS, POINTS, SUITS
from rules.games.zark_city.state import State
from rules.kit.pyramids import SEAT_OF, SIZE_BY_NAME, seat_piece, size_name_of, size_of
from rules.kit.tiles import spelt_apart, with_spot_word
from rules.step import Step

_RANKS = {**{word: letter for letter, word in FACES.items()}, **{each: each for each in (*NUMBERS, *"kqja")}}
_SUITS = {word: letter for letter, suit in SUITS.items() for word in (letter, suit, suit[:-1])}


class ZarkCityNotation(Notation[State]):
    phrases = {"draw three more cards": "draw three"}
    spell = staticmethod(spelt_apart)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        """Cards in full, any neighbour for a spot, and a size or nothing for one's own piece."""
        words = _with_cards(tuple(word for word in typed if word not in ("of", "and")))
        if words[:1] == ("demolish",):
            words = _with_target(view, words)
        else:
            own = {name: seat_piece(seat, size) for name, size in SIZE_BY_NAME.items()}
            words = tuple(own.get(word, word) for word in words)
        match words:
            case ("draw", "3"):
                return ("draw", "three")
            case ("fly", card, *_):
                return with_spot_word(words, {spot: each for spot, each in view.laid.items() if each != card})
            case ("convert" | "demolish" as verb, *rest):
                rest = [
                    FACES.get(word, FACES.get(word[:-1], word) if word in view.pack else word)
                    for word in rest
                ]
                paid = sorted((word for word in rest if word in POINTS), key=list(POINTS).index)
                return (verb, *_card_first(view, [word for word in rest if word not in POINTS]), *paid)
            case ("move" | "grow" as verb, *rest) if rest:
                return (verb, *_with_piece(view, seat, _card_first(view, rest)))
        return with_spot_word(words, view.laid)


def _with_cards(words: Step) -> Step:
    joined: list[str] = []
    for word in words:
        if joined and joined[-1] in _RANKS and word in _SUITS:
            joined[-1] = _RANKS[joined[-1]] + _SUITS[word]
        else:
            joined.append(word)
    return tuple(joined)


def _with_target(view: State, words: Step) -> Step:
    """Anyone's piece may be demolished, so a size alone counts only if one colour has it on the card."""
    there = {each for word in words if word in view.lots for each in view.lots[word].pieces}
    sizes = [size_of(each) for each in there]
    named = {size_name_of(each): each for each in there if sizes.count(size_of(each)) == 1}
    return tuple(named.get(word, word) for word in words)


def _card_first(view: State, words: list[str]) -> list[str]:
    swapped = len(words) > 1 and words[0] in SEAT_OF and words[1] in view.lots
    return [words[1], words[0], *words[2:]] if swapped else words


def _with_piece(view: State, seat: int, words: list[str]) -> list[str]:
    card = words[0]
    mine = view.kinds_on(card, seat) if card in view.lots else []
    return [card, *mine, *words[1:]] if len(mine) == 1 and set(words[1:]) <= view.lots.keys() else words
