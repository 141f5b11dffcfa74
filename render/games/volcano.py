"""Volcano: slabs of basalt over a lake of lava, with the caldera open in the middle."""

from dataclasses import replace
from functools import cache
from random import Random

from PIL.Image import Image

from render import kit
from render.kit import Art, Box, Canvas, Gradient, Grid, Surface, alpha, rgb
from render.scene import Scene
from rules.games.volcano.state import CALDERA, CAPS, GRID, MIXED_TO_WIN, MONOCHROME_TO_WIN, State
from rules.kit.pyramids import Piece, mixed_trios, monochrome_trios

BASALT = (rgb("#252430"), rgb("#2E2C39"))
CRUST, RIM, LAVA, HEAT = rgb("#4E1C16"), rgb("#7A4032"), rgb("#F0701E"), rgb("#FFC14A")
TALLY, TRAY_ROW = 30, 56
ONE_ROW_HOLDS = {2: 9, 3: 6}


def paint(scene: Scene[State]) -> Image:
    view, players = scene.view, len(scene.names)
    rows = 1 if max(map(len, view.captured)) <= ONE_ROW_HOLDS[players] else 2
    holdings = TALLY + rows * TRAY_ROW + (20 if rows == 2 and players == 3 else 4)
    grid = _grid(kit.below_cards(players, holdings))
    canvas = Canvas(_on_squares(scene), grid.height, _crater, grid)
    for seat, free in enumerate(kit.player_cards(canvas, holdings=holdings)):
        _draw_holdings(canvas, free, view.captured[seat], players == 2)

    stacks = {name: list(stack) for name, stack in zip(GRID.names, view.stacks, strict=True)}
    for cap, square in zip(CAPS, view.caps, strict=True):
        stacks[GRID.names[square]].append(cap)
    grid.mark(canvas, [name for name in stacks if stacks[name]], trail="badges")
    for name, stack in stacks.items():
        kit.stack(canvas, grid[name].inset(9), stack)
    return canvas.finish()


def _on_squares(scene: Scene[State]) -> Scene[State]:
    """Without a power play's piece, since `b2`, a medium blue, would mark the square b2."""
    if scene.picked[:1] != ("place",):
        return scene
    return replace(scene, picked=scene.picked[2:], offered=scene.offered if scene.picked[1:] else frozenset())


def _draw_holdings(canvas: Canvas, box: Box, held: tuple[Piece, ...], roomy: bool) -> None:
    level = box.top + TALLY / 2
    mixed = f"{mixed_trios(held)}/{MIXED_TO_WIN} trios"
    monochrome = f"{monochrome_trios(held)}/{MONOCHROME_TO_WIN} {'mono trios' if roomy else 'mono'}"
    canvas.text(mixed, (box.left + 2, level), 26)
    canvas.text(monochrome, (box.right - 2, level), 26, align="right")
    kit.tray(canvas, box.trim(top=TALLY + 2), sorted(held, key=lambda piece: (piece[0], -int(piece[1]))))


@cache
def _grid(top: int) -> Grid:
    return Grid(5, 5, top=top, cell=182, cell_height=168, tiles=BASALT, gap=7)


def _crater(surface: Surface, grid: Grid) -> None:
    surface.panel(grid.box, CRUST, RIM, radius=16, outline=2)
    surface.put(kit.glow(420, LAVA, 1), grid.box.centre)
    surface.put(kit.glow(400, LAVA, 1), grid.box.centre)
    surface.put(kit.glow(220, HEAT, 1), grid.box.centre)
    grid.draw_tiles(surface)
    grid.draw_labels(surface)
    cell = grid[GRID.names[CALDERA]]
    surface.put(_caldera(round(cell.width), round(cell.height)), cell.at(0, 0))


@kit.cached
def _caldera(width: int, height: int) -> kit.Sprite:
    cell = Box(0, 0, width, height)
    art, pool, scatter = Art(cell), Box.around(cell.at(0.5, 0.78), 0.86 * width, 54), Random(3)
    art.box(cell, Gradient(rgb("#40242E"), rgb("#8A3018")), 10)
    art.ellipse(pool.inset(-2), alpha(LAVA, 0.8))
    art.ellipse(pool, rgb("#2A1418"))
    art.ellipse(pool.inset(8, 6), LAVA)
    art.ellipse(pool.inset(30, 15), HEAT, blur=5)
    for _ in range(9):
        spark = cell.inset(18).at(scatter.random(), 0.55 * scatter.random())
        art.circle(spark, scatter.uniform(1.2, 2.6), alpha(LAVA, 0.85))
    return art.sprite()
