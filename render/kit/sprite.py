"""A finished piece of art, ready to paste."""

from dataclasses import dataclass

from PIL import Image, ImageEnhance

from render.kit.cache import MEGABYTE, Cache
from render.kit.geometry import Box


@dataclass(frozen=True, eq=False)
class Sprite:
    """An RGBA image whose corner lies at (`left`, `top`) from its origin. Shared, so never changed."""

    image: Image.Image
    left: int
    top: int
    body: Box
    """The part that is not glow or shadow, measured from the origin. It is empty for a pure glow."""


cached = Cache[Sprite](100 * MEGABYTE, lambda sprite: 4 * sprite.image.width * sprite.image.height)
"""Decorates a function from hashable arguments to a sprite."""


@cached
def dimmed(sprite: Sprite, opacity: float = 0.3) -> Sprite:
    """A ghost of the sprite, for what is used up, absent or out of play."""
    image = ImageEnhance.Color(sprite.image).enhance(0.55)
    image.putalpha(sprite.image.getchannel("A").point(lambda level: round(level * opacity)))
    return Sprite(image, sprite.left, sprite.top, sprite.body)
