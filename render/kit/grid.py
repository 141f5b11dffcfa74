"""Lays out a board of square cells whose places are words such as `a1`."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase

from render.kit.canvas import Canvas, Surface
from render.kit.geometry import Box
from render.kit.marks import Trail, mark_places
from render.kit.theme import BLACK, FOOT, INNER_WIDTH, MARGIN, MUTED, WHITE, WIDTH, Colour, mix, rgb

_LABELS = 36
_BORDER = 6


@dataclass(frozen=True)
class Grid:
    """`columns` are lettered from a and `rows` numbered from 1. Unturned, a1 is at the bottom left."""

    columns: int
    rows: int
    top: float
    cell: int = 0
    """The distance from one cell to the next. By default the board fills the picture's width."""
    cell_height: int = 0
    """For cells that are not square."""
    left: float | None = None
    """By default the board and its labels are centred."""
    turns: int = 0
    """Quarter turns clockwise. Each cell keeps its word, and the labels follow."""
    tiles: tuple[Colour, ...] = (rgb("#2A3150"), rgb("#222841"))
    """One colour, or two for a chequered board; a1 has the last."""
    gap: int = 4
    divide: tuple[int, int] = (0, 0)
    """Extra room down the middle and across the middle, as seen, for a river or a canal."""
    holes: frozenset[str] = frozenset()

    def __getitem__(self, word: str) -> Box:
        return self.cells[word]

    @cached_property
    def cells(self) -> dict[str, Box]:
        return {word: box for word, box in self._every_cell.items() if word not in self.holes}

    @cached_property
    def box(self) -> Box:
        """The board with its border, without its labels."""
        (across, down), (pitch, drop) = self._seen, self._pitch
        rim = 2 * _BORDER - self.gap
        width, height = across * pitch + self.divide[0] + rim, down * drop + self.divide[1] + rim
        centred = min((WIDTH - width + _LABELS) // 2, WIDTH - MARGIN - width)
        return Box(centred if self.left is None else self.left, self.top, width, height)

    @property
    def bottom(self) -> int:
        """The level below the labels."""
        return round(self.box.bottom) + _LABELS + 6

    @property
    def height(self) -> int:
        """The height of a picture with nothing under the board but the foot line."""
        return self.bottom + FOOT - 6

    @property
    def unit(self) -> int:
        """The unit at which a large upright piece fills a cell."""
        return int(min(0.77 * self._pitch[0], 0.74 * self._pitch[1]))

    def draw(self, surface: Surface) -> None:
        """The board, its tiles and its labels. This is a backdrop."""
        surface.panel(self.box, mix(self.tiles[-1], BLACK, 0.4), mix(self.tiles[0], WHITE, 0.18), radius=15)
        self.draw_tiles(surface)
        self.draw_labels(surface)

    def draw_tiles(self, surface: Surface) -> None:
        for word, box in self.cells.items():
            parity = ascii_lowercase.index(word[0]) + int(word[1:])
            surface.tile(box, self.tiles[parity % len(self.tiles)])

    def draw_labels(self, surface: Surface) -> None:
        letters = {word[0]: box for word, box in self._every_cell.items()}
        numbers = {word[1:]: box for word, box in self._every_cell.items()}
        below, beside = (numbers, letters) if self.turns % 2 else (letters, numbers)
        for label, box in below.items():
            surface.text(label, (box.centre[0], self.box.bottom + 25), 30, MUTED, align="centre")
        for label, box in beside.items():
            surface.text(label, (self.box.left - 24, box.centre[1]), 30, MUTED, align="centre")

    def mark(
        self,
        canvas: Canvas,
        occupied: Collection[str] = (),
        *,
        trail: Trail = "arrow",
        fill: bool = True,
        last: Sequence[str] | None = None,
        moves: Sequence[Sequence[str]] | None = None,
    ) -> None:
        """`mark_places` for this board's cells."""
        mark_places(canvas, self.cells, occupied, trail=trail, fill=fill, last=last, moves=moves)

    @property
    def _seen(self) -> tuple[int, int]:
        return (self.rows, self.columns) if self.turns % 2 else (self.columns, self.rows)

    @property
    def _pitch(self) -> tuple[int, int]:
        room = INNER_WIDTH - _LABELS + self.gap - _BORDER - self.divide[0]
        pitch = self.cell or room // self._seen[0]
        return pitch, self.cell_height or pitch

    @cached_property
    def _every_cell(self) -> dict[str, Box]:
        return {
            f"{ascii_lowercase[column]}{row + 1}": self._cell(column, row)
            for column in range(self.columns)
            for row in range(self.rows)
        }

    def _cell(self, column: int, row: int) -> Box:
        x, y, across, down = column, self.rows - 1 - row, self.columns, self.rows
        for _ in range(self.turns % 4):
            x, y, across, down = down - 1 - y, x, down, across
        pitch, drop = self._pitch
        left = self.box.left + _BORDER + x * pitch + (self.divide[0] if 2 * x >= across else 0)
        top = self.box.top + _BORDER + y * drop + (self.divide[1] if 2 * y >= down else 0)
        return Box(left, top, pitch - self.gap, drop - self.gap)
