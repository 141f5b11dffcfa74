"""The board, the pieces and how they move."""

from collections.abc import Sequence
from functools import cache
from operator import itemgetter

from rules.kit.grid import DIAGONAL, EVERY_WAY, ORTHOGONAL, Grid

EMPTY, PAWN, DRONE, QUEEN = range(4)
NAMES = {PAWN: "pawn", DRONE: "drone", QUEEN: "queen"}
ZONE = 4

Move = tuple[int, int]

_WAYS = {PAWN: (DIAGONAL, 1), DRONE: (ORTHOGONAL, 2), QUEEN: (EVERY_WAY, 7)}
_BLOCK = ((QUEEN, QUEEN, DRONE), (QUEEN, DRONE, PAWN), (DRONE, PAWN, PAWN))
"""Nine pieces, counted outwards from the corner of the board."""


class Layout:
    """A board for 2 or 4, with every line of movement worked out once."""

    def __init__(self, players: int) -> None:
        self.grid = grid = Grid(4 if players == 2 else 8, 8)
        corners = ("d1", "a8") if players == 2 else ("a1", "a8", "h8", "h1")
        self.corners = [grid.place(grid.index[name]) for name in corners]
        quadrants = [(file // ZONE, rank // ZONE) for file, rank in self.corners]
        places = map(grid.place, grid.squares)
        self.owner = tuple(quadrants.index((file // ZONE, rank // ZONE)) for file, rank in places)
        self.zones = [tuple(at for at in grid.squares if self.owner[at] == seat) for seat in range(players)]
        self.held = [itemgetter(*zone) for zone in self.zones]
        """For each seat, picks its zone out of a board."""
        self.lines = {
            piece: [[line for way in ways if (line := grid.ray(at, way)[:reach])] for at in grid.squares]
            for piece, (ways, reach) in _WAYS.items()
        }

    def set_up(self) -> tuple[int, ...]:
        board = []
        for at in self.grid.squares:
            (file, rank), (corner_file, corner_rank) = self.grid.place(at), self.corners[self.owner[at]]
            across, along = abs(file - corner_file), abs(rank - corner_rank)
            board.append(_BLOCK[along][across] if max(across, along) < len(_BLOCK) else EMPTY)
        return tuple(board)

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
        return found


@cache
def layout(players: int) -> Layout:
    return Layout(players)
