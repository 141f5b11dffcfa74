"""Compressed, read-only images, so that the art of all the games fits in memory."""

from lz4 import block  # type: ignore[import-untyped]
from PIL import Image


class Packed:
    """A sprite shrinks about 10 times and a background 50, and both unpack at several gigabytes a second."""

    __slots__ = ("_data", "_mode", "size")

    def __init__(self, image: Image.Image) -> None:
        """`image` has four bands."""
        self.size, self._mode = image.size, image.mode
        self._data: bytes = block.compress(image.tobytes())

    @property
    def weight(self) -> int:
        return len(self._data)

    def unpack(self) -> Image.Image:
        data = block.decompress(self._data)
        return Image.frombuffer(self._mode, self.size, data, "raw", self._mode, 0, 1)
