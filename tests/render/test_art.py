"""Layers lie over one another by the usual rule: top × its opacity + bottom × the rest."""

import pytest

from render.kit import Art, Box, Gradient

SQUARE = Box(0, 0, 40, 40)
RED, HALF_BLUE = (255, 0, 0), (0, 0, 255, 128)


@pytest.mark.parametrize(
    ("fills", "expected"),
    [
        ([RED], (255, 0, 0, 255)),
        ([HALF_BLUE], (0, 0, 255, 128)),
        ([RED, HALF_BLUE], (127, 0, 128, 255)),
        ([HALF_BLUE, HALF_BLUE], (0, 0, 255, 192)),
        ([HALF_BLUE, RED], (255, 0, 0, 255)),
        ([Gradient(RED, (0, 0, 255))], (127, 0, 128, 255)),
        ([RED, Gradient((0, 0, 255, 0), (0, 0, 255))], (127, 0, 128, 255)),
    ],
)
def test_the_colour_in_the_middle_of_layered_squares(fills, expected):
    art = Art(SQUARE)
    for fill in fills:
        art.box(SQUARE, fill)
    assert art.sprite().image.getpixel((20, 20)) == pytest.approx(expected, abs=4)


def test_drawing_on_a_sprites_image_leaves_the_sprite_as_it_was():
    art = Art(SQUARE)
    art.box(SQUARE, RED)
    sprite = art.sprite()
    sprite.image.paste((0, 0, 0, 0), (0, 0, 40, 40))
    assert sprite.image.getpixel((20, 20)) == (*RED, 255)
