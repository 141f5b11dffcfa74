"""The board, its edges and goal lines, and what movement costs."""

from functools import cache
from heapq import heappop, heappush

from msgspec import Struct
from msgspec.structs import replace

from rules.kit.grid import DIAGONAL, Grid
from rules.kit.pyramids import SIZES
from rules.kit.tuples import put

GRID = Grid(5, 5)
OFF = -1

Trio = tuple[int, ...]
"""The squares of a seat's small, medium and large, or `OFF`."""


def _squares(names: str) -> tuple[int, ...]:
    return tuple(GRID.index[name] for name in names.split())


_EDGES = tuple(map(_squares, ("a1 b1 c1 d1 e1", "a1 a2 a3 a4 a5", "a5 b5 c5 d5 e5", "e1 e2 e3 e4 e5")))
_LINES = tuple(map(_squares, ("b3 c3 d3", "c2 c3 c4", "b2 c3 d4", "b4 c3 d2")))
_HOPS = [
    [(1, end) for end in GRID.neighbours(at)] + [(2, end) for end in GRID.neighbours(at, DIAGONAL)]
    for at in GRID.squares
]


class State(Struct, frozen=True):
    trios: tuple[Trio, ...]
    up: int = 0
    turn: int = 1
    dice: tuple[int, ...] = ()
    """Empty until they are rolled."""
    spent: int = 0

    @property
    def players(self) -> int:
        return len(self.trios)

    @property
    def points(self) -> int:
        return max(self.dice, default=0) - self.spent

    @property
    def may_roll_again(self) -> bool:
        return len(set(self.dice)) == 1 and not self.spent

    @property
    def won(self) -> bool:
        return tuple(sorted(self.trios[self.up])) in _winning_trios(self.players)

    def standing(self) -> dict[int, tuple[int, int]]:
        """The seat and size on each occupied square."""
        return {
            at: (seat, size)
            for seat, trio in enumerate(self.trios)
            for size, at in zip(SIZES, trio, strict=True)
            if at != OFF
        }


def side(seat: int, players: int) -> int:
    """Quarter turns clockwise from the bottom edge. Two players sit opposite each other."""
    return 2 * seat if players == 2 else seat


def edge(seat: int, players: int) -> tuple[int, ...]:
    return _EDGES[side(seat, players)]


def goal_lines(players: int) -> tuple[tuple[int, ...], ...]:
    return _LINES[: {2: 1, 3: 2, 4: 4}[players]]


@cache
def _winning_trios(players: int) -> frozenset[Trio]:
    return frozenset(tuple(sorted(line)) for line in goal_lines(players))


def costs(state: State, size: int, points: int) -> dict[int, int]:
    """The cheapest way for the mover's piece to each square. A route ends where it barges."""
    start, standing, most = state.trios[state.up][size - 1], state.standing(), points // size
    frontier = [(1, at) for at in edge(state.up, state.players)] if start == OFF else sorted(_HOPS[start])
    found: dict[int, int] = {}
    while frontier and frontier[0][0] <= most:
        far, at = heappop(frontier)
        there = standing.get(at)
        if at in found or (there and (there[0] == state.up or there[1] > size)):
            continue
        found[at] = far * size
        for hop, end in () if there else _HOPS[at]:
            heappush(frontier, (far + hop, end))
    return found


def moved(state: State, size: int, end: int) -> State:
    """The mover's piece goes to `end` by the cheapest way, and barges whatever stands there."""
    trios = tuple(tuple(OFF if at == end else at for at in trio) for trio in state.trios)
    trios = put(trios, state.up, put(trios[state.up], size - 1, end))
    return replace(state, trios=trios, spent=state.spent + costs(state, size, state.points)[end])
