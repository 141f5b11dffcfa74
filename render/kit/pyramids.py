"""Glass pyramids, upright and lying. `unit` is the width of a large piece's base."""

from typing import NamedTuple

from render.kit.art import Art, Mask
from render.kit.geometry import Box, Point, between, rotated
from render.kit.sprite import Sprite, cached
from render.kit.theme import BLACK, INK, PALETTE, WHITE, Gradient, alpha, ink, mix, tones
from rules.kit.pyramids import Piece, colour_of, size_of

TALL = 1.16
"""An upright piece's height over its width."""
DARK_OUTLINE = alpha(INK, 0.6)


class Corners(NamedTuple):
    """An upright pyramid as seen from the front and a little to the right."""

    left: Point
    front: Point
    right: Point
    back: Point
    tip: Point


def base_width(piece: Piece, unit: float) -> float:
    return unit * (0.4 + 0.2 * size_of(piece))


def rim_width(unit: float) -> float:
    return max(1, unit / 62)


@cached
def upright(piece: Piece, unit: int = 84, *, marked: bool = True) -> Sprite:
    """A standing piece, with its origin at the middle of its base. `marked` adds the glyph and pips."""
    width = base_width(piece, unit)
    height = width * TALL
    corners = Corners(
        left=(-0.5 * width, -0.045 * width),
        front=(0.3 * width, 0),
        right=(0.5 * width, -0.19 * width),
        back=(-0.3 * width, -0.235 * width),
        tip=(0, -height),
    )
    art = Art(Box.holding(corners).inset(-0.3 * unit))
    draw_shadow(art, colour_of(piece), corners[:4], unit)
    draw_glass(art, colour_of(piece), corners, unit)
    if marked:
        middle = between(corners.left, corners.front)
        x, y = between(middle, corners.tip, 0.11 * unit / height)
        for offset in _pip_offsets(piece, 0.172 * unit):
            art.circle((x + offset, y + offset * 0.056), 0.055 * unit, ink(colour_of(piece)))
        glyph, rise = ((0.18, 0.305), (0.22, 0.345), (0.255, 0.393))[size_of(piece) - 1]
        centre = between(middle, corners.tip, rise * unit / height)
        art.glyph(colour_of(piece), centre, glyph * unit, ink(colour_of(piece)))
    return art.sprite()


@cached
def lying(piece: Piece, unit: int = 84, degrees: float = 0, *, marked: bool = True) -> Sprite:
    """A piece on its side, pointing `degrees` clockwise from north, with its origin at its centre."""
    colour, width = colour_of(piece), 0.8 * base_width(piece, unit)
    length, tone, rim = 1.62 * width, tones(colour), rim_width(unit)
    outline = rotated([(0, -length / 2), (-width / 2, length / 2), (width / 2, length / 2)], degrees)
    lips = rotated([(-0.37 * width, 0.4 * length), (0.37 * width, 0.4 * length)], degrees)
    (tip, left, right), (left_lip, right_lip) = outline, lips
    lit, shaded = sorted(([tip, left, left_lip], [tip, right, right_lip]), key=lambda bevel: sum(bevel[1]))

    art = Art(Box.holding(outline).inset(-0.28 * unit))
    art.polygon([(x * 1.1, y * 1.05 + 0.03 * unit) for x, y in outline], tone.glow, blur=0.06 * unit)
    art.line(outline, DARK_OUTLINE, 2.6 * rim, closed=True)
    art.polygon(lit, alpha(mix(tone.front.top, WHITE, 0.3), 0.6 if colour == "clear" else 1))
    art.polygon(shaded, tone.side)
    art.polygon([tip, *lips], tone.front)
    art.polygon([left, *lips, right], mix(PALETTE[colour], tone.deep, 0.9))
    art.polygon([tip, between(tip, left_lip, 0.46), between(tip, right_lip, 0.3)], alpha(WHITE, 0.3))
    art.polygon([tip, between(left_lip, right_lip), shaded[2]], alpha(INK, 0.08))
    art.line(outline, tone.edge, rim, closed=True)
    art.line([left, *lips, right], alpha(WHITE, 0.5), 0.7 * rim)
    art.line([left_lip, tip, right_lip], alpha(WHITE, 0.4), 0.6 * rim)
    if marked:
        row = [(offset, 0.4 * length - 0.095 * unit) for offset in _pip_offsets(piece, 0.155 * unit)]
        glyph, rise = ((0.175, 0.288), (0.215, 0.328), (0.25, 0.375))[size_of(piece) - 1]
        centre, *pips = rotated([(0, 0.4 * length - rise * unit), *row], degrees)
        art.glyph(colour, centre, glyph * unit, ink(colour))
        for pip in pips:
            art.circle(pip, 0.053 * unit, ink(colour))
    return art.sprite()


