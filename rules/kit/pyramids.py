"""Looney pyramids. A piece is its own step word: a colour's letter and a number of pips, such as `g1`."""

from collections import Counter
from collections.abc import Iterable

Piece = str

LETTERS = {
    "red": "r",
    "orange": "o",
    "yellow": "y",
    "green": "g",
    "cyan": "c",
    "blue": "b",
    "purple": "p",
    "black": "k",
    "white": "w",
    "clear": "x",
}
COLOURS = tuple(LETTERS)
SMALL, MEDIUM, LARGE = SIZES = (1, 2, 3)
SIZE_NAMES = {SMALL: "small", MEDIUM: "medium", LARGE: "large"}
SIZE_BY_NAME = {name: pips for pips, name in SIZE_NAMES.items()}

# The first four are the furthest apart to colour-blind eyes.
SEAT_COLOURS = ("red", "blue", "yellow", "green", "purple", "white", "orange", "cyan", "black", "clear")

_COLOUR_BY_LETTER = {letter: name for name, letter in LETTERS.items()}


def piece(colour: str, size: int) -> Piece:
    return f"{LETTERS[colour]}{size}"


def seat_piece(seat: int, size: int) -> Piece:
    """A piece of the seat's colour, in a game that uses `SEAT_COLOURS`."""
    return piece(SEAT_COLOURS[seat], size)


SEAT_OF = {seat_piece(seat, size): seat for seat in range(len(SEAT_COLOURS)) for size in SIZES}


def colour_of(pyramid: Piece) -> str:
    return _COLOUR_BY_LETTER[pyramid[0]]


def size_of(pyramid: Piece) -> int:
    return int(pyramid[1])


def size_name_of(pyramid: Piece) -> str:
    """`g1` is "small"."""
    return SIZE_NAMES[size_of(pyramid)]


def name_of(pyramid: Piece) -> str:
    """`g1` is "small green"."""
    return f"{size_name_of(pyramid)} {colour_of(pyramid)}"


def pips(pyramids: Iterable[Piece]) -> int:
    return sum(map(size_of, pyramids))


def trios(colours: Iterable[str], each: int = 1) -> tuple[Piece, ...]:
    """`each` smalls, mediums and larges of every colour."""
    return tuple(piece(colour, size) for colour in colours for size in SIZES for _ in range(each))


def bank(supply: Iterable[Piece], in_play: Iterable[Piece]) -> Counter[Piece]:
    """What is left of a supply. Games work their banks out, so that no second copy can go wrong."""
    return Counter(supply) - Counter(in_play)


def monochrome_trios(pyramids: Iterable[Piece]) -> int:
    held = Counter(pyramids)
    return sum(min(held[piece(colour, size)] for size in SIZES) for colour in set(map(colour_of, held)))


def mixed_trios(pyramids: Iterable[Piece]) -> int:
    """Any small, medium and large make a mixed trio."""
    held = Counter(map(size_of, pyramids))
    return min(held[size] for size in SIZES)
