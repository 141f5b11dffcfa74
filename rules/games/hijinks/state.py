"""The towers, how they move, and who has won."""

from collections.abc import Iterator

from msgspec import Struct

from rules.kit.grid import Grid
from rules.kit.pyramids import LARGE, MEDIUM, SIZE_NAMES, SMALL

GRID = Grid(3, 3)
NEIGHBOURS = tuple(GRID.neighbours(at) for at in GRID.squares)
HOME_ROWS = (range(3), range(6, 9))
MIDDLE_ROW = range(3, 6)
PIECES = 9
TREE = (LARGE, MEDIUM, SMALL)

Tower = tuple[int, ...]
"""Sizes, from the bottom up."""
Towers = tuple[Tower, ...]


class State(Struct, frozen=True):
    towers: Towers = ((), (), (), TREE, TREE, TREE, (), (), ())
    up: int = 0
    turn: int = 1
    face: tuple[int, ...] = ()
    """The sizes on the die; empty until it is rolled."""


def levels(tower: Tower) -> dict[str, int]:
    """Each piece's word and height, top first. The second medium from the top is `medium2`."""
    found = {}
    for level in reversed(range(len(tower))):
        nth = tower[level:].count(tower[level])
        found[SIZE_NAMES[tower[level]] + (str(nth) if nth > 1 else "")] = level
    return found


def fits(size: int, tower: Tower) -> bool:
    return not tower or tower[-1] >= size


def moves(towers: Towers, seat: int, face: tuple[int, ...]) -> Iterator[tuple[int, str, int]]:
    """From, the piece's word, and to. Nothing moves out of the opponent's home row."""
    for start, tower in enumerate(towers):
        if start not in HOME_ROWS[1 - seat]:
            for word, level in levels(tower).items():
                if tower[level] in face:
                    yield from (
                        (start, word, end) for end in NEIGHBOURS[start] if fits(tower[level], towers[end])
                    )


def has_a_set(towers: Towers, seat: int) -> bool:
    left, middle, right = (towers[at] for at in HOME_ROWS[seat])
    return len(left) == 1 and left == middle == right


def is_swamped(towers: Towers, seat: int) -> bool:
    return sum(len(towers[at]) for at in HOME_ROWS[seat]) == PIECES
