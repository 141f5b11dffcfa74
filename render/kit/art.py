"""Builds sprites. Pillow's shapes are jagged, so they are drawn large and shrunk once."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from render.kit.fonts import Weight
from render.kit.geometry import Box, Circle, Point
from render.kit.glyphs import GLYPHS
from render.kit.sprite import Sprite
from render.kit.text import Align, lettering
from render.kit.theme import Colour, Fill, Gradient

_SOLID = [255 if level > 200 else 0 for level in range(256)]


class Mask(NamedTuple):
    """Where a shape was drawn. Pass it as `clip` to keep a later shape inside it.

    A shape with a hard edge has mode "1", which Pillow pastes through nine times as fast as "L".
    """

    image: Image.Image
    left: int
    top: int


def filled(mode: str, size: tuple[int, int], fill: Fill) -> Image.Image:
    def flat(colour: Colour, size: tuple[int, int]) -> Image.Image:
        return Image.new(mode, size, (*colour, 255)[: len(mode)])

    if not isinstance(fill, Gradient):
        return flat(fill, size)
    column = (1, size[1])
    ramp = Image.linear_gradient("L").resize(column, Image.Resampling.BILINEAR)
    blend = Image.composite(flat(fill.bottom, column), flat(fill.top, column), ramp)
    return blend.resize(size, Image.Resampling.NEAREST)


class Art:
    """A transparent sheet that covers `bounds`. Its point (0, 0) becomes the sprite's origin."""

    def __init__(self, bounds: Box) -> None:
        self._left, self._top = math.floor(bounds.left), math.floor(bounds.top)
        width, height = math.ceil(bounds.right) - self._left, math.ceil(bounds.bottom) - self._top
        self._scale = 4 if width * height < 60_000 else 3 if width * height < 200_000 else 2
        self._image = Image.new("RGBa", (max(width, 1) * self._scale, max(height, 1) * self._scale))

    @staticmethod
    def centred(width: float, height: float | None = None) -> "Art":
        return Art(Box.around((0, 0), width, width if height is None else height))

    def polygon(
        self, points: Sequence[Point], fill: Fill, *, blur: float = 0, clip: Mask | None = None
    ) -> Mask:
        mask, pen = self._mask(Box.holding(points), 3 * blur)
        pen.polygon(self._on(mask, points), 255)
        return self._paint(mask, fill, blur, clip)

    def line(
        self,
        points: Sequence[Point],
        fill: Fill,
        width: float,
        *,
        closed: bool = False,
        blur: float = 0,
        clip: Mask | None = None,
    ) -> Mask:
        """A line with round ends and joints."""
        mask, pen = self._mask(Box.holding(points), width + 3 * blur)
        path = self._on(mask, [*points, points[0]] if closed else points)
        thickness = max(1, round(width * self._scale))
        pen.line(path, 255, thickness)
        for point in path:
            pen.circle(point, (thickness - 1) / 2, 255)
        return self._paint(mask, fill, blur, clip)

    def ellipse(
        self, box: Box, fill: Fill, *, outline: float = 0, blur: float = 0, clip: Mask | None = None
    ) -> Mask:
        """With `outline`, only a rim of that width, just inside the box."""
        mask, pen = self._mask(box, 3 * blur)
        pen.ellipse(self._corners(mask, box), None if outline else 255, 255, round(outline * self._scale))
        return self._paint(mask, fill, blur, clip)

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: Fill,
        *,
        outline: float = 0,
        blur: float = 0,
        clip: Mask | None = None,
    ) -> Mask:
        return self.ellipse(Circle(centre, radius).box, fill, outline=outline, blur=blur, clip=clip)

    def box(
        self,
        box: Box,
        fill: Fill,
        radius: float = 0,
        *,
        outline: float = 0,
        blur: float = 0,
        clip: Mask | None = None,
    ) -> Mask:
        mask, pen = self._mask(box, 3 * blur)
        corners, rim = self._corners(mask, box), round(outline * self._scale)
        pen.rounded_rectangle(corners, radius * self._scale, None if outline else 255, 255, rim)
        return self._paint(mask, fill, blur, clip)

    def glyph(self, colour: str, centre: Point, size: float, fill: Fill) -> Mask:
        """The shape that stands for a colour, about `size` across."""
        mask, pen = self._mask(Box.around(centre, size, size), size / 4)
        for polygons, level in ((GLYPHS[colour].parts, 255), (GLYPHS[colour].holes, 0)):
            for polygon in polygons:
                points = [(centre[0] + x * size / 2, centre[1] + y * size / 2) for x, y in polygon]
                pen.polygon(self._on(mask, points), level)
        return self._paint(mask, fill)

    def text(
        self,
        text: str,
        at: Point,
        size: int,
        fill: Fill,
        *,
        weight: Weight = "Bold",
        align: Align = "centre",
    ) -> Mask:
        image, left, top = lettering(text, size, weight, align, self._scale)
        x, y = self._pixel(at)
        return self._paint(Mask(image, round(x) + left, round(y) + top), fill)

    def sprite(self) -> Sprite:
        image = self._image.reduce(self._scale)
        extent = image.getbbox() or (0, 0, 1, 1)
        image, x, y = image.crop(extent), self._left + extent[0], self._top + extent[1]
        left, top, right, bottom = image.getchannel(3).point(_SOLID).getbbox() or (0, 0, 0, 0)
        body = Box(x + left, y + top, right - left, bottom - top) if right else Box(0, 0, 0, 0)
        return Sprite(image, x, y, body)

    def _pixel(self, point: Point) -> Point:
        return (point[0] - self._left) * self._scale, (point[1] - self._top) * self._scale

    def _on(self, mask: Mask, points: Sequence[Point]) -> list[Point]:
        return [(x - mask.left, y - mask.top) for x, y in map(self._pixel, points)]

    def _corners(self, mask: Mask, box: Box) -> tuple[int, int, int, int]:
        left, top, right, bottom = (
            round(value) for corner in self._on(mask, [box.at(0, 0), box.at(1, 1)]) for value in corner
        )
        return left, top, max(left, right - 1), max(top, bottom - 1)

    def _mask(self, box: Box, margin: float) -> tuple[Mask, ImageDraw.ImageDraw]:
        room = box.inset(-margin - 1)
        left, top = self._pixel(room.at(0, 0))
        image = Image.new("1", (math.ceil(room.width * self._scale), math.ceil(room.height * self._scale)))
        return Mask(image, math.floor(left), math.floor(top)), ImageDraw.Draw(image)

    def _paint(self, mask: Mask, fill: Fill, blur: float = 0, clip: Mask | None = None) -> Mask:
        cover = self._blurred(mask.image, blur) if blur else mask.image
        if clip:
            x, y = mask.left - clip.left, mask.top - clip.top
            cover = _overlap(cover, clip.image.crop((x, y, x + cover.width, y + cover.height)))
        if extent := cover.getbbox():
            self._paste(fill, cover.crop(extent), (mask.left + extent[0], mask.top + extent[1]))
        return Mask(cover, mask.left, mask.top)

    def _blurred(self, shape: Image.Image, radius: float) -> Image.Image:
        """A wide blur leaves no fine detail, so it is done at the sprite's own size."""
        shrink = self._scale if radius >= 2 else 1
        small = (
            shape.convert("L").reduce(shrink).filter(ImageFilter.GaussianBlur(radius * self._scale / shrink))
        )
        return small.resize(
            shape.size, Image.Resampling.NEAREST, (0, 0, shape.width / shrink, shape.height / shrink)
        )

    def _paste(self, fill: Fill, shape: Image.Image, corner: tuple[int, int]) -> None:
        column = filled("RGBA", (1, shape.height if isinstance(fill, Gradient) else 1), fill)
        paint = column.convert("RGBa").resize(shape.size, Image.Resampling.NEAREST)
        if column.getchannel("A").getextrema() == (255, 255):
            self._image.paste(paint, corner, shape)
        else:
            layer = Image.new("RGBa", shape.size)
            layer.paste(paint, mask=shape)
            self._image.paste(layer, corner, layer)


def _overlap(first: Image.Image, second: Image.Image) -> Image.Image:
    if first.mode == second.mode == "1":
        return ImageChops.logical_and(first, second)
    return ImageChops.multiply(first.convert("L"), second.convert("L"))
