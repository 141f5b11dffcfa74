"""What is printed in the box: the soup, the die, the environment cards and the advance table."""

from functools import cache
from typing import NamedTuple

from rules.kit.grid import EAST, NORTH, SOUTH, WEST, Grid

COMPASS = "c3"
SHORE = frozenset({"a5", "c5", "d5", "e5", "e1"})
_GRID = Grid(5, 5)
SPACES = tuple(sorted(set(_GRID.names) - SHORE - {COMPASS}))
INDEX = {space: index for index, space in enumerate(SPACES)}

NOWHERE = "nowhere"
DIRECTIONS = {"west": WEST, "north": NORTH, "east": EAST, "south": SOUTH}
DIE = {1: ("west",), 2: ("north",), 3: ("east",), 4: ("south",), 5: (NOWHERE,), 6: tuple(DIRECTIONS)}

AMOEBA_NUMBERS = range(1, 8)
CUBES_OF_A_COLOUR = 55
FINISH_ZONE = 42
AMOEBA_STEPS = (0, 0, 0, 1, 2, 4, 5, 6)
GENE_STEPS = (0, 0, 0, 1, 2, 3, 4)


class Card(NamedTuple):
    drift: str
    ozone: int


_OZONE = {"west": (6, 9, 12), "east": (8, 10, 10), "north": (9, 11), "south": (10, 13), NOWHERE: (14,)}
ENVIRONMENT = tuple(Card(drift, ozone) for drift, values in _OZONE.items() for ozone in values)


@cache
def beyond(space: str, way: str) -> str:
    """Where one step leads. The shore and the compass leave an amoeba where it is."""
    square = None if way == NOWHERE else _GRID.shifted(_GRID.index[space], DIRECTIONS[way])
    return _GRID.names[square] if square is not None and _GRID.names[square] in INDEX else space


def open_ways(space: str) -> list[str]:
    return [way for way in DIRECTIONS if beyond(space, way) != space]


def neighbours(space: str) -> list[str]:
    return [beyond(space, way) for way in open_ways(space)]
