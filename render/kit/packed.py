"""Compressed, read-only images, so that the art of all the games fits in memory."""

from lz4 import block  # type: ignore[import-untyped]
from PIL import Image


class Packed:
    """A sprite shrinks about 10 times and a background 50, and both unpack at several gigabytes a second."""

    __slots__ = ("_data", "size")

    def __init__(self, image: Image.Image) -> None:
        self.size = image.size
        self._data: bytes = block.compress(image.convert("RGBA").tobytes())

    @property
    def weight(self) -> int:
        return len(self._data)

    def unpack(self) -> Image.Image:
        """In RGBA."""
        return Image.frombuffer("RGBA", self.size, block.decompress(self._data), "raw", "RGBA", 0, 1)
