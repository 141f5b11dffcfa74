"""A tower from above: its top card, the triangles that hold it up, and the spots to aim at."""

from dataclasses import dataclass

from render import kit
from render.games.verticality.side import DANGER, STEEP
from render.kit import Art, Box, Canvas, Gradient, alpha, mix, rgb
from rules.games.verticality.aiming import Site, tremor
from rules.games.verticality.state import State, Tower
from rules.games.verticality.statics import BASE, CARD, MM, Level, failing, levels
from rules.games.verticality.wording import percent, why_it_fell
from rules.kit.pyramids import SEAT_COLOURS

CARD_FACE, CHALK = Gradient(rgb("#2C4A7C"), rgb("#233D69")), rgb("#C4D8F7")
_ZOOMED, _CLOSE, _FAR = 1.24, 0.62, 0.17
"""Pixels to a tenth of a millimetre."""
_SHORT_CAUSES = {"missed": "off the card", "slid": "card slid off", "shaken": "tremor", "": "fallen"}


@dataclass(frozen=True)
class _Projection:
    box: Box
    site: Site
    scale: float

    def at(self, x: float, y: float, margin: float = 4) -> kit.Point:
        """Whatever has strayed is held at the edge of the box."""
        (east, north), room = self.site.centre, self.box.inset(margin)
        across, down = room.centre[0] + (x - east) * self.scale, room.centre[1] - (y - north) * self.scale
        return min(max(across, room.left), room.right), min(max(down, room.top), room.bottom)


def draw_plan(canvas: Canvas, box: Box, tower: Tower, colour: str) -> None:
    if tower.fallen:
        _draw_fall(canvas, box.inset(14).trim(bottom=34), tower, colour)
        floor = failing(tower.floors)
        caption = f"floor {floor} tipped" if floor else _SHORT_CAUSES[tower.cause]
        canvas.text(caption, box.moved(0, -22).at(0.5, 1), 26, DANGER, align="centre")
    else:
        _draw_floor(canvas, _Projection(box, Site.atop(tower.floors, skyscraper=False), _FAR), tower, colour)
    canvas.put(kit.disc(colour, 14), (box.left + 22, box.top + 20))


def draw_close_up(canvas: Canvas, box: Box, view: State, seat: int) -> None:
    tower, site, scene = view.towers[seat], view.site(seat), canvas.scene
    if tower.fallen:
        canvas.text("Why it fell, from above", (box.left + 18, box.top + 30), 26, kit.MUTED, weight="Medium")
        _draw_fall(canvas, box.inset(60).trim(top=20, bottom=80), tower, SEAT_COLOURS[seat])
        words = box.inset(20).trim(top=box.height - 130)
        canvas.paragraph(why_it_fell(tower), words, 32, DANGER, align="centre")
        return
    zoomed = not site.tips and not site.skyscraper
    projection = _Projection(box.trim(top=52, bottom=92), site, _ZOOMED if zoomed else _CLOSE)
    _draw_floor(canvas, projection, tower, SEAT_COLOURS[seat])
    for number, spot in enumerate(site.spots() if seat in view.waiting else (), 1):
        canvas.put(_spot(number, str(number) in scene.picked), projection.at(*spot))

    heading = "Above ×2" if zoomed else "From above"
    canvas.text(heading, (box.left + 18, box.top + 30), 26, kit.MUTED, weight="Medium")
    shake = f"Tremor {tremor(tower.height) / MM:.1f} mm · {'1' if tower.mulligan else 'no'} mulligan"
    canvas.text(shake, (box.right - 18, box.top + 30), 26, kit.MUTED, weight="Medium", align="right")
    for row, (number, level) in enumerate(_levels_shown(tower)):
        y, colour = box.bottom - 66 + 38 * row, _colour(level, row)
        canvas.put(_weight(colour), (box.left + 30, y))
        text = f"Floor {number}'s tips and their load: lean {percent(level.lean)}"
        canvas.text(text, (box.left + 54, y), 26, colour, weight="Medium")


