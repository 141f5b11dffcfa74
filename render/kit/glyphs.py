"""The shape that stands for each colour, so that no piece depends on colour alone."""

import math
from typing import NamedTuple

from render.kit.geometry import Point, polar, ring, rotated


class Glyph(NamedTuple):
    """Polygons about (0, 0) with a radius of about 1, and the holes cut from them."""

    parts: list[list[Point]]
    holes: tuple[list[Point], ...] = ()


def _circle(x: float, y: float, radius: float) -> list[Point]:
    return ring((x, y), radius, 48)


def _heart() -> list[Point]:
    def point(t: float) -> Point:
        rise = 13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t)
        return 1.02 * math.sin(t) ** 3, -rise / 15.5 - 0.1

    return [point(math.tau * i / 64) for i in range(64)]


def _wave(level: float) -> list[Point]:
    middle = [(i / 10, level + 0.19 * math.sin(math.pi * i / 10)) for i in range(-10, 11)]
    return [(x, y - 0.26) for x, y in middle] + [(x, y + 0.26) for x, y in reversed(middle)]


_BAR = [(-1.05, -0.25), (1.05, -0.25), (1.05, 0.25), (-1.05, 0.25)]
_LEAVES = [_circle(0, -0.55, 0.5), _circle(-0.55, 0.2, 0.5), _circle(0.55, 0.2, 0.5), _circle(0, 0, 0.3)]

GLYPHS = {
    "red": Glyph([_heart()]),
    "orange": Glyph([[(0, -1.12), (0.86, 0), (0, 1.12), (-0.86, 0)]]),
    "yellow": Glyph([[polar((0, 0.08), 0.5 if i % 2 else 1.15, 36 * i) for i in range(10)]]),
    "green": Glyph([*_LEAVES, [(0, -0.1), (0.3, 1.05), (-0.3, 1.05)]]),
    "cyan": Glyph([_wave(-0.45), _wave(0.45)]),
    "blue": Glyph([_circle(0, 0.32, 0.72), [(0, -1.15), (0.63, -0.03), (-0.63, -0.03)]]),
    "purple": Glyph([_circle(0.05, 0, 1)], (_circle(0.58, -0.25, 0.8),)),
    "black": Glyph([rotated(_BAR, 45), rotated(_BAR, -45)]),
    "white": Glyph([ring((0, 0), 1.07, 4, 45)]),
    "clear": Glyph([_circle(0, 0, 0.95)], (_circle(0, 0, 0.54),)),
}
