"""Stars and ships: pyramids with pips, or on a crowded map flat shapes with a digit."""

from render import kit
from render.games.homeworlds.chart import NUMBERED_AT, orb_radius
from render.games.homeworlds.space import star_orb
from render.kit import Art, Box, Point, Surface
from rules.kit.pyramids import Piece, colour_of, size_of

_LENGTHS = {1: 1.0, 2: 1.2, 3: 1.42}
"""A numbered ship's length, in units."""
_DIGIT_FROM_STERN = 0.3


def draw_star(surface: Surface, star: Piece, slot: Box, unit: int) -> None:
    surface.put(star_orb(colour_of(star), orb_radius(unit)), slot.centre)
    if unit > NUMBERED_AT:
        surface.centre(kit.upright(star, round(0.9 * unit)), slot.moved(0, -0.06 * unit))
        return
    surface.put(_disc(colour_of(star), unit), slot.centre)
    _write_size(surface, star, slot.moved(0.22 * unit, 0).centre, round(0.75 * unit))


def draw_ship(surface: Surface, ship: Piece, centre: Point, unit: int, *, upwards: bool) -> Box:
    """A fleet's sterns line up, whatever the sizes. Returns where the ship is."""
    (x, y), down = centre, 1 if upwards else -1
    if unit > NUMBERED_AT:
        drop = 0.65 * (unit - kit.base_width(ship, unit))
        return surface.put(kit.lying(ship, unit, 0 if upwards else 180), (x, y + down * drop))
    stern = y + down * 0.68 * unit
    covered = surface.put(_hull(ship, unit, down), (x, stern))
    _write_size(surface, ship, (x, stern - down * _DIGIT_FROM_STERN * unit), round(0.6 * unit))
    return covered


def _write_size(surface: Surface, piece: Piece, centre: Point, height: int) -> None:
    pen = kit.ink(colour_of(piece))
    surface.text(str(size_of(piece)), centre, max(26, height), pen, weight="Bold", align="centre")


@kit.cached
def _disc(colour: str, unit: int) -> kit.Sprite:
    art = Art.centred(2 * orb_radius(unit))
    art.circle((0, 0), orb_radius(unit) - 5, kit.PALETTE[colour])
    art.glyph(colour, (-0.24 * unit, 0), 0.4 * unit, kit.ink(colour))
    return art.sprite()


@kit.cached
def _hull(ship: Piece, unit: int, down: int) -> kit.Sprite:
    """A pointed shape with its origin at the middle of its stern, and its colour's glyph in the bow."""
    colour, half, length = colour_of(ship), 0.32 * unit, _LENGTHS[size_of(ship)] * unit
    shoulder = length - 0.42 * unit
    outline = [(-half, 0), (half, 0), (half, shoulder), (0, length), (-half, shoulder)]
    corners = [(x, -down * y) for x, y in outline]
    art = Art(Box.holding(corners).inset(-2))
    art.polygon(corners, kit.PALETTE[colour])
    art.glyph(colour, (0, -down * (shoulder + 0.12 * unit)), 0.24 * unit, kit.ink(colour))
    return art.sprite()
