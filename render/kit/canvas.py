"""The picture being painted: a copy of a cached background with sprites and text pasted on."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from PIL import Image, ImageDraw

from render.kit import shapes
from render.kit.art import filled
from render.kit.cache import MEGABYTE, Cache
from render.kit.fonts import Weight
from render.kit.foot import foot_lines
from render.kit.geometry import Box, Point, between
from render.kit.packed import Packed
from render.kit.pyramids import upright
from render.kit.sprite import Sprite
from render.kit.text import Align, drawable, fit, lettering, text_width, wrap
from render.kit.theme import (
    CARD_FILL,
    FOOT,
    GOLD,
    GROUND,
    INNER_WIDTH,
    LINE,
    MARGIN,
    MAX_HEIGHT,
    MUTED,
    TEXT,
    WIDTH,
    Colour,
    Fill,
)
from render.scene import Scene

STRICT = False
"""Tests turn this on, so that whatever falls off the picture is an error. Players still get their picture."""

_TITLE_LEFT, _TITLE_LEVEL, _TITLE_SIZE = 76, 44, 38
_SHARE_LEFT = {"left": 0, "centre": 0.5, "right": 1}
_BAND = 48
"""A background is kept in bands of this many rows, each of which unpacks within the processor's cache."""


class OffCanvasError(ValueError):
    pass


