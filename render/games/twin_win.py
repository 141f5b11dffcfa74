"""Twin Win: nine platforms joined by arrows in a night sky, under each player's two goal cards."""

from functools import cache
from random import Random

from PIL.Image import Image

from render import kit
from render.kit import Art, Box, Canvas, Gradient, Grid, Surface, alpha, rgb
from render.scene import Scene
from rules.games.twin_win.state import CENTRE, EXITS, GOALS, State
from rules.kit.prose import count

NIGHT, PLATFORM, HUB = Gradient(rgb("#171436"), rgb("#10142C")), rgb("#2F2C5C"), rgb("#3D3068")
STARLIGHT = rgb("#B4AEF5")
FACE, BACK = Gradient(rgb("#151829"), rgb("#1B1F35")), Gradient(rgb("#453C86"), rgb("#2B2760"))
HOLDINGS = 168


def paint(scene: Scene[State]) -> Image:
    view, players = scene.view, len(scene.names)
    grid = _grid(players)
    canvas = Canvas(scene, grid.height, _sky, grid)
    for box, hand in zip(kit.player_cards(canvas, holdings=HOLDINGS), view.goals, strict=True):
        for card, goal in zip(box.trim(top=4, bottom=4).columns(2, gap=8), hand, strict=True):
            _goal_card(canvas, card, goal, view)
    stacks = {square: view.on(square) for square in EXITS if view.on(square)}
    grid.mark(canvas, stacks)
    for square, stack in stacks.items():
        kit.stack(canvas, grid[square].inset(10), stack, 128)
    caption = f"Turn {view.turn} · {count(view.actions, 'action')} left"
    return canvas.finish(None if scene.outcome else caption)


@cache
def _grid(players: int) -> Grid:
    return Grid(3, 3, kit.below_cards(players, HOLDINGS), cell=317, cell_height=252, gap=56)


def _goal_card(canvas: Canvas, box: Box, goal: str, view: State) -> None:
    if not goal:
        canvas.panel(box, BACK, alpha(STARLIGHT, 0.5), radius=12)
        canvas.put(_twins(), box.centre)
        return
    won = goal in view.built()
    canvas.panel(box, FACE, kit.GOLD if won else alpha(STARLIGHT, 0.5), radius=12, outline=3 if won else 1.5)
    kit.stack(canvas, box.inset(6).trim(bottom=36), GOALS[goal], 104)
    name = goal if box.width > 170 else goal.split()[-1]
    canvas.text(name, (box.centre[0], box.bottom - 20), 26, align="centre")


@kit.cached
def _twins() -> kit.Sprite:
    """The sign of Gemini."""
    art = Art.centred(100)
    for side in (-1, 1):
        art.line([(13 * side, -25), (13 * side, 25)], STARLIGHT, 6)
        art.line([(x, side * (25 + x * x / 110)) for x in range(-32, 33, 4)], STARLIGHT, 6)
    return art.sprite()


def _sky(surface: Surface, grid: Grid) -> None:
    surface.panel(grid.box, NIGHT, alpha(STARLIGHT, 0.3), radius=15)
    scatter = Random(2)
    for _ in range(170):
        star = kit.orb(scatter.choice((1, 1, 2)), alpha(STARLIGHT, 0.6))
        surface.put(star, grid.box.inset(10).at(scatter.random(), scatter.random()))
    for start, ends in EXITS.items():
        surface.tile(grid[start], HUB if start == CENTRE else PLATFORM)
        for end in ends:
            _way(surface, grid[start], grid[end], both=start in EXITS[end])
    grid.draw_labels(surface)


def _way(surface: Surface, start: Box, end: Box, *, both: bool) -> None:
    """An arrow across the gap. Where there is one each way, they pass side by side."""
    heading = kit.bearing(start.centre, end.centre)
    middle = kit.polar(kit.between(start.centre, end.centre), 26 if both else 0, heading - 90)
    shape = [(0, -23), (21, 2), (8, 2), (8, 22), (-8, 22), (-8, 2), (-21, 2)]
    art = Art.centred(56)
    art.polygon(kit.rotated(shape, heading), STARLIGHT)
    surface.put(art.sprite(), middle)
