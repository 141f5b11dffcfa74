"""Points, boxes and circles, in pixels. Angles are degrees clockwise from north."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

Point = tuple[float, float]


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    @staticmethod
    def around(centre: Point, width: float, height: float) -> "Box":
        return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @staticmethod
    def holding(points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        """(0, 0) is the top left corner and (1, 1) the bottom right."""
        return self.left + self.width * across, self.top + self.height * down

    def inset(self, across: float, down: float | None = None) -> "Box":
        """A smaller box with the same centre; negative amounts grow it."""
        down = across if down is None else down
        return Box(self.left + across, self.top + down, self.width - 2 * across, self.height - 2 * down)

    def trim(self, *, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Box":
        return Box(self.left + left, self.top + top, self.width - left - right, self.height - top - bottom)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.left + across, self.top + down, self.width, self.height)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.width + gap) / max(count, 1) - gap
        return [Box(self.left + i * (width + gap), self.top, width, self.height) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        height = (self.height + gap) / max(count, 1) - gap
        return [Box(self.left, self.top + i * (height + gap), self.width, height) for i in range(count)]

    def contains(self, other: "Box") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom


@dataclass(frozen=True)
class Circle:
    centre: Point
    radius: float

    @property
    def box(self) -> Box:
        return Box.around(self.centre, 2 * self.radius, 2 * self.radius)


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def rotated(points: Iterable[Point], degrees: float) -> list[Point]:
    """The points turned clockwise about (0, 0)."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in points]


def polar(centre: Point, distance: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return centre[0] + distance * math.sin(angle), centre[1] - distance * math.cos(angle)


def ring(centre: Point, radius: float, count: int, start: float = 0) -> list[Point]:
    """Evenly spaced points, clockwise from the angle `start`: places on a wheel, or a polygon's corners."""
    return [polar(centre, radius, start + 360 * i / count) for i in range(count)]


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))
