"""Cards as sprites: dark lots for the city, and bright ones for the hand."""

from math import ceil

from PIL.Image import Resampling

from render import kit
from render.kit import Art, Box, Gradient, Point, mix, rgb
from rules.games.zark_city.deck import JOKER, POINTS, Card, face, rank

HUES = {
    "h": rgb("#FF7C8E"),
    "d": rgb("#FFA552"),
    "c": rgb("#6FD27A"),
    "s": rgb("#8DB8FF"),
    "m": rgb("#D49BFF"),
}
_GLYPHS = {"h": "red", "d": "orange", "c": "green", "m": "purple"}
_ASPHALT = rgb("#1B1E2E")
NARROWEST, LOWEST = 56, 36
"""Below this size a lot has no room for its lettering, so the whole card is scaled down."""


def _draw_suit(art: Art, suit: str, centre: Point, size: float, colour: kit.Colour) -> None:
    if suit in _GLYPHS:
        art.glyph(_GLYPHS[suit], centre, size, colour)
        return
    x, y = centre
    for shape in (((0, -0.55), (0.43, -0.04), (0, 0.2), (-0.43, -0.04)), ((0, 0), (0.2, 0.52), (-0.2, 0.52))):
        art.polygon([(x + across * size, y + down * size) for across, down in shape], colour)
    for side in (-1, 1):
        art.circle((x + side * 0.24 * size, y + 0.11 * size), 0.25 * size, colour)


def heading(width: float, height: float) -> float:
    """The height of the band that names a lot."""
    side = min(width, height)
    return max(min(32, 0.85 * height), min(0.36 * side, 22 + 0.16 * side))


@kit.cached
def lot(card: Card, width: int, height: int) -> kit.Sprite:
    """A card in the city, with its origin at the top left."""
    box = Box(0, 0, width, height)
    if width < NARROWEST or height < LOWEST:
        scale = max(NARROWEST / width, LOWEST / height)
        image = lot(card, ceil(scale * width), ceil(scale * height)).image
        return kit.Sprite(image.resize((width, height), Resampling.LANCZOS), 0, 0, box)
    hue, band = HUES[card[-1]], heading(width, height)
    art, size = Art(box), max(26, round(0.84 * band))
    paper = art.box(box, mix(hue, _ASPHALT, 0.93), 10)
    emblem = 0.6 * min(width, height - band)
    _draw_suit(art, card[-1], (width / 2, (height + band) / 2), emblem, mix(hue, _ASPHALT, 0.84))
    art.box(Box(0, 0, width, band), hue, clip=paper)
    art.box(box, hue, 10, outline=2)
    left = (width - kit.text_width(rank(card), size, "Bold") - 0.8 * size - 2) / 2
    art.text(rank(card), (left, band / 2 + 1), size, kit.INK, align="left")
    _draw_suit(art, card[-1], (width - left - 0.4 * size, band / 2 + 1), 0.8 * size, kit.INK)
    return art.sprite()


@kit.cached
def held(card: Card, width: int, height: int) -> kit.Sprite:
    """A card in the hand, with its origin at the top left. A face card shows its points as pips."""
    box, middle = Box(0, 0, width, height), width / 2
    art, pen = Art(box), kit.INK if card == JOKER else mix(HUES[card[-1]], kit.INK, 0.42)
    art.box(box, Gradient(kit.WHITE, rgb("#DDDFE8")), 9)
    art.text("Jk" if card == JOKER else rank(card).upper(), (middle, 0.22 * height), 34, kit.INK)
    if card == JOKER:
        art.glyph("yellow", (middle, 0.56 * height), 34, pen)
    else:
        _draw_suit(art, card[-1], (middle, 0.56 * height), 34, pen)
    points = POINTS.get(face(card), 0)
    for pip in range(points):
        art.circle((middle + 14 * (pip - (points - 1) / 2), 0.87 * height), 5, kit.INK)
    return art.sprite()


@kit.cached
def back() -> kit.Sprite:
    art, box = Art.centred(28, 36), Box.around((0, 0), 26, 34)
    art.box(box, rgb("#4B4F9A"), 4)
    art.box(box, kit.TEXT, 4, outline=2)
    art.polygon([(0, -8), (7, 7), (-7, 7)], kit.TEXT)
    return art.sprite()
