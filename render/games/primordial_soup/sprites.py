"""Amoebas, their damage, and the compass island."""

import math
from typing import NamedTuple

from render import kit
from render.kit import Art, Box, Gradient, Sprite, alpha, mix, rgb
from rules.games.primordial_soup.board import NOWHERE, Card

_BEARINGS = {"north": 0, "east": 90, "south": 180, "west": 270}
_HOLLOW = 0.86
_BRASS, _NEEDLE = rgb("#7D7259"), rgb("#D02F48")
GLYPH_WIDTH = 22


class Cell(NamedTuple):
    label: str
    damage: int = 0
    acting: bool = False


@kit.cached
def amoeba(colour: str, label: str, width: int, height: int, hurt: bool = False) -> Sprite:
    """Each label has an outline of its own. One that is hurt is hollow, which shows at any size."""
    twist, outline = sum(map(ord, label + colour)), []
    for degrees in range(0, 360, 5):
        angle = math.radians(degrees)
        reach = 0.46 + 0.035 * math.sin(5 * angle + twist) + 0.015 * math.sin(3 * angle + 2 * twist)
        outline.append((width * reach * math.sin(angle), height * reach * math.cos(angle)))
    art, tones, base = Art.centred(width + 16, height + 16), kit.tones(colour), kit.PALETTE[colour]
    art.polygon(outline, alpha(base, 0.45), blur=3)
    body = art.polygon(outline, Gradient(mix(base, kit.WHITE, 0.2), mix(base, tones.deep, 0.3)))
    shine = Box.around((-0.2 * width, -0.3 * height), 0.3 * width, 0.14 * height)
    art.ellipse(shine, alpha(kit.WHITE, 0.5), blur=2, clip=body)
    pen = kit.TEXT if hurt else kit.ink(colour)
    if hurt:
        art.polygon([(_HOLLOW * x, _HOLLOW * y) for x, y in outline], mix(base, kit.INK, 0.72))
    art.line(outline, tones.edge, 1.5, closed=True)
    size, mark = max(26, round(0.44 * height)), max(13, 0.26 * width)
    half = (mark + 2 + kit.text_width(label, size, "Bold")) / 2
    art.glyph(colour, (mark / 2 - half, 0), mark, mix(base, kit.WHITE, 0.3) if hurt else pen)
    art.text(label, (half, 0), size, pen, align="right")
    return art.sprite()


@kit.cached
def strip(colour: str, cells: tuple[Cell, ...], cell_width: int, height: int) -> Sprite:
    """One tribe's amoebas in a crowded space. A hurt one is dark, with a bar for each point of damage."""
    box = Box(0, 0, GLYPH_WIDTH + cell_width * len(cells), height)
    art, base = Art(box.inset(-2)), kit.PALETTE[colour]
    art.box(box, base, 10)
    art.glyph(colour, (GLYPH_WIDTH / 2 + 1, height / 2), 17, kit.ink(colour))
    for slot, cell in zip(box.trim(left=GLYPH_WIDTH).columns(len(cells)), cells, strict=True):
        if cell.damage:
            art.box(slot.inset(1, 2), mix(base, kit.INK, 0.8), 7)
            for bar in slot.inset(3, 4).trim(top=height - 13).columns(cell.damage, gap=3):
                art.box(bar, kit.WHITE)
        art.text(cell.label, slot.at(0.5, 0.45), 32, kit.TEXT if cell.damage else kit.ink(colour))
        if cell.acting:
            art.box(slot.inset(-1), kit.MINT, 8, outline=4)
    return art.sprite()


@kit.cached
def damage(points: int, radius: int) -> Sprite:
    """A bolt for each point."""
    pitch = 0.95 * radius
    plate = Box.around((0, 0), 2 * radius + (points - 1) * pitch, 2 * radius)
    art = Art(plate.inset(-2))
    art.box(plate, kit.WHITE, radius)
    art.box(plate, kit.INK, radius, outline=1.5)
    bolt = ((0.2, -0.7), (-0.42, 0.12), (-0.04, 0.12), (-0.2, 0.7), (0.42, -0.14), (0.04, -0.14))
    for point in range(points):
        middle = (point - (points - 1) / 2) * pitch
        art.polygon([(middle + x * radius, y * radius) for x, y in bolt], kit.INK)
    return art.sprite()


@kit.cached
def compass(card: Card) -> Sprite:
    """The red point is the drift, and the middle is red when there is none."""
    art = Art.centred(152)
    art.circle((0, 0), 56, _BRASS, outline=2)
    for way, bearing in _BEARINGS.items():
        colour, length, half = (_NEEDLE, 75, 34) if way == card.drift else (_BRASS, 66, 15)
        for side, shade in ((-half, colour), (half, mix(colour, kit.WHITE, 0.25))):
            art.polygon(kit.rotated([(0, -length), (side, -26), (0, 0)], bearing), shade)
    art.circle((0, 0), 39, _NEEDLE if card.drift == NOWHERE else kit.CARD)
    art.circle((0, 0), 39, kit.WHITE, outline=2)
    art.text(str(card.ozone), (0, 0), 40, kit.TEXT)
    return art.sprite()