def draw_shadow(art: Art, colour: str, base: tuple[Point, ...], unit: float) -> None:
    """The glow and the contact shadow under a piece."""
    width = Box.holding(base).width
    halo = [(x * 1.12 + 0.05 * width, y + 0.08 * width) for x, y in base]
    art.polygon(halo, tones(colour).glow, blur=0.075 * unit)
    shadow = [(x * 1.03, y + 0.025 * width) for x, y in base]
    art.polygon(shadow, alpha(BLACK, 0.12 if colour == "clear" else 0.5), blur=0.02 * unit)


def draw_glass(art: Art, colour: str, corners: Corners, unit: float) -> None:
    left, front, right, _, tip = corners
    tone, rim, outline = tones(colour), rim_width(unit), [left, front, right, tip]
    art.line(outline, DARK_OUTLINE, 2.6 * rim, closed=True)
    face = art.polygon([left, front, tip], tone.front)
    art.polygon([front, right, tip], tone.side)
    if colour in ("black", "white"):
        art.polygon([left, between(left, front, 0.16), tip], _white(0.22, 0.04))
    else:
        _draw_inside(art, colour, corners, face, rim)
    art.polygon([tip, between(tip, left, 0.44), between(tip, front, 0.26)], _white(0.42, 0.04), clip=face)
    art.line(outline, tone.edge, rim, closed=True)
    art.line([tip, front], _white(0.95, 0.45), 1.15 * rim)


def _draw_inside(art: Art, colour: str, corners: Corners, face: Mask, rim: float) -> None:
    """What shows through the glass: the hollow, the far edges and the base."""
    left, front, right, back, tip = corners
    width, roof, clear = right[0] - left[0], (0, 0.8 * tip[1]), colour == "clear"
    light, deep = mix(PALETTE[colour], WHITE, 0.42), tones(colour).deep
    if not clear:
        hollow = [between(left, front, 0.09), between(left, front, 0.93), roof]
        art.polygon(hollow, Gradient(alpha(deep, 0.42), alpha(deep, 0)), clip=face)
        gleam = alpha(light, 0.2 if ink(colour) == WHITE else 0.55)
        pool = Box.around((-0.08 * width, 0), 0.68 * width, 0.4 * width)
        art.ellipse(pool, gleam, blur=0.08 * width, clip=face)
    art.polygon([left, back, tip], _white(0.26, 0.12))
    art.polygon([left, front, right, back], Gradient(alpha(light, 0.1), alpha(light, 0.22)))
    reflection = Gradient(alpha(light, 0.15), alpha(light, 0.2 if clear else 0.5))
    art.polygon([front, right, between(front, tip, 0.2)], reflection)
    art.line([left, back, right, back, tip], alpha(WHITE, 0.4 if clear else 0.27), 0.7 * rim)
    art.line([between(front, right, 0.8), roof, between(left, front, 0.93)], alpha(light, 0.5), 0.7 * rim)


def _white(top: float, bottom: float) -> Gradient:
    return Gradient(alpha(WHITE, top), alpha(WHITE, bottom))


def _pip_offsets(piece: Piece, spacing: float) -> list[float]:
    return [(i - (size_of(piece) - 1) / 2) * spacing for i in range(size_of(piece))]
