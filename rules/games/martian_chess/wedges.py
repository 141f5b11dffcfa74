"""The geometry of a wedge board: any number of 4×4 zones around one centre point.

Each zone is seen as the a1 quarter of a chessboard. The next zone clockwise lies beyond its last rank,
and the previous one beyond its last file.
"""

from string import ascii_lowercase
from typing import NamedTuple

from rules.kit.grid import Direction

ZONE = 4
_LAST = ZONE - 1

Line = tuple[int, ...]


class Square(NamedTuple):
    """`file` and `rank` count from 0 at the zone's outer corner."""

    zone: int
    file: int
    rank: int

    @property
    def name(self) -> str:
        """On a wedge board, each zone has four letters of its own: a1 to d4, e1 to h4, and so on."""
        return f"{ascii_lowercase[ZONE * self.zone + self.file]}{self.rank + 1}"

    @property
    def number(self) -> int:
        """Its index in `squares`."""
        return (self.zone * ZONE + self.rank) * ZONE + self.file


def squares(zones: int) -> list[Square]:
    return [Square(zone, file, rank) for zone in range(zones) for rank in range(ZONE) for file in range(ZONE)]


def rays(zones: int, start: Square, direction: Direction) -> list[Line]:
    """The squares from there to the edge, nearest first: one line, or two if it forks at the centre."""
    ahead = _steps(zones, start, direction)
    return [(square.number, *rest) for square, way in ahead for rest in rays(zones, square, way)] or [()]


def facing(zones: int, zone: int) -> list[int]:
    """The zones into which a diagonal goes on through the centre point. None of them is a neighbour."""
    offsets = sorted({zones // 2, (zones + 1) // 2} - {1, zones - 1})
    return [(zone + offset) % zones for offset in offsets]


def _steps(zones: int, start: Square, direction: Direction) -> list[tuple[Square, Direction]]:
    """The next squares, each with the direction as its own zone sees it."""
    across, up = direction
    zone, file, rank = start.zone, start.file + across, start.rank + up
    if file < 0 or rank < 0:
        return []
    if file == rank == ZONE:
        return [(Square(other, _LAST, _LAST), (-1, -1)) for other in facing(zones, zone)]
    if rank == ZONE:
        return [(Square((zone + 1) % zones, _LAST, file), (-up, across))]
    if file == ZONE:
        return [(Square((zone - 1) % zones, rank, _LAST), (up, -across))]
    return [(Square(zone, file, rank), direction)]
