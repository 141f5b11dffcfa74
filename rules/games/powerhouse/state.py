"""The grids and the bag, and the patterns that react: reactors, batteries and powerhouses."""

from collections import Counter

from msgspec import Struct

from rules.kit.pyramids import SIZES, Piece, bank, piece, size_of, trios
from rules.kit.tuples import without
from rules.step import seat_word

COLOURS = ("red", "yellow", "green", "blue", "purple")
SUPPLY = trios(COLOURS, 3)
CUBES = 3
NOTHING = "nothing"
ROWS = {size: tuple(piece(colour, size) for colour in COLOURS) for size in SIZES}
COLUMNS = tuple(trios([colour]) for colour in COLOURS)

Grid = tuple[Piece, ...]


class State(Struct, frozen=True):
    grids: tuple[Grid, ...]
    built: tuple[tuple[int, ...], ...]
    """The sizes of each seat's powerhouses in the order of their completion, to tell which is the second."""
    up: int = 0
    turn: int = 1
    drawn: bool = False
    cubes: int = 0
    """How many are out of the bag."""
    dumps: tuple[int, ...] = ()
    """In a meltdown, the pieces that each seat has yet to dump."""
    battery: tuple[Piece, ...] = ()
    """The rest of a battery that has had its dump: one of these must now be transformed."""
    flushing: tuple[Piece, ...] = ()
    """The rest of the powerhouse that is being flushed."""
    earlier: tuple[tuple[Grid, ...], ...] = ()
    """The grids before each of this turn's reactor trades, so that none goes round in a circle."""
    winners: tuple[int, ...] = ()

    @property
    def bag(self) -> Counter[Piece]:
        return bank(SUPPLY, (held for grid in self.grids for held in grid))


def place(seat: int, held: Piece) -> str:
    """The name of a square in a seat's grid."""
    return seat_word(seat) + held


def reactors(grid: Grid) -> list[Piece]:
    """The pieces that a grid holds two or three of."""
    return [held for held in dict.fromkeys(grid) if grid.count(held) > 1]


def unstable(grid: Grid) -> list[Piece]:
    return [held for held in dict.fromkeys(grid) if grid.count(held) == 2]


def batteries(grid: Grid) -> list[tuple[Piece, ...]]:
    return list(filter(set(grid).issuperset, COLUMNS))


def powerhouses(grid: Grid, earlier: tuple[int, ...] = ()) -> tuple[int, ...]:
    """The size of each, oldest first, given those that there were `earlier`."""
    found = [size for size, row in ROWS.items() for _ in range(min(map(grid.count, row)))]
    standing = []
    for size in earlier:
        if size in found:
            found.remove(size)
            standing.append(size)
    return (*standing, *found)


def is_clean(grid: Grid) -> bool:
    return len(grid) == len(COLOURS) and bool(powerhouses(grid))


def takeable(grid: Grid) -> list[Piece]:
    """The pieces whose loss would break up no powerhouse."""
    needed = powerhouses(grid)
    return [held for held in dict.fromkeys(grid) if grid.count(held) > needed.count(size_of(held))]


def repeats(state: State, given: Piece, other: int, taken: str) -> bool:
    """Whether a reactor's trade would change nothing, or only bring back grids from earlier in the turn."""
    if taken == NOTHING or not state.earlier:
        return taken == given
    grids = list(state.grids)
    for seat, loses, gains in ((state.up, given, taken), (other, taken, given)):
        grids[seat] = tuple(sorted((*without(grids[seat], loses), gains)))
    return taken == given or tuple(grids) in state.earlier


def surplus(state: State, seat: int) -> list[Piece]:
    """The pieces of any powerhouse after a seat's first, which call for a major flush."""
    later = powerhouses(state.grids[seat], state.built[seat])[1:]
    return [held for size in dict.fromkeys(later) for held in ROWS[size]]
