"""Stacks, trees and nests, pulled apart so that every piece shows."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from render.kit.art import Art
from render.kit.canvas import Surface
from render.kit.geometry import Box, Point, between
from render.kit.pyramids import DARK_OUTLINE, Corners, base_width, draw_glass, draw_shadow, rim_width
from render.kit.sprite import Sprite, cached, dimmed
from render.kit.theme import INK, PALETTE, WHITE, Gradient, alpha, ink, mix, rgb, tones
from rules.kit.pyramids import Piece, colour_of, size_of

# In units, the width of a large upright piece.
_WIDE = 1.2
_STEP = 0.222
_FLATTEST = 0.4
_TALLEST = {1: 0.6, 2: 0.69, 3: 0.78}

_BEHIND_GLASS = rgb("#222B42")


class Layer(NamedTuple):
    """Where one piece of a stack goes: the middle of its base, and how much of its height shows."""

    piece: Piece
    base: Point
    unit: int
    height: int


def stack(
    surface: Surface, box: Box, pieces: Sequence[Piece], unit: int = 112, *, dim: bool = False
) -> list[Box]:
    """Draws the pieces, bottom first, standing on the floor of the box. Returns where each one shows."""
    layers = layers_of(pieces, box, unit)
    for index, (piece, base, size, height) in enumerate(layers):
        draw = _top if index == len(layers) - 1 else _visible_strip
        sprite = draw(piece, size, height, base[1] == layers[0].base[1])
        surface.put(dimmed(sprite) if dim else sprite, base)
    return [
        Box.around((x, y - height / 2), _WIDE * base_width(piece, size), height)
        for piece, (x, y), size, height in layers
    ]


def layers_of(pieces: Sequence[Piece], box: Box, unit: int) -> list[Layer]:
    """Flattens the top piece, then shrinks the stack or carries it on in further columns, left to right."""
    if not pieces:
        return []

    def largest_unit(columns: int) -> float:
        covered = math.ceil(len(pieces) / columns) - 1
        return min(unit, box.width / columns / _WIDE, box.height / (covered * _STEP + _FLATTEST))

    # A further column is harder to read than slightly smaller pieces, so it must gain a tenth.
    columns = max(range(1, len(pieces) + 1), key=lambda count: largest_unit(count) / 1.1**count)
    size, rows = max(int(largest_unit(columns)), 5), math.ceil(len(pieces) / columns)
    step = int(size * _STEP)
    floors = [column.at(0.5, 1) for column in box.columns(columns)]
    layers = []
    for index, piece in enumerate(pieces):
        column, row = divmod(index, rows)
        top = int(min(size * _TALLEST[size_of(piece)], box.height - row * step))
        base = (floors[column][0], box.bottom - row * step)
        layers.append(Layer(piece, base, size, top if index == len(pieces) - 1 else step))
    return layers


def _corners(piece: Piece, unit: int, height: float) -> Corners:
    width = _WIDE * base_width(piece, unit)
    depth = -0.11 * width
    return Corners(
        (-width / 2, 0), (0.37 * width, 0), (width / 2, depth), (-0.37 * width, depth), (0, -height)
    )


@cached
def _top(piece: Piece, unit: int, height: int, grounded: bool) -> Sprite:
    corners = _corners(piece, unit, height)
    art = Art(Box.holding(corners).inset(-0.3 * unit))
    if grounded:
        draw_shadow(art, colour_of(piece), corners[:4], unit)
    art.polygon([*corners[:3], corners.tip], _BEHIND_GLASS)
    draw_glass(art, colour_of(piece), corners, unit)
    _draw_label(art, piece, unit, -0.108 * unit)
    return art.sprite()


@cached
def _visible_strip(piece: Piece, unit: int, step: int, grounded: bool) -> Sprite:
    """The part of a covered piece that shows below the next."""
    colour, height = colour_of(piece), step - unit / 56
    corners = _corners(piece, unit, height)
    left, front, right, back, _ = corners
    tone, rim, slope, far = tones(colour), rim_width(unit), 0.075 * unit, 0.77 * right[1] - height
    top_left, top_front = (left[0] + slope, -height), (front[0] - 0.75 * slope, -height)
    top_right, top_back = (right[0] - 1.1 * slope, far), (back[0] + 0.7 * slope, far)
    outline = [left, front, right, top_right, top_back, top_left]

    art = Art(Box.holding(outline).inset(-0.3 * unit))
    if grounded:
        draw_shadow(art, colour, corners[:4], unit)
    art.line(outline, DARK_OUTLINE, 2.6 * rim, closed=True)
    art.polygon(outline, _BEHIND_GLASS)
    cut = Gradient(mix(PALETTE[colour], INK, 0.72), mix(PALETTE[colour], INK, 0.55))
    art.polygon([top_left, top_front, top_right, top_back], cut)
    upper = alpha(mix(tone.front.top, tone.front.bottom, 0.45), 0.4 if colour == "clear" else 1)
    art.polygon([left, front, top_front, top_left], Gradient(upper, tone.front.bottom))
    art.polygon([front, right, top_right, top_front], tone.side)
    shine = [left, between(left, front, 0.1), between(top_left, top_front, 0.08), top_left]
    art.polygon(shine, alpha(WHITE, 0.2))
    art.line([top_left, left, front, right, top_right], tone.edge, rim)
    art.line([front, top_front], alpha(WHITE, 0.65), rim)
    art.line([top_left, top_front, top_right], alpha(WHITE, 0.3), 0.6 * rim)
    _draw_label(art, piece, unit, -height / 2)
    return art.sprite()


def _draw_label(art: Art, piece: Piece, unit: int, y: float) -> None:
    """Glyph, divider and pips in one row."""
    colour, pen = colour_of(piece), ink(colour_of(piece))
    left = -0.069 * base_width(piece, unit) - unit * (0.115 + 0.065 * size_of(piece))
    art.glyph(colour, (left + 0.078 * unit, y), 0.155 * unit, pen)
    divider = left + 0.21 * unit
    art.line([(divider, y - 0.065 * unit), (divider, y + 0.065 * unit)], alpha(pen, 0.4), 1)
    for pip in range(size_of(piece)):
        art.circle((left + unit * (0.312 + 0.13 * pip), y), 0.047 * unit, pen)
