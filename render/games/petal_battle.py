"""Petal Battle: a daisy at dusk, with each player's sequence and spare pieces on their card."""

import math
from random import Random

from PIL.Image import Image

from render import kit
from render.kit import Art, Box, Canvas, Circle, Gradient, Point, Surface, alpha, rgb
from render.scene import Scene
from rules.games.petal_battle import wording
from rules.games.petal_battle.state import COLOURS, PETALS, TO_WIN, State, longest_row, spare
from rules.kit.prose import noun_for
from rules.kit.pyramids import SIZES

HOLDINGS, REACH, HEART = 66, 400, 112
CENTRE = (kit.WIDTH / 2, kit.below_cards(2, HOLDINGS) + REACH - 6)
HEIGHT = int(CENTRE[1]) + REACH + kit.FOOT + 4
SPOTS = {name: Circle(at, 68) for name, at in zip(PETALS, kit.ring(CENTRE, 306, len(PETALS)), strict=True)}
PETAL, PETAL_EDGE = Gradient(rgb("#77739F"), rgb("#55527F")), rgb("#D9D6F5")
DISC, NUMBER = rgb("#552E16"), rgb("#3A3858")
LEAF, VEIN, POLLEN = Gradient(rgb("#1C4A3A"), rgb("#12302B")), rgb("#2F7355"), rgb("#A8622C")


def paint(scene: Scene[State]) -> Image:
    view = scene.view
    canvas = Canvas(scene, HEIGHT, _flower)
    rows = [longest_row(view.board, seat) for seat in range(2)]
    cards = kit.player_cards(canvas, rows, holdings=HOLDINGS, colours=COLOURS, suffix=f"/{TO_WIN}")
    for seat, box in enumerate(cards):
        _sequence(canvas, box, view, seat)
        left = [spare(view.board, seat, size) for size in SIZES]
        kit.spares(canvas, box.trim(left=box.width - 234), COLOURS[seat], left, 46)
    pieces = {name: held for name, held in zip(PETALS, view.board, strict=True) if held}
    kit.mark_places(canvas, SPOTS, pieces, trail="path")
    for name, held in pieces.items():
        x, y = SPOTS[name].centre
        canvas.centre(kit.upright(held, 92), (x, y - 10))
    canvas.on_top(lambda: _numbers(canvas))
    if not scene.outcome:
        canvas.on_top(lambda: _heart(canvas, view))
    return canvas.finish(None if view.sequencing or scene.outcome else wording.stage(view))


def _sequence(canvas: Canvas, box: Box, view: State, seat: int) -> None:
    """Three numbers: dim once played, and gold while being played."""
    for place, actions in enumerate(view.sequences[seat] or (None,) * len(SIZES)):
        coming = 1 if view.sequencing else place - view.turns_finished(seat)
        fill = kit.GOLD if coming == 0 and seat == view.up else kit.TEXT
        if actions is None:
            chip = kit.orb(24, kit.CARD, kit.FAINT)
        else:
            chip = kit.badge(actions or "?", fill, radius=24)
        canvas.put(kit.dimmed(chip) if coming < 0 else chip, (box.left + 24 + 54 * place, box.centre[1]))


def _numbers(canvas: Canvas) -> None:
    for name, point in zip(PETALS, kit.ring(CENTRE, 178, len(PETALS)), strict=True):
        canvas.put(kit.badge(name, NUMBER, kit.TEXT, 27), point)


def _heart(canvas: Canvas, view: State) -> None:
    x, y = CENTRE
    canvas.put(kit.orb(HEART - 22, DISC), CENTRE)
    if view.sequencing:
        canvas.paragraph("Choose a sequence", Box.around(CENTRE, 170, 76), 30, weight="Bold", align="centre")
        return
    canvas.text(str(view.actions), (x, y - 22), 64, weight="Bold", align="centre")
    canvas.text(f"{noun_for(view.actions, 'action')} left", (x, y + 30), 26, align="centre")


def _blade(start: float, end: float, width: float, swell: float, degrees: float) -> list[Point]:
    """The outline of a petal or leaf. The greater `swell`, the further out it is widest."""
    shares = [(1 - math.cos(math.pi * step / 40)) / 2 for step in range(41)]
    side = [
        (width * math.sqrt(1 - (2 * share**swell - 1) ** 2), -start - share * (end - start))
        for share in shares
    ]
    outline = kit.rotated([*side, *((-x, y) for x, y in reversed(side))], degrees)
    return [(CENTRE[0] + x, CENTRE[1] + y) for x, y in outline]


def _flower(surface: Surface) -> None:
    art = Art(Box.around(CENTRE, kit.INNER_WIDTH, 2 * REACH + 12))
    for degrees in (54, 126, 234, 306):
        art.polygon(_blade(100, 560, 96, 0.8, degrees), LEAF)
        art.line([CENTRE, kit.polar(CENTRE, 540, degrees)], VEIN, 3)
        for along in (400, 440, 480):
            rib = [kit.polar(CENTRE, along + 34 * abs(side), degrees + 5 * side) for side in (-1, 0, 1)]
            art.line(rib, VEIN, 2)
    for at, spot in enumerate(SPOTS.values()):
        outline = _blade(70, REACH, 84, 2, 36 * at)
        art.polygon(outline, PETAL)
        art.line(outline, alpha(PETAL_EDGE, 0.8), 2.5, closed=True)
        art.circle(spot.centre, spot.radius, alpha(kit.INK, 0.42))
    art.circle(CENTRE, HEART, DISC)
    scatter = Random(1)
    for radius, seeds in ((HEART - 3, 44), (HEART - 15, 38)):
        for seed in kit.ring(CENTRE, radius, seeds):
            art.circle(seed, scatter.uniform(4.5, 7), alpha(POLLEN, radius / HEART))
    surface.put(art.sprite())
