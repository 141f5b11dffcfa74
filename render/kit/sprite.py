"""A finished piece of art, ready to paste."""

from PIL import Image, ImageEnhance

from render.kit.cache import MEGABYTE, Cache
from render.kit.geometry import Box
from render.kit.packed import Packed


class Sprite:
    """An RGBA image whose corner lies at (`left`, `top`) from its origin. Shared, so never changed."""

    __slots__ = ("body", "left", "packed", "top")

    def __init__(self, image: Image.Image, left: int, top: int, body: Box) -> None:
        self.packed = Packed(image.convert("RGBa"))
        """Its colours are multiplied by their opacity, which Pillow pastes three times as fast."""
        self.left, self.top = left, top
        self.body = body
        """The part that is not glow or shadow, measured from the origin. It is empty for a pure glow."""

    @property
    def image(self) -> Image.Image:
        """Unpacked anew each time."""
        return self.packed.unpack().convert("RGBA")


cached = Cache[Sprite](32 * MEGABYTE, lambda sprite: sprite.packed.weight)
"""Decorates a function from hashable arguments to a sprite."""


@cached
def dimmed(sprite: Sprite, opacity: float = 0.3) -> Sprite:
    """A faded copy of the sprite, for what is used up, absent or out of play."""
    bright = sprite.image
    image = ImageEnhance.Color(bright).enhance(0.55)
    image.putalpha(bright.getchannel("A").point(lambda level: round(level * opacity)))
    return Sprite(image, sprite.left, sprite.top, sprite.body)
