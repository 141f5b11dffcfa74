"""Where each system goes. Stars of one size share a row, since they all have the same connections."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, permutations

from render import kit
from render.kit import Box
from rules.games.homeworlds.state import HOMES, Fleet, State, System, connected, empty_home
from rules.kit.pyramids import SIZES, Piece, size_of

UNITS = (84, 74, 64, 56, 48, 42, 34)
SPAN = 872
"""The widest a row gets. The rest is for the lanes that pass it by."""
_SPAN_OF_TWO_HOMES = kit.INNER_WIDTH
"""No lane passes homes that share a row."""
BADGE = 40
NUMBERED_AT = 64
"""At this unit and below, pips are too small for a phone, so pieces show their size as a digit."""
_HOMES_STACK_AT = 56
_BETWEEN_CAPSULES, _BETWEEN_LINES, _BETWEEN_ROWS, _MOST_ADDED_BETWEEN_ROWS = 12, 26, 54, 56
_BETWEEN_CROWDED_ROWS = 38
"""On a full map the lanes give way before the ships get any smaller."""
_BESIDE_HOMES = 32
"""With more than two players no lane leads to a home."""

Lines = list[list[System]]


@dataclass(frozen=True)
class Scale:
    unit: int
    tiered: bool = False
    """Whether homes have their ships under their stars, so that two fit abreast."""

    def tier(self, system: System) -> int:
        """The height that a system's ships add to it."""
        return round(1.3 * self.unit) + 6 if self.tiered and system.name in HOMES else 0


def scales(players: int) -> list[Scale]:
    """The best first."""
    return [Scale(unit, tiered) for unit in UNITS for tiered in (False, True) if players > 2 or not tiered]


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
    if unit <= NUMBERED_AT:
        return 0.72 * unit
    return 0.8 * kit.base_width(ship, unit) + 0.09 * unit


def fleet_width(fleet: Fleet, unit: int, players: int) -> float:
    return sum(ship_pitch(ship, unit) for ship in fleet) + (BADGE if players > 2 and fleet else 0)


def ships_width(system: System, unit: int) -> float:
    return sum(fleet_width(fleet, unit, len(system.fleets)) for fleet in system.fleets)


def stars_width(system: System, unit: int) -> float:
    return (2 * orb_radius(unit) + 8) * max(1, len(system.stars))


def content_width(system: System, scale: Scale) -> float:
    widths = ships_width(system, scale.unit), stars_width(system, scale.unit)
    return max(widths) if scale.tier(system) else sum(widths)


def rows_of(view: State, seat: int) -> list[list[System]]:
    """From the top down, in the order that puts the most connected rows next to each other."""
    unbuilt = [empty_home(each, view.players) for each in range(len(view.systems), view.players)]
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


def height_needed(rows: Sequence[list[System]], scale: Scale) -> float:
    """Infinite if a system is too wide at this size, or two homes are while a smaller size would do."""
    if any(content_width(system, scale) + 30 > SPAN for row in rows for system in row):
        return math.inf
    split = [_lines(row, scale) for row in rows]
    if scale.unit > _HOMES_STACK_AT and (split[0][1:] or split[-1][1:]):
        return math.inf
    return _capsules_height(split, scale) + sum(_gaps(split, scale))


def laid_out(rows: Sequence[list[System]], scale: Scale, area: Box) -> list[Row]:
    """The gaps between rows take up what room is left, or all gaps give up what is missing."""
    split = [_lines(row, scale) for row in rows]
    free, gaps = area.height - _capsules_height(split, scale), _gaps(split, scale)
    if free < sum(gaps):
        gaps = [gap * free / sum(gaps) for gap in gaps]
    extra = min(_MOST_ADDED_BETWEEN_ROWS, (free - sum(gaps)) / (len(rows) - 1))
    top, below = area.top + (free - sum(gaps) - extra * (len(rows) - 1)) / 2, iter(gaps)
    placed = []
    for lines in split:
        boxes = []
        for line in lines:
            boxes.append(_abreast(line, scale, round(top)))
            top += _capsule_height(line[0], scale) + next(below, 0)
        placed.append(Row(boxes, lines[0][0].name in HOMES))
        top += extra
    return placed


def _capsules_height(split: list[Lines], scale: Scale) -> int:
    return sum(_capsule_height(line[0], scale) for lines in split for line in lines)


def _gaps(split: list[Lines], scale: Scale) -> list[float]:
    """The least room under each line but the last."""
    lane = _BETWEEN_ROWS if scale.unit > _HOMES_STACK_AT else _BETWEEN_CROWDED_ROWS
    two_players, gaps = len(split[0][0][0].fleets) == 2, list[float]()
    for at, lines in enumerate(split):
        gaps += [_BETWEEN_LINES] * (len(lines) - 1)
        gaps.append(lane if two_players or 0 < at < len(split) - 2 else _BESIDE_HOMES)
    return gaps[:-1]


def _capsule_height(system: System, scale: Scale) -> int:
    return 2 * orb_radius(scale.unit) + 32 + scale.unit // 10 + scale.tier(system)


def _capsule_width(system: System, scale: Scale) -> int:
    """In steps of 20 px, so that the capsules' art is drawn for few widths."""
    title = kit.text_width(system.name.capitalize(), 26) + 40 if scale.unit > UNITS[-1] else 0
    least = (640 if len(system.fleets) == 2 else 400) if system.name in HOMES else title
    return min(SPAN, 20 * math.ceil(max(least, content_width(system, scale) + 0.6 * scale.unit) / 20))


def _span(row: list[System]) -> int:
    return _SPAN_OF_TWO_HOMES if row[0].name in HOMES else SPAN


def _lines(row: list[System], scale: Scale) -> Lines:
    lines: Lines = []
    for system in row:
        room = _span(row) - _capsule_width(system, scale)
        for line in lines:
            if sum(_capsule_width(each, scale) + _BETWEEN_CAPSULES for each in line) <= room:
                line.append(system)
                break
        else:
            lines.append([system])
    return lines


def _abreast(line: list[System], scale: Scale, top: int) -> list[tuple[System, Box]]:
    widths = [_capsule_width(system, scale) for system in line]
    gap = min(60, (_span(line) - sum(widths)) // max(1, len(line) - 1))
    left, boxes = (kit.WIDTH - sum(widths) - gap * (len(line) - 1)) // 2, []
    for system, width in zip(line, widths, strict=True):
        boxes.append((system, Box(left, top, width, _capsule_height(system, scale))))
        left += width + gap
    return boxes
