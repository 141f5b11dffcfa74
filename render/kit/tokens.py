"""Small coloured things. Each carries its colour's glyph and has its origin at its centre."""

from render.kit.art import Art
from render.kit.geometry import Box
from render.kit.sprite import Sprite, cached
from render.kit.theme import INK, PALETTE, WHITE, Colour, Gradient, ink, mix, solid, tones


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