def _draw_fall(canvas: Canvas, box: Box, tower: Tower, colour: str) -> None:
    """The floor that tipped, enlarged to fill the box. After any other fall, the top of the tower."""
    site, floor = Site.atop(tower.floors, skyscraper=False), failing(tower.floors)
    large = box.height > 200
    if not floor:
        _draw_floor(canvas, _Projection(box, site, 0.8 * _CLOSE if large else _FAR), tower, colour)
        return
    level = levels(tower.floors)[floor - 1]
    extent = Box.holding([*level.tips, (level.x, level.y)])
    scale = min((box.width - 24) / extent.width, (box.height - 24) / extent.height)
    centre = round(extent.centre[0]), round(extent.centre[1])
    projection = _Projection(box, site._replace(centre=centre), scale)
    corners = [projection.at(*tip) for tip in level.tips]
    canvas.line([*corners, corners[0]], kit.TEXT, 4)
    for corner in corners:
        canvas.put(kit.disc(colour, 18 if large else 9), corner)
    x, y = projection.at(level.x, level.y)
    canvas.put(_weight(DANGER, 16 if large else 9), (x, y))
    if large:
        canvas.put(kit.pill("weight", kit.INK, DANGER, DANGER), (x, y + 46))


def _levels_shown(tower: Tower) -> list[tuple[int, Level]]:
    """The top level, and the one that is nearest to tipping if that is another, with their numbers."""
    numbered = list(enumerate(levels(tower.floors), 1))
    tightest = sorted(numbered, key=lambda each: -each[1].lean)[:1]
    return list(dict.fromkeys(numbered[-1:] + tightest))


def _colour(level: Level, row: int) -> kit.Colour:
    return (DANGER if level.lean >= STEEP else kit.PALETTE["purple"]) if row else kit.TEXT


def _draw_floor(canvas: Canvas, projection: _Projection, tower: Tower, colour: str) -> None:
    box, site, scale = projection.box, projection.site, projection.scale
    far = scale == _FAR
    if any(floor.card for floor in tower.floors):
        card = Box.around(box.centre, min(CARD[0] * scale, box.width - 24), min(CARD[1] * scale, box.height))
        canvas.panel(card, CARD_FACE, alpha(CHALK, 0.6), radius=6 if far else 24, outline=2)
    side = round(BASE[site.size] * scale)
    for number, tip in enumerate(site.tips, 1):
        canvas.put(_pyramid(colour, side, number == len(site.tips)), projection.at(*tip, side / 2 + 2))
    shown = [(level, _colour(level, row)) for row, (_, level) in enumerate(_levels_shown(tower))]
    for level, pen in shown:
        corners = [projection.at(*tip) for tip in level.tips]
        canvas.line([*corners, corners[0]], pen, 2 if far else 4)
    for level, pen in shown:
        canvas.put(_weight(pen, 4 if far else 8), projection.at(level.x, level.y, 12))


@kit.cached
def _pyramid(colour: str, side: int, newest: bool) -> kit.Sprite:
    """A pyramid from above. It is dark, so that the lines over it show."""
    art, square = Art.centred(side + 4), Box.around((0, 0), side - 2, side - 2)
    corners = [square.at(0, 0), square.at(1, 0), square.at(1, 1), square.at(0, 1)]
    for face, shade in enumerate((0.25, 0.55, 0.65, 0.4)):
        triangle = [(0, 0), corners[face], corners[(face + 1) % 4]]
        art.polygon(triangle, mix(kit.PALETTE[colour], kit.INK, shade))
    art.line(corners, kit.GOLD if newest else kit.tones(colour).edge, 1 + side / 60, closed=True)
    art.glyph(colour, (0, 0.32 * side), 0.2 * side, kit.WHITE)
    return art.sprite()


@kit.cached
def _weight(colour: kit.Colour, radius: int = 8) -> kit.Sprite:
    art = Art.centred(2 * radius + 8)
    art.polygon(kit.ring((0, 0), radius + 4, 4), kit.INK)
    art.polygon(kit.ring((0, 0), radius + 1, 4), colour)
    return art.sprite()


@kit.cached
def _spot(number: int, picked: bool) -> kit.Sprite:
    art = Art.centred(46)
    art.circle((0, 0), 21, kit.MINT if picked else alpha(kit.INK, 0.7))
    art.circle((0, 0), 21, kit.MINT, outline=2)
    art.text(str(number), (0, 0), 26, kit.INK if picked else kit.MINT)
    return art.sprite()
