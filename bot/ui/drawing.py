"""What runs in a drawing process. It imports nothing of Discord's, which keeps those processes small."""

import itertools
from collections.abc import Callable

from PIL.Image import Image

from bot import memory
from render.encode import encode_quickly

PICTURES_BETWEEN_TRIMS = 50

_drawn = itertools.count(1)


def encoded(draw: Callable[[], Image]) -> bytes:
    if next(_drawn) % PICTURES_BETWEEN_TRIMS == 0:
        memory.give_back()
    return encode_quickly(draw())
