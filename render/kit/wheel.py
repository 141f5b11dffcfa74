"""The Wheel: forty numbered triangles in a decagon, with wedge 1 at the top."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from render.kit.art import Art
from render.kit.canvas import Canvas, Surface
from render.kit.geometry import Box, Circle, Point, bearing, between, polar, ring
from render.kit.marks import Trail, mark_places
from render.kit.pyramids import upright
from render.kit.sprite import Sprite, cached
from render.kit.theme import TEXT, WHITE, Colour, Fill, alpha, mix
from rules.kit.pyramids import Piece
from rules.kit.wheel import NAMES, SPACES, WEDGES

Triangle = tuple[Point, Point, Point]
"""A space's corners, the sharp one first."""

_HALF_WEDGE = math.radians(18)
_SEAM = 2.5


@dataclass(frozen=True)
class Wheel:
    """Make wheels at module level or in a `functools.cache` function."""

    centre: Point
    radius: int
    """From the hub to a corner."""

    @cached_property
    def corners(self) -> list[Point]:
        return ring(self.centre, self.radius, len(WEDGES), -18)

    @cached_property
    def box(self) -> Box:
        return Box.holding(self.corners)

    @cached_property
    def triangles(self) -> list[Triangle]:
        found: dict[int, Triangle] = {}
        for wedge, left, right in zip(WEDGES, self.corners, self.corners[1:] + self.corners[:1], strict=True):
            inner_left, inner_right = between(self.centre, left), between(self.centre, right)
            rim = between(left, right)
            found[wedge.tip] = self.centre, inner_left, inner_right
            found[wedge.middle] = rim, inner_left, inner_right
            found[wedge.left] = inner_left, left, rim
            found[wedge.right] = inner_right, rim, right
        return [found[space] for space in SPACES]

    @cached_property
    def places(self) -> dict[str, Circle]:
        """The largest circle in each space, by its word."""
        reach = self.radius / 2 * math.cos(_HALF_WEDGE) / (1 + math.sin(_HALF_WEDGE))
        radius = reach * math.sin(_HALF_WEDGE)
        return {name: Circle(self._along(space, reach), radius) for space, name in enumerate(NAMES)}

    def draw_tiles(self, surface: Surface, seams: Fill, tiles: Sequence[Colour]) -> None:
        """For a backdrop. Wedges take turns at the `tiles` colours, with their middles a little lighter."""
        art = Art(self.box.inset(-8))
        art.line(self.corners, seams, 6, closed=True)
        art.polygon(self.corners, seams)
        surface.put(art.sprite())
        for number, wedge in enumerate(WEDGES):
            tile = tiles[number % len(tiles)]
            for space in wedge:
                self.tint(surface, space, mix(tile, WHITE, 0.05 if space == wedge.middle else 0))

    def tint(self, surface: Surface, space: int, colour: Colour) -> None:
        tip, left, right = self.triangles[space]
        shape = _tile(self.radius, round(bearing(tip, between(left, right))) % 360)
        surface.image.paste(colour, (round(tip[0]) + shape.left, round(tip[1]) + shape.top), shape.image)

    def mark(
        self,
        canvas: Canvas,
        occupied: Collection[str],
        trail: Trail = "arrow",
        last: Sequence[str] | None = None,
        moves: Sequence[Sequence[str]] | None = None,
    ) -> None:
        mark_places(canvas, self.places, occupied, trail=trail, last=last, moves=moves)

    def draw_pieces(self, canvas: Canvas, pieces: Sequence[Piece]) -> None:
        """A piece, or an empty string, for each space; and the numbers, over everything else."""
        for name, piece in zip(NAMES, pieces, strict=True):
            if piece:
                x, y = self.places[name].centre
                canvas.centre(upright(piece, round(self.radius * 0.165)), (x, y - 0.014 * self.radius))
        canvas.on_top(lambda: self._draw_numbers(canvas, pieces))

    def _draw_numbers(self, surface: Surface, pieces: Sequence[Piece]) -> None:
        """A number lies in the sharp corner of its space. In an empty space it has room to be larger."""
        for space, name in enumerate(NAMES):
            share, size = (0.2, 32) if pieces[space] else (0.25, 38)
            surface.text(name, self._along(space, share * self.radius), size, TEXT, align="centre")

    def _along(self, space: int, distance: float) -> Point:
        """A point on a space's centre line, so far from its sharp corner."""
        tip, left, right = self.triangles[space]
        return polar(tip, distance, bearing(tip, between(left, right)))


@cached
def _tile(radius: int, degrees: int) -> Sprite:
    """A space less its seams, with its origin at the sharp corner."""
    tip = polar((0, 0), _SEAM / math.sin(_HALF_WEDGE), degrees)
    side = radius / 2 - _SEAM * (1 + 1 / math.sin(_HALF_WEDGE)) / math.cos(_HALF_WEDGE)
    corners = [tip, polar(tip, side, degrees - 18), polar(tip, side, degrees + 18)]
    art = Art(Box.holding(corners).inset(-2))
    art.polygon(corners, alpha(WHITE, 1))
    return art.sprite()
