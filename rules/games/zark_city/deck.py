"""The cards. A card is its own step word: a rank and a suit's letter, such as `7h` or `qs`."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations

Card = str

SUITS = {"h": "hearts", "d": "diamonds", "c": "clubs", "s": "spades", "m": "moons"}
SYMBOLS = dict(zip(SUITS, "♥♦♣♠☾", strict=True))
NUMBERS = tuple(str(number) for number in range(2, 11))
JOKER, HIDDEN = "joker", "?"
FACES = {"k": "king", "q": "queen", "j": "jack", "a": "ace", JOKER: JOKER}
POINTS = {"king": 3, "queen": 2, "jack": 1, "ace": 1, JOKER: 1}

ZARK_DECK = tuple(rank + suit for rank in (*NUMBERS, *"jqka") for suit in SUITS)
STANDARD_DECK = (*(card for card in ZARK_DECK if card[-1] != "m"), JOKER, JOKER)
_ORDER = {card: place for place, card in enumerate((*ZARK_DECK, JOKER, HIDDEN))}


def rank(card: Card) -> str:
    return card if card == JOKER else card[:-1]


def is_number(card: Card) -> bool:
    return card[:-1] in NUMBERS


def face(card: Card) -> str:
    """`kh` is "king". A number card has no face, so it gives an empty string."""
    return FACES.get(rank(card), "")


def name(card: Card) -> str:
    """`7h` is "7 of hearts"."""
    return card if card == JOKER else f"{face(card) or rank(card)} of {SUITS[card[-1]]}"


def index(card: Card) -> str:
    """`7h` is "7♥", as its corner shows it. The pictures' font lacks the suits, so this is for buttons."""
    return card if card == JOKER else rank(card).upper() + SYMBOLS[card[-1]]


def ordered(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_ORDER.__getitem__))


@cache
def completions(a: Card, b: Card) -> frozenset[Card]:
    """The cards that make three of a kind or a suited run with these two."""
    if rank(a) == rank(b):
        return frozenset(rank(a) + suit for suit in SUITS) - {a, b}
    low, high = sorted((int(rank(a)), int(rank(b))))
    wanted = {1: (low - 1, high + 1), 2: (low + 1,)}.get(high - low, ()) if a[-1] == b[-1] else ()
    return frozenset(f"{number}{a[-1]}" for number in wanted if str(number) in NUMBERS)


@lru_cache(maxsize=256)
def payments(hand: tuple[Card, ...], pips: int) -> Sequence[tuple[str, ...]]:
    """The sets of face cards that reach so many points with no card to spare, cheapest first."""
    held = sorted(filter(None, map(face, hand)), key=list(POINTS).index)
    sets = dict.fromkeys(cards for size in range(1, pips + 1) for cards in combinations(held, size))
    return sorted((cards for cards in sets if worth(cards[:-1]) < pips <= worth(cards)), key=worth)


def worth(faces: Iterable[str]) -> int:
    return sum(POINTS[each] for each in faces)
