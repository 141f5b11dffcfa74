"""A tournament's standings, or its bracket."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from PIL import Image

from render import kit
from render.kit import Box

PAGE_ROWS = 16
BRACKET_ROUNDS = 4

_ROW = 64
_SIZE = 36
_HEADING_SIZE = 28
_LINE = 54
_NOTE = 56


@dataclass(frozen=True)
class StandingsRow:
    rank: int
    name: str
    cells: Sequence[str]
    winner: bool = False
    withdrawn: bool = False


@dataclass(frozen=True)
class Standings:
    title: str
    caption: str
    columns: Sequence[str]
    """The headings of the cells. The first column stands out."""
    rows: Sequence[StandingsRow]
    page: int = 0
    """Which `PAGE_ROWS` of the rows are drawn."""


@dataclass(frozen=True)
class Line:
    """One player of a game in a bracket. Without a name, they are not known yet."""

    name: str = ""
    state: Literal["waiting", "through", "out", "winner"] = "waiting"
    seed: int | None = None


@dataclass(frozen=True)
class Bracket:
    title: str
    caption: str
    headings: Sequence[str]
    rounds: Sequence[Sequence[tuple[Line, Line]]]
    """At most `BRACKET_ROUNDS`, each with half the games of the one before."""
    note: str = ""


def page_count(rows: int) -> int:
    return max(1, math.ceil(rows / PAGE_ROWS))


def paint(picture: Standings | Bracket) -> Image.Image:
    return _paint_standings(picture) if isinstance(picture, Standings) else _paint_bracket(picture)


def _paint_standings(standings: Standings) -> Image.Image:
    start = standings.page % page_count(len(standings.rows)) * PAGE_ROWS
    rows, top = standings.rows[start : start + PAGE_ROWS], kit.HEAD + 56
    note = ""
    if not rows:
        note = "Nobody has joined yet."
    elif len(rows) < len(standings.rows):
        note = f"{start + 1}–{start + len(rows)} of {len(standings.rows)} players"
    surface = _sheet(standings, top + _ROW * len(rows), note)
    rights: list[float] = []
    name_end = kit.WIDTH - kit.MARGIN - 20.0
    for at, heading in reversed(list(enumerate(standings.columns))):
        rights.insert(0, name_end)
        width = surface.text(heading, (name_end, top - 28), _HEADING_SIZE, kit.MUTED, align="right")
        name_end -= 32 + max([width, *(kit.text_width(row.cells[at], _SIZE, "Bold") for row in rows)])
    for at, row in enumerate(rows):
        box = Box(kit.MARGIN, top + _ROW * at, kit.INNER_WIDTH, _ROW - 6)
        _draw_row(surface, box, row, name_end, rights)
    return surface.image


def _draw_row(
    surface: kit.Surface, box: Box, row: StandingsRow, name_end: float, rights: list[float]
) -> None:
    surface.panel(box, edge=kit.GOLD if row.winner else None, radius=12, outline=3)
    level, left = box.centre[1], box.left + 108
    colour = kit.GOLD if row.winner else kit.MUTED if row.withdrawn else kit.TEXT
    surface.text(
        str(row.rank), (left - 24, level), _SIZE, kit.GOLD if row.winner else kit.MUTED, align="right"
    )
    tag = "withdrew" if row.withdrawn else ""
    room = name_end - left - (kit.text_width(tag, 26, "Medium") + 14 if tag else 0)
    width = surface.text(kit.fit_name(row.name, room, _SIZE), (left, level), _SIZE, colour)
    surface.text(tag, (left + width + 14, level + 3), 26, kit.MUTED, weight="Medium")
    for at, (cell, right) in enumerate(zip(row.cells, rights, strict=True)):
        if at == 0:
            surface.text(cell, (right, level), _SIZE, colour, weight="Bold", align="right")
        else:
            surface.text(cell, (right, level), _SIZE, kit.MUTED, weight="Medium", align="right")


def _paint_bracket(bracket: Bracket) -> Image.Image:
    area = Box(kit.MARGIN, kit.HEAD + 48, kit.INNER_WIDTH, len(bracket.rounds[0]) * (2 * _LINE + 20))
    surface = _sheet(bracket, area.bottom, bracket.note)
    columns = area.columns(len(bracket.rounds), gap=28)
    boxes = [
        [Box.around(cell.centre, cell.width, 2 * _LINE) for cell in column.rows(len(games))]
        for column, games in zip(columns, bracket.rounds, strict=True)
    ]
    size = 30 if len(columns) == BRACKET_ROUNDS else _SIZE
    for index, (column, heading) in enumerate(zip(columns, bracket.headings, strict=True)):
        surface.text(heading, (column.centre[0], area.top - 20), _HEADING_SIZE, kit.MUTED, align="centre")
        for at, (box, lines) in enumerate(zip(boxes[index], bracket.rounds[index], strict=True)):
            if index + 1 < len(boxes):
                start, end = box.at(1, 0.5), boxes[index + 1][at // 2].at(0, 0.5)
                bend = (start[0] + end[0]) / 2
                surface.line([start, (bend, start[1]), (bend, end[1]), end], kit.FAINT, 3)
            _draw_game(surface, box, lines, size)
    return surface.image


def _draw_game(surface: kit.Surface, box: Box, lines: tuple[Line, Line], size: int) -> None:
    """Whoever went through is on a plate, so that colour is not the only clue."""
    surface.panel(box, radius=12)
    for half, line in zip(box.rows(2), lines, strict=True):
        if line.state in ("through", "winner"):
            surface.panel(half.inset(4), kit.GOLD if line.state == "winner" else kit.LINE, None, radius=9)
        colour = {"winner": kit.INK, "out": kit.FAINT}.get(line.state, kit.TEXT)
        seed_colour = kit.INK if line.state == "winner" else kit.MUTED
        at = (half.right - 12, half.centre[1])
        taken = surface.text(str(line.seed or ""), at, 26, seed_colour, weight="Medium", align="right")
        name = kit.fit_name(line.name, half.width - 30 - taken, size)
        surface.text(name, (half.left + 14, half.centre[1]), size, colour)


def _sheet(picture: Standings | Bracket, bottom: float, note: str) -> kit.Surface:
    surface = kit.sheet(picture.title, picture.caption, bottom + (_NOTE + 8 if note else 20))
    surface.text(note, (kit.WIDTH / 2, bottom + _NOTE / 2), _HEADING_SIZE, kit.MUTED, align="centre")
    return surface
