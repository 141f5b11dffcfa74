"""Panels, tiles, glows, labels and lines. Each has its origin at its centre unless it says otherwise."""

import math

from PIL import Image

from render.kit.art import Art
from render.kit.geometry import Box, Point, bearing, rotated
from render.kit.sprite import Sprite, cached
from render.kit.text import text_width
from render.kit.theme import BLACK, GOLD, INK, TEXT, WHITE, Colour, Fill, Gradient, alpha, mix

# Pillow's radial gradient is black at the centre and has this level in the middle of each side.
_RADIAL_EDGE = 181


@cached
def plate(
    width: int,
    height: int,
    fill: Fill | None,
    edge: Fill | None = None,
    radius: float = 18,
    outline: float = 1.5,
    halo: Colour | None = None,
) -> Sprite:
    """A rounded box with its origin at its top left corner."""
    narrow = 2 * math.ceil(radius + outline) + (96 if halo else 16)
    drawn = _plate(min(width, narrow), height, fill, edge, radius, outline, halo)
    return _widened(drawn, width) if width > narrow else drawn


@cached
def _plate(
    width: int,
    height: int,
    fill: Fill | None,
    edge: Fill | None,
    radius: float,
    outline: float,
    halo: Colour | None,
) -> Sprite:
    box = Box(0, 0, width, height)
    art = Art(box.inset(-21 if halo else 0))
    if halo:
        art.box(box, halo, radius, blur=7)
    if fill:
        art.box(box, fill, radius)
    if edge:
        art.box(box, edge, radius, outline=outline)
    return art.sprite()


def _widened(narrow: Sprite, width: int) -> Sprite:
    """Repeats the middle column, which is far quicker than drawing each width."""
    source, extra = narrow.packed.unpack(), width - round(narrow.body.width)
    middle = source.width // 2
    column = source.crop((middle, 0, middle + 1, source.height))
    image = column.resize((source.width + extra, source.height), Image.Resampling.NEAREST)
    image.paste(source.crop((0, 0, middle, source.height)), (0, 0))
    image.paste(source.crop((middle, 0, *source.size)), (middle + extra, 0))
    return Sprite(image, narrow.left, narrow.top, narrow.body.trim(right=-extra))


@cached
def orb(radius: int, fill: Fill | None, edge: Fill | None = None, outline: float = 2) -> Sprite:
    art = Art.centred(2 * radius)
    if fill:
        art.circle((0, 0), radius, fill)
    if edge:
        art.circle((0, 0), radius, edge, outline=outline)
    return art.sprite()


@cached
def glow(radius: int, colour: Colour, strength: float = 0.5) -> Sprite:
    distance = Image.radial_gradient("L").resize((2 * radius, 2 * radius), Image.Resampling.BICUBIC)
    image = Image.new("RGBA", distance.size, colour)
    image.putalpha(distance.point(lambda far: round(255 * strength * max(0, 1 - far / _RADIAL_EDGE) ** 2)))
    return Sprite(image, -radius, -radius, Box(0, 0, 0, 0))


@cached
def badge(label: str | int, fill: Colour = GOLD, colour: Colour = INK, radius: int = 19) -> Sprite:
    """A number in a circle, which stretches for a long one."""
    size = 28 if radius > 20 else 26
    box = Box.around((0, 0), max(2 * radius, text_width(str(label), size, "Bold") + 12), 2 * radius)
    art = Art(box)
    art.box(box, fill, radius)
    art.text(str(label), (0, 0), size, colour)
    return art.sprite()


@cached
def pill(label: str, fill: Fill, colour: Colour = TEXT, edge: Colour | None = None, size: int = 26) -> Sprite:
    box = Box.around((0, 0), 2 * math.ceil(text_width(label, size) / 2) + 28, size + 12)
    art = Art(box)
    art.box(box, fill, box.height / 2)
    if edge:
        art.box(box, edge, box.height / 2, outline=2)
    art.text(label, (0, 0), size, colour, weight="SemiBold")
    return art.sprite()


@cached
def arrow(to: Point, colour: Colour = GOLD, width: float = 13, *, tapered: bool = True) -> Sprite:
    """From the origin to `to`, with a dark outline. A tapered arrow grows out of a dot."""
    length = max(math.hypot(*to), 1)
    head = min(2.4 * width, 0.7 * length)
    tail = width * (0.26 if tapered else 0.4)
    shaft, barb = 0.55 * width if tapered else tail, 0.58 * head
    side = [(tail, 0.0), (shaft, 0.85 * head - length), (barb, head - length)]
    outline = rotated([*side, (0, -length), *((-x, y) for x, y in reversed(side))], bearing((0, 0), to))
    art = Art(Box.holding(outline).inset(-width))
    art.line(outline, alpha(INK, 0.75), 6, closed=True)
    art.polygon(outline, Gradient(mix(colour, WHITE, 0.25), colour))
    art.line(outline, colour, 1.5, closed=True)
    if tapered:
        art.circle((0, 0), 0.55 * width + 2, alpha(INK, 0.75))
        art.circle((0, 0), 0.55 * width, colour)
    return art.sprite()


@cached
def stroke(points: tuple[Point, ...], colour: Colour, width: float = 3, *, lit: bool = False) -> Sprite:
    """A line through points measured from the origin. A lit one glows and ends in dots."""
    art = Art(Box.holding(points).inset(-2 * width - 12 * lit))
    if lit:
        art.line(points, alpha(colour, 0.45), 2 * width, blur=3)
        for end in (points[0], points[-1]):
            art.circle(end, 2 * width, colour)
    art.line(points, colour, width)
    return art.sprite()


def tile(width: int, height: int, colour: Colour, radius: float = 10) -> Sprite:
    """A bevelled square of a board, with its origin at its top left corner."""
    fill = Gradient(mix(colour, WHITE, 0.035), mix(colour, BLACK, 0.07))
    return plate(width, height, fill, Gradient(alpha(WHITE, 0.13), alpha(BLACK, 0.22)), radius)
