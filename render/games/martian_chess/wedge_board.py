"""Three, five or six zones around a centre point, with the viewer's own at the bottom."""

import math
from functools import cache

from PIL.Image import Image

from render import kit
from render.games.martian_chess.scenery import BEDROCK, MARS, PIECES, SHORE, canal, caption
from render.kit import Art, Box, Canvas, Circle, Point, Surface
from render.scene import Scene
from rules.games.martian_chess.board import layout
from rules.games.martian_chess.state import State
from rules.games.martian_chess.wedges import ZONE, Square

CENTRE_TO_CANAL_END = {3: 1.0, 5: 0.78, 6: 0.74}
"""As a share of the way to a zone's outer corner. These keep the squares about equal in size."""
HEIGHTS = {3: 1200, 5: 1300, 6: 1300}
UNITS = {3: 72, 5: 60, 6: 56}
BANK = 0.12
"""The half width of a canal, in squares."""


class Wedges:
    """Where the zones and squares are in the picture."""

    def __init__(self, players: int, viewer: int) -> None:
        self.players, self.viewer = players, viewer
        top = kit.below_cards(players)
        room = Box(0, top, kit.WIDTH, HEIGHTS[players] - kit.FOOT - top).inset(kit.MARGIN + 26, 42)
        extent = Box.holding(point for zone in range(players) for point in self._unit_corners(zone))
        self.scale = (room.width / extent.width, room.height / extent.height)
        self.centre = (room.left - extent.left * self.scale[0], room.top - extent.top * self.scale[1])
        self.places = {
            square.name: Circle(
                self.point(square.zone, square.file + 0.5, square.rank + 0.5), 0.64 * UNITS[players]
            )
            for square in layout(players).squares
        }

    def point(self, zone: int, file: float, rank: float) -> Point:
        """In squares from the zone's outer corner. The middles of its canals are at `ZONE + BANK`."""
        outer, file_end, rank_end = self._unit_corners(zone)
        across, up = file / (ZONE + BANK), rank / (ZONE + BANK)
        x, y = kit.between(kit.between(outer, file_end, across), kit.between(rank_end, (0, 0), across), up)
        return self.centre[0] + x * self.scale[0], self.centre[1] + y * self.scale[1]

    def outline(self, corner: Square, size: int = 1, inset: float = 0) -> list[Point]:
        near, far = inset, size - inset
        offsets = ((near, near), (far, near), (far, far), (near, far))
        return [self.point(corner.zone, corner.file + across, corner.rank + up) for across, up in offsets]

    def _unit_corners(self, zone: int) -> tuple[Point, Point, Point]:
        """A zone's outer corner, and the outer ends of the canals before and after it."""
        half, reach = 180 / self.players, CENTRE_TO_CANAL_END[self.players]
        degrees = 180 + 2 * half * (zone - self.viewer)
        before, after = (kit.polar((0, 0), reach, degrees + side) for side in (-half, half))
        return kit.polar((0, 0), 1, degrees), before, after


def paint(scene: Scene[State]) -> Image:
    view = scene.view
    board = wedges(view.players, scene.near)
    canvas = Canvas(scene, HEIGHTS[view.players], _mars, board)
    kit.player_cards(canvas, view.scores)
    for seat in scene.up:
        outline = board.outline(Square(seat, 0, 0), ZONE)
        for side in zip(outline, [*outline[1:], outline[0]], strict=True):
            canvas.line(side, kit.GOLD, 5)
    pieces = {name: PIECES[kind] for name, kind in zip(board.places, view.board, strict=True) if kind}
    kit.mark_places(canvas, board.places, pieces)
    for name in sorted(pieces, key=lambda name: board.places[name].centre[1]):
        x, y = board.places[name].centre
        canvas.centre(kit.upright(pieces[name], UNITS[view.players]), (x, y - 4))
    return canvas.finish(caption(scene))


@cache
def wedges(players: int, viewer: int) -> Wedges:
    return Wedges(players, viewer)


def _mars(surface: Surface, board: Wedges) -> None:
    for zone in range(board.players):
        _draw_zone(surface, board, zone)
        _draw_labels(surface, board, zone)
    for zone in range(board.players):
        end = board.point(zone, 0, ZONE + BANK)
        course = canal(math.dist(board.centre, end) + 8, kit.bearing(board.centre, end))
        surface.put(course, kit.between(board.centre, end))


def _draw_zone(surface: Surface, board: Wedges, zone: int) -> None:
    outline = board.outline(Square(zone, 0, 0), ZONE)
    art = Art(Box.holding(outline).inset(-4))
    art.polygon(outline, BEDROCK)
    for square in layout(board.players).squares:
        if square.zone == zone:
            art.polygon(board.outline(square, inset=0.025), MARS[(square.file + square.rank + zone + 1) % 2])
    art.line(outline, SHORE, 2, closed=True)
    surface.put(art.sprite())


def _draw_labels(surface: Surface, board: Wedges, zone: int) -> None:
    """Letters along one outer edge, numbers along the other, and the seat's number at the corner."""
    corner, letters_end, _, numbers_end = board.outline(Square(zone, 0, 0), ZONE)
    for place in range(ZONE):
        name = Square(zone, place, place).name
        for text, end, side in ((name[0], letters_end, 90), (name[1], numbers_end, -90)):
            on_edge = kit.between(corner, end, (place + 0.5) / ZONE)
            surface.text(
                text, kit.polar(on_edge, 22, kit.bearing(corner, end) + side), 30, kit.MUTED, align="centre"
            )
    surface.put(
        kit.badge(zone + 1, kit.TEXT, radius=22), kit.polar(corner, 18, kit.bearing(board.centre, corner))
    )
