"""Pieces off the board: trays, counts and the bank."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from render.kit.canvas import Surface
from render.kit.geometry import Box, Point
from render.kit.pyramids import TALL, base_width, upright
from render.kit.sprite import Sprite, dimmed
from render.kit.text import MIN_SIZE, text_width
from render.kit.theme import FAINT, LINE, TEXT
from rules.kit.pyramids import SIZES, Piece, piece

_LEGIBLE_UNIT = 38
_GAP = 5
_BANK_COLOURS_ABREAST = 5
_BANK_ROW, _BANK_TOP = 120, 26

Lot = tuple[Piece, str]
"""A piece, and the count written beside it, if any."""


def tray(surface: Surface, box: Box, pieces: Iterable[Piece], unit: int = 46) -> list[tuple[Piece, Box]]:
    """Stands any number of pieces in a box, in order, and returns where each went.

    It adds rows, then shrinks them a little, then shows like pieces once with a count, then shrinks further.
    """
    lots, size, slots = _arranged(list(pieces), box, unit)
    for (held, label), slot in zip(lots, slots, strict=True):
        width = base_width(held, size)
        surface.put(upright(held, size), (slot.left + width / 2, slot.bottom))
        surface.text(label, (slot.left + width + 1, slot.bottom - 13), MIN_SIZE)
    return [(held, slot) for (held, _), slot in zip(lots, slots, strict=True)]


def _arranged(pieces: list[Piece], box: Box, unit: int) -> tuple[list[Lot], int, list[Box]]:
    singly = [(held, "") for held in pieces]
    counted = [(held, f"×{count}" if count > 1 else "") for held, count in Counter(pieces).items()]
    sizes = range(unit, 3, -2)
    legible = [size for size in sizes if size >= min(unit, _LEGIBLE_UNIT)]
    attempts = [(singly, size) for size in legible]
    attempts += [(lots, size) for size in sizes for lots in (counted, singly)]
    for lots, size in attempts:
        if (slots := _slots(lots, box, size)) is not None:
            return lots, size, slots
    raise ValueError(f"{box} is too small for a tray of {len(pieces)} pieces.")


def _slots(lots: list[Lot], box: Box, unit: int) -> list[Box] | None:
    gap = min(_GAP, unit / 8)
    height = max(TALL * unit, MIN_SIZE if any(label for _, label in lots) else 0)
    slots, x, y = [], 0.0, 0.0
    for held, label in lots:
        width = base_width(held, unit) + (text_width(label, MIN_SIZE) + gap if label else 0)
        if x + width > box.width:
            x, y = 0, y + height + gap
        if width > box.width or y + height > box.height:
            return None
        slots.append(Box(box.left + x, box.top + y, width, height))
        x += width + gap
    return [slot.moved(0, (box.height - y - height) / 2) for slot in slots]


def counter(surface: Surface, icon: Sprite, count: int, at: Point) -> None:
    """An icon centred on a point, with its number to the right. Both are dimmed at zero."""
    body = surface.centre(icon if count else dimmed(icon), at)
    surface.text(str(count), (body.right + 8, at[1]), 28, TEXT if count else FAINT)


def spares(surface: Surface, box: Box, colour: str, counts: Sequence[int], unit: int = 34) -> None:
    """How many smalls, mediums and larges of a colour are left, each in a third of the box."""
    for size, count, slot in zip(SIZES, counts, box.columns(len(SIZES)), strict=True):
        counter(surface, upright(piece(colour, size), unit), count, slot.moved(-13, 0).centre)


def bank_height(colours: int) -> int:
    return _BANK_TOP + _BANK_ROW * math.ceil(colours / _BANK_COLOURS_ABREAST)


def bank(
    surface: Surface, box: Box, counts: Mapping[Piece, int], colours: Sequence[str], title: str = "Bank"
) -> dict[Piece, Box]:
    """A panel with a fixed slot for each size of each colour. Returns the slots."""
    surface.panel(box, title=title)
    rows = math.ceil(len(colours) / _BANK_COLOURS_ABREAST)
    inside = box.trim(top=_BANK_TOP if title else 8).inset(6, 0)
    abreast = math.ceil(len(colours) / rows)
    groups = [group for row in inside.rows(rows) for group in row.columns(abreast)]
    slots: dict[Piece, Box] = {}
    for index, (colour, group) in enumerate(zip(colours, groups, strict=False)):
        if index % abreast:
            surface.line([group.at(0, 0.05), group.at(0, 0.88)], LINE, 1.5)
        trio = group.trim(left=4, right=10, bottom=6).columns(len(SIZES))
        slots |= {piece(colour, size): slot for size, slot in zip(SIZES, trio, strict=True)}
    for held, slot in slots.items():
        count, x = counts.get(held, 0), slot.centre[0]
        sprite = upright(held, int(min(62, slot.width, (slot.height - 44) / TALL)))
        surface.put(sprite if count else dimmed(sprite), (x, slot.bottom - 42))
        surface.text(f"×{count}", (x, slot.bottom - 18), 28, TEXT if count else FAINT, align="centre")
    return slots
