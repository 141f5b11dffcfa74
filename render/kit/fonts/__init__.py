"""Inter in three weights, and the characters that all three can draw."""

from functools import lru_cache
from importlib.resources import files
from io import BytesIO
from typing import Literal

from PIL import ImageFont

Weight = Literal["Medium", "SemiBold", "Bold"]


def _characters() -> frozenset[str]:
    spans = (span.split("-") for span in files(__name__).joinpath("code-points.txt").read_text().split())
    return frozenset(chr(code) for span in spans for code in range(int(span[0], 16), int(span[-1], 16) + 1))


CHARACTERS = _characters()


@lru_cache(maxsize=20)
def font(size: int, weight: Weight) -> ImageFont.FreeTypeFont:
    data = files(__name__).joinpath(f"Inter-{weight}.otf").read_bytes()
    return ImageFont.truetype(BytesIO(data), size, layout_engine=ImageFont.Layout.BASIC)
