"""Where a pyramid can be aimed, and where it ends up."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from rules.chance import Chance
from rules.games.verticality.statics import BASE, CARD, Floor, Point

_PITCH = 70
"""The least distance between spots."""
_CENTRAL = [(x * _PITCH, y * _PITCH) for x in range(-2, 3) for y in range(-2, 3) if abs(x) + abs(y) <= 2]
_WIDE = [(x * 280, y * 200) for x in (-1, 0, 1) for y in (-1, 0, 1)]
_AROUND = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if max(abs(x), abs(y)) == 2]
_SIDES = [(x, y) for x, y in _AROUND if abs(x) != abs(y)]
_MOST_SPOTS = 15


class Site(NamedTuple):
    """The floor being built."""

    centre: Point
    """The middle of the card underneath, or of the player's patch of table."""
    size: int
    tips: tuple[Point, ...]
    skyscraper: bool

    @staticmethod
    def atop(floors: Sequence[Floor], skyscraper: bool) -> "Site":
        centre = next((floor.card for floor in reversed(floors) if floor.card), (0, 0))
        return Site(centre, floors[-1].size, floors[-1].tips, skyscraper)

    def holds(self, point: Point) -> bool:
        return abs(point[0] - self.centre[0]) <= CARD[0] / 2 and abs(point[1] - self.centre[1]) <= CARD[1] / 2

    def clear(self, point: Point) -> bool:
        base = BASE[self.size]
        return all(abs(point[0] - x) >= base or abs(point[1] - y) >= base for x, y in self.tips)

    def spots(self) -> list[Point]:
        """The spots that can be aimed at, in reading order. Steps number them from 1."""
        chosen: list[Point] = []
        for spot in self._candidates():
            if self.holds(spot) and self.clear(spot) and all(math.dist(spot, at) >= _PITCH for at in chosen):
                chosen.append(spot)
        return sorted(chosen[:_MOST_SPOTS], key=lambda spot: (-spot[1], spot[0]))

    def settled(self, point: Point) -> Point:
        """A pyramid that hits another, or has to touch one and does not, slides to the nearest side."""
        if not self.tips or (self.skyscraper and self.clear(point)):
            return point
        base, sides = BASE[self.size], []
        for x, y in self.tips:
            along_x, along_y = min(max(point[0], x - base), x + base), min(max(point[1], y - base), y + base)
            sides += [(x - base, along_y), (x + base, along_y), (along_x, y - base), (along_x, y + base)]
        sides += self._touching(_AROUND)
        return min(filter(self.clear, sides), key=lambda side: math.dist(side, point))

    def _candidates(self) -> list[Point]:
        x, y = self.centre
        wide = _WIDE if self.skyscraper else []
        if not self.tips:
            central = sorted(_CENTRAL, key=lambda spot: math.hypot(*spot))[: 5 if wide else None]
            return [(x + east, y + north) for east, north in [*wide, *central]]
        square_on = [(east, north) for east, north in _AROUND if not east or not north]
        near = sorted(self._touching([*_SIDES, *square_on]), key=lambda spot: math.dist(spot, self.centre))
        return [(x + east, y + north) for east, north in wide] + near

    def _touching(self, ways: Sequence[Point]) -> list[Point]:
        half = BASE[self.size] // 2
        return [(x + east * half, y + north * half) for x, y in self.tips for east, north in ways]


def tremor(height: int) -> float:
    """The usual miss of a pyramid, along each axis, when building on top of so many floors."""
    return 5 + 1.4 * height**2


def trembled(aim: Point, spread: float, chance: Chance) -> Point:
    return round(chance.normalvariate(aim[0], spread)), round(chance.normalvariate(aim[1], spread))
