"""Square boards. A square is an index, counted along each row from a1."""

from collections.abc import Iterable
from string import ascii_lowercase

Direction = tuple[int, int]

NORTH, EAST, SOUTH, WEST = ORTHOGONAL = ((0, 1), (1, 0), (0, -1), (-1, 0))
DIAGONAL = ((1, 1), (1, -1), (-1, -1), (-1, 1))
EVERY_WAY = ORTHOGONAL + DIAGONAL


class Grid:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.squares = range(columns * rows)
        self.names = tuple(f"{ascii_lowercase[at % columns]}{at // columns + 1}" for at in self.squares)
        self.index = {name: at for at, name in enumerate(self.names)}

    def place(self, square: int) -> tuple[int, int]:
        """Column and row, from 0."""
        return square % self.columns, square // self.columns

    def shifted(self, square: int, direction: Direction, distance: int = 1) -> int | None:
        column, row = self.place(square)
        column, row = column + direction[0] * distance, row + direction[1] * distance
        return row * self.columns + column if 0 <= column < self.columns and 0 <= row < self.rows else None

    def ray(self, square: int, direction: Direction) -> tuple[int, ...]:
        """The squares from there to the edge, nearest first."""
        ahead = (self.shifted(square, direction, far) for far in range(1, max(self.columns, self.rows)))
        return tuple(at for at in ahead if at is not None)

    def neighbours(self, square: int, directions: Iterable[Direction] = ORTHOGONAL) -> tuple[int, ...]:
        return tuple(at for direction in directions if (at := self.shifted(square, direction)) is not None)

    def distance(self, a: int, b: int) -> int:
        """In orthogonal steps."""
        (column_a, row_a), (column_b, row_b) = self.place(a), self.place(b)
        return abs(column_a - column_b) + abs(row_a - row_b)
