"""Dice, each with its origin at the centre of its face."""

from render.kit.art import Art
from render.kit.geometry import Box, Point, ring, rotated
from render.kit.pyramids import base_width
from render.kit.sprite import Sprite, cached, dimmed
from render.kit.text import MIN_SIZE, fit, text_width
from render.kit.theme import BLACK, INK, WHITE, Gradient, alpha, ink, mix, rgb, solid
from rules.kit.dice import ATOM
from rules.kit.pyramids import piece

_ENGRAVED = Gradient(rgb("#3A4260"), INK)
_PAIRS: list[list[Point]] = [[(-1, 1), (1, -1)], [(-1, -1), (1, 1)], [(-1, 0), (1, 0)], [(0, -1), (0, 1)]]


def blank_die(size: int = 80) -> Art:
    """A die to draw a face of your own on, around (0, 0)."""
    face, radius = Box.around((0, 0), size, size), 0.2 * size
    art = Art(face.inset(-0.15 * size - 12))
    art.box(face.moved(0, 0.13 * size), alpha(BLACK, 0.55), radius, blur=4)
    art.box(face.moved(0, 0.07 * size), rgb("#9297AC"), radius)
    art.box(face, Gradient(WHITE, rgb("#DDDFE8")), radius)
    art.box(face, alpha(WHITE, 0.9), radius, outline=1.5)
    return art


@cached
def die(pips: int, size: int = 80) -> Sprite:
    """A face of 0 to 9 pips."""
    if not 0 <= pips <= 9:
        raise ValueError(f"A die has room for 0 to 9 pips, not {pips}; use word_die.")
    art = blank_die(size)
    spots = [spot for pair in _PAIRS[: pips // 2] for spot in pair]
    if pips % 2:
        spots.append((0, 0))
    for x, y in spots:
        art.circle((x * size / 4, y * size / 4), 0.09 * size, _ENGRAVED)
    return art.sprite()


@cached
def colour_die(colour: str, size: int = 80) -> Sprite:
    """A face with a colour, or with the Atom."""
    if colour == ATOM:
        return _atom_die(size)
    art, base = blank_die(size), solid(colour)
    art.circle((0, 0), 0.37 * size, Gradient(mix(base, WHITE, 0.12), mix(base, INK, 0.15)))
    art.glyph(colour, (0, 0), 0.42 * size, ink(colour))
    return art.sprite()


def _atom_die(size: int) -> Sprite:
    art = blank_die(size)
    orbit = [(x, 0.38 * y) for x, y in ring((0, 0), 0.38 * size, 48)]
    for degrees in (30, 90, 150):
        art.line(rotated(orbit, degrees), INK, size / 28, closed=True)
    art.circle((0, 0), size / 14, INK)
    return art.sprite()


def unrolled_die(size: int = 80) -> Sprite:
    return dimmed(word_die("?", size))


@cached
def pyramid_die(sizes: tuple[int, ...], size: int = 80) -> Sprite:
    """A face that shows pyramids of these sizes side by side."""
    art, floor = blank_die(size), 0.28 * size
    shares = [base_width(piece("black", pips), 1) for pips in sizes]
    unit = size * min(0.52, 0.8 / sum(shares))
    left = -unit * sum(shares) / 2
    for pips, share in zip(sizes, shares, strict=True):
        width = unit * share
        middle = left + width / 2
        art.polygon([(left + 1, floor), (left + width - 1, floor), (middle, floor - 1.15 * width)], _ENGRAVED)
        for pip in range(pips):
            art.circle(
                (middle + (pip - (pips - 1) / 2) * 0.22 * unit, floor - 0.13 * unit), 0.07 * unit, WHITE
            )
        left += width
    return art.sprite()


@cached
def word_die(word: str, size: int = 80) -> Sprite:
    """A face with a short word or a number, as large as fits."""
    art, room = blank_die(size), 0.88 * size
    fitting = (px for px in range(size // 8 * 4, MIN_SIZE, -4) if text_width(word, px, "Bold") <= room)
    px = next(fitting, MIN_SIZE)
    art.text(fit(word, room, px, "Bold"), (0, 0), px, INK)
    return art.sprite()
