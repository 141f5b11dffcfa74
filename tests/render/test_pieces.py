import math
from itertools import combinations

import pytest
from PIL import Image

from render import kit
from rules.kit.pyramids import COLOURS, colour_of, trios

BRIGHT = ("red", "yellow", "green", "blue", "purple")


def blank():
    return kit.Surface(Image.new("RGB", (1000, 400)))


def colour_at(surface, point):
    pixel = surface.image.getpixel(tuple(map(int, point)))
    return min(BRIGHT, key=lambda name: math.dist(kit.PALETTE[name], pixel))


def overlap(a, b):
    return min(a.right, b.right) > max(a.left, b.left) and min(a.bottom, b.bottom) > max(a.top, b.top)


def test_every_colour_has_a_shape_of_its_own():
    assert len({kit.glyph(colour, 28, kit.WHITE).image.tobytes() for colour in COLOURS}) == len(COLOURS)


@pytest.mark.parametrize(("piece", "width"), [("r1", 60), ("r2", 80), ("r3", 100)])
def test_an_upright_piece_stands_on_its_origin_at_its_size(piece, width):
    body = kit.upright(piece, 100).body
    assert (body.width, body.top, body.bottom) == pytest.approx((width, -1.16 * width, 0), abs=4)


@pytest.mark.parametrize(("degrees", "tip"), [(0, (0, -50)), (90, (50, 0)), (225, (-35, 35))])
def test_a_lying_piece_points_clockwise_from_north(degrees, tip):
    surface = blank()
    surface.put(kit.lying("g3", 100, degrees), (200, 200))
    for x, y in kit.rotated([(-25, 0), (25, 0)], degrees):
        assert surface.image.getpixel((round(200 + tip[0] + x), round(200 + tip[1] + y)))[1] < 60
        assert colour_at(surface, (200 - 0.8 * tip[0] + x, 200 - 0.8 * tip[1] + y)) == "green"


@pytest.mark.parametrize("height", [1, 2, 5, 6, 9, 15, 30])
def test_a_stack_shows_every_piece_in_order_inside_its_box(height):
    pieces = [(trios(BRIGHT))[index * 4 % 15] for index in range(height)]
    surface, box = blank(), kit.Box(100, 100, 150, 150)
    shown = kit.stack(surface, box, pieces)
    assert shown == sorted(shown, key=lambda part: (round(part.centre[0]), -part.bottom))
    assert all(box.inset(-0.01).contains(part) for part in shown)
    assert not any(overlap(a, b) for a, b in combinations(shown, 2))
    fronts = [(part.left + 0.78 * part.width, part.bottom - 3) for part in shown]
    assert [colour_at(surface, front) for front in fronts] == list(map(colour_of, pieces))


def test_a_stack_of_five_keeps_its_full_size_in_a_large_cell():
    assert kit.stack(blank(), kit.Box(9, 9, 150, 150), ["r3"] * 5)[0].width == pytest.approx(134, abs=1)


@pytest.mark.parametrize("count", [0, 1, 8, 15, 90])
def test_a_tray_fits_any_number_of_pieces(count):
    pieces, box = (trios(BRIGHT) * 6)[:count], kit.Box(20, 20, 420, 56)
    placed = kit.tray(blank(), box, pieces)
    assert {piece for piece, _ in placed} == set(pieces)
    assert all(box.contains(slot) for _, slot in placed)
    assert not any(overlap(a, b) for (_, a), (_, b) in combinations(placed, 2))


def test_a_crowded_tray_counts_like_pieces_rather_than_shrink_them():
    placed = kit.tray(blank(), kit.Box(20, 20, 420, 56), ["r3"] * 20 + ["b1"])
    assert [(piece, round(slot.height)) for piece, slot in placed] == [("r3", 53), ("b1", 53)]


def test_the_bank_dims_what_has_run_out():
    surface = blank()
    slots = kit.bank(surface, kit.Box(28, 40, 944, kit.bank_height(2)), {"r3": 2}, ("red", "yellow"))
    reds = {piece: surface.image.getpixel(slots[piece].at(0.5, 0.3))[0] for piece in ("r3", "y3")}
    assert len(slots) == 6
    assert reds["r3"] > 180 > 120 > reds["y3"]


@pytest.mark.parametrize("pips", range(10))
def test_a_die_shows_its_number_of_pips(pips):
    surface = blank()
    surface.put(kit.die(pips, 80), (100, 100))
    spots = [surface.image.getpixel((x, y)) for x in (80, 100, 120) for y in (80, 100, 120)]
    assert sum(max(spot) < 128 for spot in spots) == pips
