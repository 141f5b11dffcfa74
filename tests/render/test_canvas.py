from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image

from render import encode, kit
from render.kit import canvas as canvas_module
from render.kit.cache import Cache
from rules.game import Event, Outcome

GRID = kit.Grid(4, 3, top=100, cell=120)


class Recording(kit.Canvas):
    """Notes the left and right of everything drawn."""

    def __init__(self, scene):
        super().__init__(scene, 700)
        self.spans = []

    def _check(self, what, box):
        self.spans.append((box.left, box.right))


@pytest.mark.parametrize(
    "draw",
    [
        lambda canvas: canvas.text("Overboard", (950, 200)),
        lambda canvas: canvas.put(kit.upright("r3"), (500, 40)),
    ],
)
def test_drawing_off_the_picture_is_an_error_only_when_strict(scene, monkeypatch, draw):
    with pytest.raises(canvas_module.OffCanvasError, match="falls outside"):
        draw(kit.Canvas(scene(), 400))
    monkeypatch.setattr(canvas_module, "STRICT", False)
    canvas = kit.Canvas(scene(), 400)
    draw(canvas)
    assert canvas.image != kit.Canvas(scene(), 400).image


def test_a_glow_may_bleed_off_the_picture(scene):
    canvas = kit.Canvas(scene(), 400)
    canvas.put(kit.glow(80, kit.WHITE, 1), (990, 200))
    assert min(canvas.image.getpixel((990, 200))) > 200


def test_a_backdrop_is_drawn_once_and_never_painted_over(scene):
    calls = []

    def backdrop(surface, colour):
        calls.append(colour)
        surface.panel(kit.Box(100, 100, 50, 50), colour)

    kit.Canvas(scene(), 300, backdrop, kit.WHITE).put(kit.disc("red"), (125, 125))
    assert kit.Canvas(scene(), 300, backdrop, kit.WHITE).image.getpixel((140, 125)) == kit.WHITE
    assert calls == [kit.WHITE]


def test_a_cache_stays_in_budget_under_threads_and_drops_the_least_recent():
    cache, made = Cache(35_000, len), []
    blob = cache(lambda number: made.append(number) or bytes([number]) * 10_000)
    for number in (1, 2, 3, 1, 4, 1, 2):
        blob(number)
    assert made == [1, 2, 3, 4, 2]
    numbers = list(range(7)) * 100
    with ThreadPoolExecutor(4) as pool:
        assert [each[0] for each in pool.map(blob, numbers)] == numbers
    assert 30_000 <= cache.used <= 35_000


@pytest.mark.parametrize("seats", range(1, 11))
def test_only_the_card_of_the_seat_that_is_up_is_gold(scene, seats):
    canvas = kit.Canvas(scene(names=("W" * 32,) * seats, up=(seats - 1,)), 700)
    free, boxes = kit.player_cards(canvas, range(seats), holdings=60), kit.card_boxes(seats, 60)
    borders = [canvas.image.getpixel((box.centre[0], box.top + 1)) for box in boxes]
    assert [border == kit.GOLD for border in borders] == [False] * (seats - 1) + [True]
    assert all(box.contains(room) and room.height == 60 for box, room in zip(boxes, free, strict=True))


@pytest.mark.parametrize("width", [305, 465])
@pytest.mark.parametrize("score", [7, -1234, "12 of 100 and more"])
@pytest.mark.parametrize("state", [{}, {"resigned": frozenset({0})}, {"outcome": Outcome((0,), (), "")}])
def test_nothing_on_a_card_overlaps(scene, width, score, state):
    canvas = Recording(scene(names=("W" * 32, "Bo"), **state))
    kit.player_card(canvas, 0, kit.Box(28, 84, width, 72), score, suffix="/5 trios")
    card, *parts = canvas.spans
    assert len(parts) >= 4
    edges = [card[0], *(edge for part in sorted(parts) for edge in part), card[1]]
    assert all(left <= right for left, right in pairwise(edges))


@pytest.mark.parametrize(
    ("turns", "top_left", "bottom_right"),
    [(0, "a3", "d1"), (1, "a1", "d3"), (2, "d1", "a3"), (-1, "d3", "a1")],
)
def test_a_turned_grid_keeps_its_words(turns, top_left, bottom_right):
    grid = kit.Grid(4, 3, top=100, cell=100, turns=turns)
    order = sorted(grid.cells, key=lambda word: sum(grid[word].centre))
    assert (order[0], order[-1]) == (top_left, bottom_right)
    assert all(grid.box.contains(cell) for cell in grid.cells.values())


def test_a_grid_marks_itself_from_the_scene(scene):
    marked = scene(
        news=(Event("Moved.", ("a1", "c1")),), picked=("move", "a3"), offered=frozenset({"b3", "c3"})
    )
    canvas = kit.Canvas(marked, GRID.height, GRID.draw)
    GRID.mark(canvas, occupied={"c3"})
    image = canvas.finish()

    def showing(colour, x, y):
        return {
            word
            for word, cell in GRID.cells.items()
            if image.getpixel((cell.left + x, cell.top + y)) == colour
        }

    assert showing(kit.MINT, 58, 1) == {"a3"}
    assert showing(kit.MINT, 58, 58) == {"b3"}
    assert showing(kit.MINT, 18, 6) == {"c3"}
    assert showing(kit.GOLD, 58, 1) == {"c1"}
    assert image.getpixel(GRID["b1"].centre) == pytest.approx(kit.GOLD, abs=30)


def test_round_places_get_round_marks(scene):
    canvas = kit.Canvas(scene(picked=("moon",)), 400)
    kit.mark_places(canvas, {"moon": kit.Circle((200, 200), 50)})
    assert canvas.image.getpixel((200, 152)) == kit.MINT != canvas.image.getpixel((170, 152))


@pytest.mark.parametrize("extension", ["webp", "png"])
def test_the_encoded_file_is_what_its_extension_says(monkeypatch, extension):
    monkeypatch.setattr(encode, "EXTENSION", extension)
    decoded = Image.open(BytesIO(encode.encode(Image.new("RGB", (64, 32), kit.GOLD))))
    assert (decoded.format.lower(), decoded.size) == (extension, (64, 32))
    assert decoded.getpixel((9, 9)) == pytest.approx(kit.GOLD, abs=4)
