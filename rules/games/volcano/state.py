"""The mountains, the caps and their eruptions."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from msgspec import Struct

from rules.chance import Chance
from rules.kit.graphs import distances
from rules.kit.grid import EVERY_WAY, Grid
from rules.kit.pyramids import COLOURS, Piece, mixed_trios, monochrome_trios, size_of, trios

GRID = Grid(5, 5)
COLUMNS = frozenset(name[0] for name in GRID.names)
CALDERA = GRID.index["c3"]
NEST_COLOURS = tuple(colour for colour in COLOURS if colour not in ("black", "white"))
CAPS = ("k1",) * 3 + ("w1",) * 3
MONOCHROME_TO_WIN, MIXED_TO_WIN = 3, 5
MOST_WALKS = 20

BEYOND = tuple(
    {ray[0]: ray[1:] for way in EVERY_WAY if (ray := GRID.ray(square, way))} for square in GRID.squares
)
"""For each square: its neighbours, each with the squares that lie further on in that direction."""

Stack = tuple[Piece, ...]


class State(Struct, frozen=True):
    stacks: tuple[Stack, ...]
    """Each square's pieces, bottom first, without the cap."""
    caps: tuple[int, ...]
    """The square of each of `CAPS`."""
    captured: tuple[tuple[Piece, ...], ...]
    power_play: bool = False
    up: int = 0
    turn: int = 1
    walks: int = 0
    """This turn's cap moves so far."""
    placed: bool = False
    """Whether this turn's power play has been made."""
    over: bool = False


class Landing(NamedTuple):
    piece: Piece
    square: int
    captured: bool


def set_up(chance: Chance) -> tuple[tuple[Stack, ...], tuple[int, ...]]:
    """The nests, no two of a colour side by side, and the caps on the red and the orange ones."""
    squares = [at for at in GRID.squares if at != CALDERA]
    sides = [(at, beside) for at in squares for beside in GRID.neighbours(at) if beside != CALDERA]
    while True:
        colours = dict(zip(squares, chance.sample(NEST_COLOURS * 3, len(squares)), strict=True))
        if all(colours[at] != colours[beside] for at, beside in sides):
            break
    stacks = tuple(trios([colours[at]]) if at in colours else () for at in GRID.squares)
    return stacks, tuple(at for capped in ("red", "orange") for at in squares if colours[at] == capped)


def eruption(state: State, start: int, end: int) -> list[Landing]:
    """What flies when the cap on `start` goes to `end`. A walk to a square further off throws nothing."""
    landings = []
    for piece, square in zip(reversed(state.stacks[start]), BEYOND[start].get(end, ()), strict=False):
        if square in state.caps:
            break
        below = state.stacks[square]
        landings.append(Landing(piece, square, bool(below) and size_of(below[-1]) == size_of(piece)))
    return landings


def destinations(state: State, cap: int) -> list[int]:
    """The free squares next to a cap, and all that it can walk to with nothing erupting."""
    others = set(state.caps) - {cap}
    walked = distances([cap], lambda square: _quiet_steps(state, square, others))
    return sorted({*walked, *BEYOND[cap]}.difference(state.caps))


def _quiet_steps(state: State, square: int, caps: Container[int]) -> Iterator[int]:
    for beside, beyond in BEYOND[square].items():
        if beside not in caps and not (state.stacks[square] and beyond and beyond[0] not in caps):
            yield beside


def has_won(held: tuple[Piece, ...]) -> bool:
    return monochrome_trios(held) >= MONOCHROME_TO_WIN or mixed_trios(held) >= MIXED_TO_WIN


def is_extinct(stacks: list[Stack]) -> bool:
    """With no two pieces of one size on the board, none can land on its like."""
    sizes = [piece[1] for stack in stacks for piece in stack]
    return len(sizes) == len(set(sizes))
