"""Square boards. A square is an index, counted along each rank from a1."""

from collections.abc import Iterable
from string import ascii_lowercase

Direction = tuple[int, int]

NORTH, EAST, SOUTH, WEST = ORTHOGONAL = ((0, 1), (1, 0), (0, -1), (-1, 0))
DIAGONAL = ((1, 1), (1, -1), (-1, -1), (-1, 1))
EVERY_WAY = ORTHOGONAL + DIAGONAL


class Grid:
    def __init__(self, files: int, ranks: int) -> None:
        self.files, self.ranks = files, ranks
        self.squares = range(files * ranks)
        self.names = tuple(f"{ascii_lowercase[at % files]}{at // files + 1}" for at in self.squares)
        self.index = {name: at for at, name in enumerate(self.names)}

    def place(self, square: int) -> tuple[int, int]:
        """File and rank, from 0."""
        return square % self.files, square // self.files

    def shifted(self, square: int, direction: Direction, distance: int = 1) -> int | None:
        file, rank = self.place(square)
        file, rank = file + direction[0] * distance, rank + direction[1] * distance
        return rank * self.files + file if 0 <= file < self.files and 0 <= rank < self.ranks else None

    def ray(self, square: int, direction: Direction) -> tuple[int, ...]:
        """The squares from there to the edge, nearest first."""
        ahead = (self.shifted(square, direction, far) for far in range(1, max(self.files, self.ranks)))
        return tuple(at for at in ahead if at is not None)

    def neighbours(self, square: int, directions: Iterable[Direction] = ORTHOGONAL) -> tuple[int, ...]:
        return tuple(at for direction in directions if (at := self.shifted(square, direction)) is not None)

    def distance(self, a: int, b: int) -> int:
        """In orthogonal steps."""
        (file_a, rank_a), (file_b, rank_b) = self.place(a), self.place(b)
        return abs(file_a - file_b) + abs(rank_a - rank_b)
