"""What keeps a tower up. Lengths are in tenths of a millimetre, with x to the east and y to the north."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from rules.kit.pyramids import LARGE, MEDIUM, SMALL

Point = tuple[int, int]

MM = 10
WALL = 3
"""The pyramids in a floor."""
BASE = {SMALL: 150, MEDIUM: 200, LARGE: 250}
"""The side of a pyramid's square base."""
CARD = (880, 630)
MASS = {SMALL: 9, MEDIUM: 16, LARGE: 25}
"""Pyramids are hollow, so they weigh as the square of their width."""
CARD_MASS = 40


class Floor(Struct, frozen=True):
    size: int
    tips: tuple[Point, ...] = ()
    card: Point | None = None
    """The middle of the card, once it is laid."""


class Level(NamedTuple):
    """Three tips, and everything that they carry."""

    tips: tuple[Point, ...]
    mass: float
    x: float
    y: float

    def loaded(self, mass: float, at: Point) -> "Level":
        total = self.mass + mass
        share = mass / total
        return Level(self.tips, total, self.x + (at[0] - self.x) * share, self.y + (at[1] - self.y) * share)

    @property
    def margin(self) -> float:
        return clearance(self.tips, self.x, self.y)

    @property
    def lean(self) -> float:
        """0 with the weight at the safest point of the triangle, and 1 with it on an edge."""
        return max(0, 1 - self.margin / max(inradius(self.tips), 1))


def _twice_area(tips: Sequence[Point]) -> int:
    """Negative when the tips run clockwise."""
    (ax, ay), (bx, by), (cx, cy) = tips
    return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)


def clearance(tips: Sequence[Point], x: float, y: float) -> float:
    """How far inside the triangle a point lies; negative outside it."""
    way = math.copysign(1, _twice_area(tips))
    return min(
        way * ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / math.hypot(bx - ax, by - ay)
        for (ax, ay), (bx, by) in pairwise((*tips, tips[0]))
    )


def inradius(tips: Sequence[Point]) -> float:
    """The most clearance that a triangle can give."""
    a, b, c = tips
    return abs(_twice_area(tips)) / (math.dist(a, b) + math.dist(b, c) + math.dist(c, a))


def middle(tips: Sequence[Point]) -> Point:
    return round(sum(x for x, _ in tips) / len(tips)), round(sum(y for _, y in tips) / len(tips))


def levels(floors: Sequence[Floor]) -> list[Level]:
    """One for each floor that has its card, from the ground up."""
    above, found = Level((), 0, 0, 0), []
    for floor in reversed(floors):
        if floor.card:
            above = above.loaded(CARD_MASS, floor.card)
            found.append(above._replace(tips=floor.tips))
        for tip in floor.tips:
            above = above.loaded(MASS[floor.size], tip)
    return found[::-1]


def failing(floors: Sequence[Floor], push: tuple[float, float] = (0, 0)) -> int | None:
    """The highest floor, from 1, whose tips are not under the weight above, once a `push` has shifted it."""
    numbered = enumerate(levels(floors), 1)
    failed = (at for at, each in numbered if clearance(each.tips, each.x + push[0], each.y + push[1]) <= 0)
    return max(failed, default=None)
