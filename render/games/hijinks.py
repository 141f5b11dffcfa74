"""Hijinks: a pink board between its two players, each card beside its owner's home row."""

from random import Random

from PIL.Image import Image

from render import kit
from render.kit import Art, Box, Canvas, Grid, Surface, alpha, rgb
from render.scene import Scene
from rules.games.hijinks.state import GRID, MIDDLE_ROW, State, levels
from rules.kit.pyramids import LARGE, MEDIUM, SMALL

# Colour means nothing in the rules, so here it only tells the sizes apart.
PIECES = {SMALL: "y1", MEDIUM: "c2", LARGE: "p3"}
PLUM, ROSE, PINK = rgb("#33213F"), rgb("#5A2449"), rgb("#F078B8")
CARD = 72
FROM_SEAT = [
    Grid(3, 3, top=174, cell=240, cell_height=214, left=64, turns=2 * seat, gap=8) for seat in (0, 1)
]


def paint(scene: Scene[State]) -> Image:
    view, near = scene.view, scene.near
    grid = FROM_SEAT[near]
    canvas = Canvas(scene, grid.height + CARD + 12, _party, grid)
    for seat in (0, 1):
        top = grid.bottom + 6 if seat == near else kit.HEAD
        home = f"home row {3 if seat else 1}"
        kit.player_card(canvas, seat, Box(grid.box.left, top, grid.box.width, CARD), "", suffix=home)
    towers = {square: tower for square, tower in zip(GRID.names, view.towers, strict=True) if tower}
    grid.mark(canvas, towers)
    for square, tower in towers.items():
        shown = kit.stack(canvas, grid[square].inset(12, 14), [PIECES[size] for size in tower], 140)
        if scene.picked[:1] == (square,) and len(scene.picked) > 1:
            carried = shown[levels(tower)[scene.picked[1]] :]
            outline = Box.holding(box.at(end, end) for box in carried for end in (0, 1))
            kit.mark(canvas, outline.inset(-3), "selected", fill=False)
    face = kit.pyramid_die(view.face, 124) if view.face else kit.unrolled_die(124)
    canvas.put(face, ((grid.box.right + kit.WIDTH) / 2, grid.box.centre[1]))
    return canvas.finish()


def _party(surface: Surface, grid: Grid) -> None:
    surface.panel(grid.box, rgb("#1F1528"), alpha(PINK, 0.7), radius=15, outline=2, halo=alpha(PINK, 0.2))
    for at, square in enumerate(GRID.names):
        cell, home = grid[square], at not in MIDDLE_ROW
        surface.tile(cell, ROSE if home else PLUM)
        surface.put(_bunting(cell.width) if home else _spot(), cell.at(0.5, 0 if home else 0.5))
    grid.draw_labels(surface)
    scatter, beside = Random(1), Box(grid.box.right + 30, kit.HEAD + 20, 150, grid.box.height + 160)
    for band in beside.rows(22):
        if abs(band.centre[1] - grid.box.centre[1]) > 100:
            surface.put(_confetti(scatter.randrange(0, 120, 20)), band.at(scatter.random(), 0.5))


@kit.cached
def _bunting(width: float) -> kit.Sprite:
    string = Box(10 - width / 2, 6, width - 20, 24)
    art = Art(string)
    for index, flag in enumerate(string.columns(7, gap=4)):
        art.polygon([flag.at(0, 0), flag.at(1, 0), flag.at(0.5, 1)], alpha(PINK, 0.14 + 0.16 * (index % 2)))
    return art.sprite()


@kit.cached
def _spot() -> kit.Sprite:
    art = Art.centred(170)
    art.circle((0, 0), 82, alpha(PINK, 0.1), outline=3)
    return art.sprite()


@kit.cached
def _confetti(degrees: int) -> kit.Sprite:
    art = Art.centred(28)
    art.polygon(kit.ring((0, 0), 12, 3, degrees), alpha(PINK, 0.12 + degrees / 400))
    return art.sprite()
