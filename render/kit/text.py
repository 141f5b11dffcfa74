"""Measures, fits and shapes text. Characters that the font lacks are left out, never drawn as boxes."""

import unicodedata
from bisect import bisect_right
from functools import lru_cache
from threading import Lock
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from render.kit.cache import MEGABYTE, Cache
from render.kit.fonts import CHARACTERS, Weight, font

Align = Literal["left", "centre", "right"]

MIN_SIZE = 26
_HALF_CAPITAL = 0.364
_ANCHORS = {"left": "ls", "centre": "ms", "right": "rs"}
_FREETYPE = Lock()


class Lettering(NamedTuple):
    """A text's mask, and where its corner lies from the anchor, which is level with mid-capital."""

    mask: Image.Image
    left: int
    top: int


def drawable(text: str) -> str:
    """One line with no controls, bidi marks, private characters or characters that the font lacks."""
    if text.isascii() and text.isprintable():
        return text
    spaced = (" " if char.isspace() else char for char in unicodedata.normalize("NFC", text))
    return "".join(char for char in spaced if char in CHARACTERS and unicodedata.category(char)[0] != "C")


def text_width(text: str, size: int = 28, weight: Weight = "SemiBold") -> float:
    return sum(map(_advances(size, weight).__getitem__, drawable(text)))


class _Advances(dict[str, float]):
    """Each character's width in one face. Pillow's basic layout does not kern this font, so they add up."""

    def __init__(self, size: int, weight: Weight) -> None:
        self._size, self._weight = size, weight

    def __missing__(self, char: str) -> float:
        with _FREETYPE:
            self[char] = font(self._size, self._weight).getlength(char)
        return self[char]


_advances = lru_cache(maxsize=100)(_Advances)


def fit(text: str, width: float, size: int = 28, weight: Weight = "SemiBold") -> str:
    """The text, or as much of it as fits in `width` with an ellipsis."""
    if text_width(text, size, weight) <= width:
        return text

    def cut(length: int) -> str:
        return text[:length].rstrip() + "…"

    fitting = bisect_right(range(len(text)), width, key=lambda length: text_width(cut(length), size, weight))
    return cut(fitting - 1) if fitting else ""


def wrap(
    text: str, width: float, size: int = 28, weight: Weight = "SemiBold", lines: int | None = None
) -> list[str]:
    """Breaks at spaces. A word too long for a line, and whatever overflows `lines`, is cut."""
    wrapped: list[str] = []
    for word in text.split():
        if wrapped and (len(wrapped) == lines or text_width(f"{wrapped[-1]} {word}", size, weight) <= width):
            wrapped[-1] += f" {word}"
        else:
            wrapped.append(word)
    return [fit(line, width, size, weight) for line in wrapped]


_letterings = Cache[Lettering](4 * MEGABYTE, lambda made: made.mask.width * made.mask.height)


@_letterings
def lettering(text: str, size: int, weight: Weight, align: Align, scale: int = 1) -> Lettering:
    if size < MIN_SIZE:
        raise ValueError(f"{text!r} is set at size {size}; under {MIN_SIZE} it cannot be read on a phone.")
    text, anchor = drawable(text), _ANCHORS[align]
    with _FREETYPE:
        face = font(size * scale, weight)
        left, top, right, bottom = map(round, face.getbbox(text, anchor=anchor))
        mask = Image.new("L", (max(1, right - left), max(1, bottom - top)))
        ImageDraw.Draw(mask).text((-left, -top), text, 255, face, anchor=anchor)
    return Lettering(mask, left, top + round(size * scale * _HALF_CAPITAL))
