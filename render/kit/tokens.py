"""Small coloured things. Each carries its colour's glyph and has its origin at its centre."""

from render.kit.art import Art
from render.kit.geometry import Box
from render.kit.sprite import Sprite, cached
from render.kit.text import MIN_SIZE, text_width
from render.kit.theme import BLACK, INK, PALETTE, WHITE, Colour, Gradient, alpha, ink, mix, solid, tones


@cached
def glyph(colour: str, size: int = 28, fill: Colour | None = None) -> Sprite:
    art = Art.centred(1.4 * size)
    art.glyph(colour, (0, 0), size, fill or PALETTE[colour])
    return art.sprite()


@cached
def disc(colour: str, radius: int = 22) -> Sprite:
    art = Art.centred(2 * radius + 2)
    art.circle((0, 0), radius, solid(colour))
    art.circle((0, 0), radius, tones(colour).edge, outline=1.5)
    art.glyph(colour, (0, 0), 1.1 * radius, ink(colour))
    return art.sprite()


@cached
def token(colour: str, label: str = "", radius: int = 36) -> Sprite:
    """A thick chip. A label, such as a count, goes beside the glyph and stretches the chip if it must."""
    size, mark = max(MIN_SIZE, radius), (0.55 if label else 1) * radius
    content = mark + (text_width(label, size, "Bold") + 9 if label else 0)
    face = Box.around((0, 0), max(2 * radius, content + 0.4 * radius), 2 * radius)
    base = solid(colour)
    art = Art(face.inset(-0.3 * radius - 10))
    art.box(face.moved(0, 0.2 * radius), alpha(BLACK, 0.5), radius, blur=3)
    art.box(face.moved(0, 0.12 * radius), mix(base, INK, 0.5), radius)
    art.box(face, Gradient(mix(base, WHITE, 0.16), mix(base, INK, 0.08)), radius)
    art.box(face, tones(colour).edge, radius, outline=1.5)
    art.glyph(colour, ((mark - content) / 2, 0), mark, ink(colour))
    if label:
        # Without a divider, black's cross and a 4 would read "×4".
        divider = mark - content / 2 + 5
        art.line([(divider, -0.45 * radius), (divider, 0.45 * radius)], alpha(ink(colour), 0.45), 1.5)
        art.text(label, (content / 2, 0), size, ink(colour), align="right")
    return art.sprite()


@cached
def cube(colour: str, size: int = 36) -> Sprite:
    base, half, depth = solid(colour), size / 2, 0.16 * size
    face = Box(-half, depth - half, size - depth, size - depth)
    art = Art.centred(size + 4)
    art.polygon([face.at(0, 0), (depth - half, -half), (half, -half), face.at(1, 0)], mix(base, WHITE, 0.45))
    art.polygon([face.at(1, 0), (half, -half), (half, half - depth), face.at(1, 1)], mix(base, INK, 0.4))
    art.box(face, Gradient(mix(base, WHITE, 0.1), base))
    art.box(face, tones(colour).edge, outline=0.75)
    art.glyph(colour, face.centre, 0.52 * size, ink(colour))
    return art.sprite()
