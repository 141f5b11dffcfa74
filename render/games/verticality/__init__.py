"""Verticality: towers against a night skyline, and a builder's blueprint of each from above."""

from random import Random

from PIL.Image import Image

from render import kit
from render.games.verticality.above import draw_close_up, draw_plan
from render.games.verticality.side import draw_side
from render.kit import Art, Box, Canvas, Gradient, Surface, alpha, rgb
from render.scene import Scene
from rules.games.verticality.state import State
from rules.games.verticality.wording import focus
from rules.kit.pyramids import SEAT_COLOURS, SIZE_NAMES

SKY, CITY = Gradient(rgb("#151A3A"), rgb("#3B2C55")), rgb("#1D1A38")
BLUEPRINT, GRID = Gradient(rgb("#14305A"), rgb("#102547")), alpha(rgb("#8FB8F0"), 0.1)
TABLE = Gradient(rgb("#7A5440"), rgb("#46302A"))
STAGE, PLAN = 680, 180


def paint(scene: Scene[State]) -> Image:
    view, own = scene.view, focus(scene.view, scene.seat)
    players = len(view.towers)
    stage = Box(kit.MARGIN, kit.below_cards(players), kit.INNER_WIDTH, STAGE)
    if own is None:
        sky = stage.trim(bottom=PLAN + 12)
        plans = stage.trim(top=STAGE - PLAN).columns(players, 10)
    else:
        sky, plans = stage.trim(right=644), [stage.trim(left=312)]
    canvas = Canvas(scene, stage.bottom + kit.FOOT, _site, sky, tuple(plans))
    fallen = [seat for seat, tower in enumerate(view.towers) if tower.fallen]
    heights = [tower.height for tower in view.towers]
    kit.player_cards(canvas, heights, colours=SEAT_COLOURS, suffix="high", out=fallen)

    seats = range(players) if own is None else [own]
    tallest = max((view.towers[seat].floors for seat in seats), key=len)
    for seat, column, plan in zip(seats, sky.columns(len(seats), 10), plans, strict=True):
        draw_side(canvas, column.trim(top=56, bottom=24), view.towers[seat], SEAT_COLOURS[seat], tallest)
        if own is None:
            draw_plan(canvas, plan, view.towers[seat], SEAT_COLOURS[seat])
        else:
            draw_close_up(canvas, plan, view, seat)
    canvas.text("Side view, with leans", (sky.left + 16, sky.top + 30), 26, kit.MUTED, weight="Medium")
    next_up = f"Floor {len(tallest)}: {SIZE_NAMES[tallest[-1].size]} {view.placed + 1} of 3"
    return canvas.finish(None if scene.outcome else next_up)


def _site(surface: Surface, sky: Box, plans: tuple[Box, ...]) -> None:
    art, scatter = Art(sky), Random(3)
    night = art.box(sky, SKY, 18)
    for _ in range(int(sky.width / 16)):
        star = sky.at(scatter.random(), 0.12 + 0.5 * scatter.random())
        art.circle(star, scatter.uniform(0.8, 1.6), alpha(kit.WHITE, 0.35))
    for left in range(int(sky.left), int(sky.right), 44):
        height = scatter.randint(70, 210)
        art.box(Box(left, sky.bottom - height, 41, height), CITY, clip=night)
        for row in scatter.sample(range(12, height - 30, 14), 2):
            window = Box(left + scatter.choice((7, 18, 29)), sky.bottom - height + row, 5, 7)
            art.box(window, alpha(rgb("#B7A8F0"), 0.3), clip=night)
    art.box(sky.trim(top=sky.height - 24), TABLE, clip=night)
    art.box(sky, kit.LINE, 18, outline=1.5)
    surface.put(art.sprite())
    for plan in plans:
        art = Art(plan)
        paper = art.box(plan, BLUEPRINT, 18)
        for step in range(20, int(max(plan.width, plan.height)), 40):
            art.box(Box(plan.left + step, plan.top, 1, plan.height), GRID, clip=paper)
            art.box(Box(plan.left, plan.top + step, plan.width, 1), GRID, clip=paper)
        art.box(plan, kit.LINE, 18, outline=1.5)
        surface.put(art.sprite())