class Surface:
    """Something to paste on: a canvas, or the backdrop behind it."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image
        self.box = Box(0, 0, *image.size)

    def put(self, sprite: Sprite, at: Point = (0, 0)) -> Box:
        """Pastes a sprite with its origin at a point, and returns the box that its body covers."""
        x, y = math.floor(at[0] + 0.5), math.floor(at[1] + 0.5)
        body = sprite.body.moved(x, y)
        self._check("A sprite", body)
        image = sprite.packed.unpack()
        self.image.paste(image, (x + sprite.left, y + sprite.top), image)
        return body

    def centre(self, sprite: Sprite, at: Box | Point) -> Box:
        """Pastes a sprite with the middle of its body on a point, or in the middle of a box."""
        x, y = at.centre if isinstance(at, Box) else at
        return self.put(sprite, (x - sprite.body.centre[0], y - sprite.body.centre[1]))

    def text(
        self,
        text: str,
        at: Point,
        size: int = 28,
        colour: Colour = TEXT,
        *,
        weight: Weight = "SemiBold",
        align: Align = "left",
        width: float | None = None,
    ) -> float:
        """Writes one line, with mid-capital level with `at` and cut to `width`. Returns the width taken."""
        text = drawable(text if width is None else fit(text, width, size, weight))
        taken = text_width(text, size, weight)
        x, y = round(at[0]) - math.ceil(_SHARE_LEFT[align] * taken), round(at[1])
        corners: list[Point] = []
        for word in text.split(" "):  # Words recur far more than lines do, so they are what is cached.
            if word:
                mask, left, top = lettering(word, size, weight, "left")
                corners += [(x + left, y + top), (x + left + mask.width, y + top + mask.height)]
                self.image.paste(colour[:3], (x + left, y + top), mask)
            x += round(text_width(f"{word} ", size, weight))
        if corners:
            self._check(f"The text {text!r}", Box.holding(corners))
        return taken

    def paragraph(
        self,
        text: str,
        box: Box,
        size: int = 28,
        colour: Colour = TEXT,
        *,
        weight: Weight = "Medium",
        align: Align = "left",
    ) -> None:
        """Wraps text into a box, midway between its top and bottom, and cuts what does not fit."""
        pitch = round(1.2 * size)
        lines = wrap(text, box.width, size, weight, max(1, int(box.height // pitch)))
        x, middle = box.at(_SHARE_LEFT[align], 0.5)
        for index, line in enumerate(lines):
            y = middle + pitch * (index - (len(lines) - 1) / 2)
            self.text(line, (x, y), size, colour, weight=weight, align=align)

    def panel(
        self,
        box: Box,
        fill: Fill | None = CARD_FILL,
        edge: Fill | None = LINE,
        *,
        radius: float = 18,
        outline: float = 1.5,
        halo: Colour | None = None,
        title: str = "",
    ) -> None:
        """A rounded box. Its title sits in a pill astride the top edge."""
        sprite = shapes.plate(round(box.width), round(box.height), fill, edge, radius, outline, halo)
        self.put(sprite, box.at(0, 0))
        if title:
            label = shapes.pill(fit(title, box.width - 52), CARD_FILL, TEXT, LINE, 28)
            self.put(label, (box.left + 12 - label.body.left, box.top))

    def tile(self, box: Box, colour: Colour, radius: float = 10) -> None:
        self.put(shapes.tile(round(box.width), round(box.height), colour, radius), box.at(0, 0))

    def line(
        self, points: Sequence[Point], colour: Colour = LINE, width: float = 3, *, lit: bool = False
    ) -> None:
        left, top = points[0]
        path = tuple((round(x - left), round(y - top)) for x, y in points)
        self.put(shapes.stroke(path, colour, width, lit=lit), points[0])

    def arrow(
        self,
        start: Point,
        end: Point,
        colour: Colour = GOLD,
        width: float = 13,
        *,
        short: float = 0,
        tapered: bool = True,
    ) -> None:
        """An arrow that stops `short` pixels before `end`."""
        if start != end:
            x, y = between(start, end, max(0.3, 1 - short / math.dist(start, end)))
            reach = (round(x - start[0]), round(y - start[1]))
            self.put(shapes.arrow(reach, colour, width, tapered=tapered), start)

    def _check(self, what: str, box: Box) -> None:
        if STRICT and box.width and not self.box.contains(box):
            raise OffCanvasError(f"{what} at {box} falls outside the {WIDTH} × {self.image.height} picture.")


class Canvas(Surface):
    """A scene's picture in the standard frame.

    `backdrop(surface, *args)` draws what never changes. It runs once for each height and `args`, so it is a
    module-level function, or a method of a module-level object, and reads nothing but its arguments.
    """

    def __init__(
        self, scene: Scene[Any], height: float, backdrop: Callable[..., object] | None = None, *args: Hashable
    ) -> None:
        if STRICT and height > MAX_HEIGHT:
            raise OffCanvasError(f"A picture is at most {MAX_HEIGHT} high, not {height}.")
        size = (WIDTH, math.ceil(height))
        super().__init__(Image.new("RGB", size, None))
        for number, band in enumerate(_background(scene.info.title, size, backdrop, args)):
            self.image.paste(band.unpack(), (0, number * _BAND))
        self.scene = scene
        self._on_top: list[Callable[[], object]] = []

    def on_top(self, draw: Callable[[], object]) -> None:
        """Puts off some drawing until `finish`, so that it lies over the pieces."""
        self._on_top.append(draw)

    def finish(self, caption: str | None = None, foot: str | None = None) -> Image.Image:
        """Adds the top right caption, by default the turn, and the foot line, by default the news."""
        for draw in self._on_top:
            draw()
        self._on_top.clear()  # They refer to this canvas, and would keep its 5 MB until a garbage collection.
        if caption is None:
            caption = "Game over" if self.scene.outcome else f"Turn {self.scene.turn}"
        _draw_caption(self, caption, self.scene.info.title)
        self._draw_foot(foot)
        return self.image

    def _draw_foot(self, text: str | None) -> None:
        left, level = 84, self.box.bottom - FOOT / 2 - 2
        lines, size = foot_lines(self.scene, text, WIDTH - MARGIN - left)
        if lines:
            self.arrow((MARGIN + 3, level), (left - 14, level), width=9, tapered=False)
        for index, line in enumerate(lines):
            y = level + 31 * (index - (len(lines) - 1) / 2)
            self.text(line, (left, y), size, GOLD if self.scene.outcome else TEXT, weight="Medium")


def sheet(title: str, caption: str, height: float) -> Surface:
    """The standard frame for a picture that is not of a game. A long title is cut."""
    surface = Surface(filled("RGB", (WIDTH, math.ceil(height)), GROUND))
    room = INNER_WIDTH - _TITLE_LEFT - min(text_width(caption, 28, "Medium") + 1, WIDTH / 2)
    title = fit(title, room, _TITLE_SIZE, "Bold")
    _draw_frame(surface, title)
    _draw_caption(surface, caption, title)
    return surface


def _draw_frame(surface: Surface, title: str) -> None:
    surface.put(upright("o3", 34, marked=False), (45, 62))
    surface.text(title, (_TITLE_LEFT, _TITLE_LEVEL), _TITLE_SIZE, weight="Bold")
    width, height = surface.image.size
    ImageDraw.Draw(surface.image).rectangle((0, 0, width - 1, height - 1), outline=LINE, width=2)


def _draw_caption(surface: Surface, caption: str, title: str) -> None:
    room = INNER_WIDTH - _TITLE_LEFT - text_width(title, _TITLE_SIZE, "Bold")
    corner = (WIDTH - MARGIN, _TITLE_LEVEL + 1)
    surface.text(caption, corner, 28, MUTED, weight="Medium", align="right", width=room)


_backgrounds = Cache[list[Packed]](12 * MEGABYTE, lambda bands: sum(band.weight for band in bands))


@_backgrounds
def _background(
    title: str, size: tuple[int, int], backdrop: Callable[..., object] | None, args: tuple[Hashable, ...]
) -> list[Packed]:
    surface = Surface(filled("RGB", size, GROUND))
    if backdrop:
        backdrop(surface, *args)
    _draw_frame(surface, title)
    image, (width, height) = surface.image.convert("RGBA"), size
    return [Packed(image.crop((0, top, width, min(top + _BAND, height)))) for top in range(0, height, _BAND)]
