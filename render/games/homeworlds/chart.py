"""Where each system goes. Stars of one size share a row, since they all have the same connections."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, permutations

from render import kit
from render.kit import Box
from rules.games.homeworlds.galaxy import HOMES, Fleet, State, System, connected
from rules.kit.pyramids import SIZES, Piece, size_of

UNITS = (84, 74, 64, 56, 48, 42, 34)
SPAN = 872
"""The widest a row gets. The rest is for the lanes that pass it by."""
_SPAN_OF_TWO_HOMES = 972
"""No lane passes homes that share a row."""
BADGE = 40
_HOMES_STACK_AT = 56
_BETWEEN_PODS, _BETWEEN_LINES, _BETWEEN_ROWS, _MOST_BETWEEN_ROWS = 12, 26, 54, 110
_BETWEEN_CROWDED_ROWS = 38
"""On a full map the lanes give way before the ships get any smaller."""


@dataclass(frozen=True)
class Row:
    lines: list[list[tuple[System, Box]]]
    homes: bool

    @property
    def stars(self) -> tuple[Piece, ...]:
        return self.lines[0][0][0].stars

    @property
    def box(self) -> Box:
        return Box.holding(box.at(end, end) for line in self.lines for _, box in line for end in (0, 1))


def orb_radius(unit: int) -> int:
    return round(0.68 * unit)


def ship_pitch(ship: Piece, unit: int) -> float:
    return 0.8 * kit.base_width(ship, unit) + 0.09 * unit


def fleet_width(fleet: Fleet, unit: int, players: int) -> float:
    return sum(ship_pitch(ship, unit) for ship in fleet) + BADGE * (players > 2 and bool(fleet))


def content_width(system: System, unit: int) -> float:
    ships = sum(fleet_width(fleet, unit, len(system.fleets)) for fleet in system.fleets)
    return ships + (2 * orb_radius(unit) + 8) * max(1, len(system.stars))


def rows_of(view: State, seat: int) -> list[list[System]]:
    """From the top down, in the order that puts the most connected rows next to each other."""
    unbuilt = [System(name, (), ((),) * view.players) for name in HOMES[len(view.systems) : view.players]]
    homes = [*view.systems[: view.players], *unbuilt]
    own, *others = homes[seat:] + homes[:seat]
    top, bottom = others[:2], [own, *others[2:]]
    rest = view.systems[view.players :]
    sized = [row for size in SIZES if (row := [each for each in rest if size_of(each.stars[0]) == size])]
    return min(([top, *order, bottom] for order in permutations(sized)), key=_stretch)


def _stretch(rows: list[list[System]]) -> int:
    last = len(rows) - 1
    ends = [(at, each) for at, row in enumerate(rows) for each in (row if at in (0, last) else row[:1])]
    return sum((j - i) ** 2 for (i, a), (j, b) in combinations(ends, 2) if connected(a.stars, b.stars))


def height_needed(rows: Sequence[list[System]], unit: int) -> float:
    """Infinite if a system is too wide at this size, or two homes are while a smaller size would do."""
    if any(content_width(system, unit) + 30 > SPAN for row in rows for system in row):
        return math.inf
    if unit > _HOMES_STACK_AT and any(len(_lines(row, unit)) > 1 for row in (rows[0], rows[-1])):
        return math.inf
    lines = sum(len(_lines(row, unit)) for row in rows)
    between_rows = _BETWEEN_ROWS if unit > _HOMES_STACK_AT else _BETWEEN_CROWDED_ROWS
    return lines * _pod_height(unit) + (lines - len(rows)) * _BETWEEN_LINES + (len(rows) - 1) * between_rows


def laid_out(rows: Sequence[list[System]], unit: int, area: Box) -> list[Row]:
    """The gaps between rows take up what room is left, or give up what is missing."""
    split, height = [_lines(row, unit) for row in rows], _pod_height(unit)
    count = sum(map(len, split))
    free = area.height - count * height
    small = min(_BETWEEN_LINES, free / (count - 1))
    large = min(_MOST_BETWEEN_ROWS, (free - small * (count - len(rows))) / (len(rows) - 1))
    top = area.top + (free - small * (count - len(rows)) - large * (len(rows) - 1)) / 2
    placed = []
    for lines in split:
        boxes = [_abreast(line, unit, round(top + at * (height + small))) for at, line in enumerate(lines)]
        placed.append(Row(boxes, lines[0][0].name in HOMES))
        top += len(lines) * (height + small) - small + large
    return placed


def _pod_height(unit: int) -> int:
    return 2 * orb_radius(unit) + 32 + unit // 10


def _pod_width(system: System, unit: int) -> int:
    """In steps of 20 px, so that the pods' art is drawn for few widths."""
    title = kit.text_width(system.name.capitalize(), 26) + 40 if unit > UNITS[-1] else 0
    least = (640 if len(system.fleets) == 2 else 420) if system.name in HOMES else title
    return min(SPAN, 20 * math.ceil(max(least, content_width(system, unit) + 0.6 * unit) / 20))


def _span(row: list[System]) -> int:
    return _SPAN_OF_TWO_HOMES if row[0].name in HOMES else SPAN


def _lines(row: list[System], unit: int) -> list[list[System]]:
    lines: list[list[System]] = []
    for system in row:
        for line in lines:
            if sum(_pod_width(each, unit) + _BETWEEN_PODS for each in line) + _pod_width(
                system, unit
            ) <= _span(row):
                line.append(system)
                break
        else:
            lines.append([system])
    return lines


def _abreast(line: list[System], unit: int, top: int) -> list[tuple[System, Box]]:
    widths = [_pod_width(system, unit) for system in line]
    gap = min(60, (_span(line) - sum(widths)) // max(1, len(line) - 1))
    left, boxes = (kit.WIDTH - sum(widths) - gap * (len(line) - 1)) // 2, []
    for system, width in zip(line, widths, strict=True):
        boxes.append((system, Box(left, top, width, _pod_height(unit))))
        left += width + gap
    return boxes
