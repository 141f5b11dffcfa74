"""The boards, the pieces and how they move."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from operator import itemgetter

from rules.games.martian_chess import wedges
from rules.games.martian_chess.wedges import ZONE, Line, Square
from rules.kit.grid import DIAGONAL, EVERY_WAY, ORTHOGONAL, Direction, Grid

EMPTY, PAWN, DRONE, QUEEN = range(4)
NAMES = {PAWN: "pawn", DRONE: "drone", QUEEN: "queen"}
CHESSBOARDS = {2: (Grid(4, 8), ("d1", "a8")), 4: (Grid(8, 8), ("a1", "a8", "h8", "h1"))}
"""The grid and each seat's corner, for the player counts that need no wedges."""

Move = tuple[int, int]

_WAYS = {PAWN: (DIAGONAL, 1), DRONE: (ORTHOGONAL, 2), QUEEN: (EVERY_WAY, 7)}
_BLOCK = ((QUEEN, QUEEN, DRONE), (QUEEN, DRONE, PAWN), (DRONE, PAWN, PAWN))
"""Nine pieces, counted from the outer corner of a zone."""


class Layout:
    """A board with every line of movement worked out once. A square is an index into `names`."""

    def __init__(
        self,
        names: Sequence[str],
        squares: Sequence[Square],
        rays: Callable[[int, Direction], Iterable[Line]],
    ) -> None:
        self.names, self.squares = names, squares
        self.index = {name: at for at, name in enumerate(names)}
        self.owner = tuple(square.zone for square in squares)
        everywhere, seats = range(len(names)), range(max(self.owner) + 1)
        self.zones = [tuple(at for at in everywhere if self.owner[at] == seat) for seat in seats]
        self.held = [itemgetter(*zone) for zone in self.zones]
        """For each seat, picks its zone out of a board."""
        self.lines = {
            piece: [[ray[:reach] for way in ways for ray in rays(at, way) if ray] for at in everywhere]
            for piece, (ways, reach) in _WAYS.items()
        }
        self._lines_meet = len(seats) % 2 == 1
        """With an odd number of zones, two lines from one square can lead to the same square."""

    def set_up(self) -> tuple[int, ...]:
        size = len(_BLOCK)
        return tuple(
            _BLOCK[rank][file] if max(file, rank) < size else EMPTY for _, file, rank in self.squares
        )

    def moves(self, board: Sequence[int], seat: int, barred: Move | None) -> list[Move]:
        """Moves, captures and field promotions. A merger's pips add up, and must make a piece one lacks."""
        owner, zone, found = self.owner, self.zones[seat], []
        held = self.held[seat](board)
        for start, piece in zip(zone, held, strict=True):
            if not piece:
                continue
            for line in self.lines[piece][start]:
                for end in line:
                    other = board[end]
                    if not other:
                        found.append((start, end))
                        continue
                    if owner[end] != seat or (piece + other <= QUEEN and piece + other not in held):
                        found.append((start, end))
                    break
        if barred in found:
            found.remove(barred)
        return list(dict.fromkeys(found)) if self._lines_meet else found


@cache
def layout(players: int) -> Layout:
    return _chessboard(*CHESSBOARDS[players]) if players in CHESSBOARDS else wedge_board(players)


def wedge_board(zones: int) -> Layout:
    squares = wedges.squares(zones)
    return Layout(
        [each.name for each in squares], squares, lambda at, way: wedges.rays(zones, squares[at], way)
    )


def _chessboard(grid: Grid, corner_names: Sequence[str]) -> Layout:
    corners = [grid.place(grid.index[name]) for name in corner_names]
    squares = [
        Square(seat, abs(file - corner_file), abs(rank - corner_rank))
        for file, rank in map(grid.place, grid.squares)
        for seat, (corner_file, corner_rank) in enumerate(corners)
        if abs(file - corner_file) < ZONE and abs(rank - corner_rank) < ZONE
    ]
    return Layout(grid.names, squares, lambda at, way: [grid.ray(at, way)])
