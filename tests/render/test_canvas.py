from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image, ImageChops

from render import encode, kit
from render.kit import canvas as canvas_module
from render.kit.cache import Cache
from rules.game import Event, Outcome

GRID = kit.Grid(4, 3, top=100, cell=120)


class Recording(kit.Canvas):
    """Notes the left and right of everything drawn."""

    def __init__(self, scene):
        super().__init__(scene, 700)
        self.spans, self.drawn = [], []

    def _check(self, what, box):
        self.spans.append((box.left, box.right))
        self.drawn.append(what)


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
    assert 30_000 <= cache.results.currsize <= 35_000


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
    assert len(parts) >= (4 if width > 400 else 3), "only a narrow card may drop its tag for a long name"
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


def test_nobody_has_the_turn_in_a_live_game(scene):
    racing, idle = kit.Canvas(scene(up=(0, 1), live=True), 300), kit.Canvas(scene(up=()), 300)
    kit.player_cards(racing)
    kit.player_cards(idle)
    assert racing.image == idle.image


@pytest.mark.parametrize(("score", "word"), [(0, "pips"), (1, "pip"), (2, "pips")])
def test_a_suffix_agrees_with_its_score(scene, score, word):
    paired, plain = kit.Canvas(scene(), 300), kit.Canvas(scene(), 300)
    kit.player_cards(paired, [score] * 2, suffix=("pip", "pips"))
    kit.player_cards(plain, [score] * 2, suffix=word)
    assert paired.image == plain.image


def test_two_or_four_cards_sit_two_abreast_and_others_three():
    tops = [[box.top for box in kit.card_boxes(seats)] for seats in range(1, 7)]
    assert [each.count(kit.HEAD) for each in tops] == [1, 2, 3, 2, 3, 3]


@pytest.mark.parametrize("occupied", [{"c1"}, {"a1", "c1"}])
def test_an_arrow_starts_clear_of_a_piece_that_stayed(scene, occupied):
    canvas = kit.Canvas(scene(news=(Event("Moved.", ("a1", "c1")),)), GRID.height, GRID.draw)
    GRID.mark(canvas, occupied)
    image = canvas.finish()
    gold = [image.getpixel(GRID[word].centre) == pytest.approx(kit.GOLD, abs=30) for word in ("a1", "b1")]
    assert gold == ["a1" not in occupied, True]


@pytest.mark.parametrize("halo", [None, kit.alpha(kit.GOLD, 0.3)])
def test_a_stretched_panel_looks_like_one_drawn_whole(scene, halo):
    box, stretched, whole = kit.Box(100, 120, 465, 72), kit.Canvas(scene(), 300), kit.Canvas(scene(), 300)
    stretched.panel(box, edge=kit.GOLD, outline=3, halo=halo)
    art = kit.Art(box.inset(-21))
    if halo:
        art.box(box, halo, 18, blur=7)
    art.box(box, kit.CARD_FILL, 18)
    art.box(box, kit.GOLD, 18, outline=3)
    whole.put(art.sprite())
    assert max(high for _, high in ImageChops.difference(stretched.image, whole.image).getextrema()) <= 3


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


@pytest.mark.parametrize("seats", [2, 3, 4, 10])
@pytest.mark.parametrize("name", ["Player 10", "Easy bot", "Normal bot 2"])
def test_a_usual_name_is_whole_beside_a_score_and_a_tag(scene, seats, name):
    canvas = Recording(scene(names=(name,) * seats, up=(0,), resigned=frozenset({1})))
    kit.player_cards(canvas, [12] * seats)
    assert canvas.drawn.count(f"The text {name!r}") == seats
