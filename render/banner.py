"""A strip above a board, so that a position which is not the real game cannot be taken for it."""

from typing import Any

from PIL import Image

from render import kit
from render.painters import paint
from render.scene import Scene

_HEIGHT = 64


def paint_with_banner(scene: Scene[Any], text: str) -> Image.Image:
    board = paint(scene)
    surface = kit.Surface(Image.new("RGB", (board.width, board.height + _HEIGHT), kit.MINT))
    surface.image.paste(board, (0, _HEIGHT))
    room = board.width - 2 * kit.MARGIN
    surface.text(text, (board.width / 2, _HEIGHT / 2), 36, kit.INK, weight="Bold", align="centre", width=room)
    return surface.image
