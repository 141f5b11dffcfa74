"""Volcano: slabs of basalt over a lake of lava, with the caldera open in the middle."""

from dataclasses import replace
from functools import cache
from random import Random

from PIL.Image import Image

from render import kit
from render.kit import Art, Box, Canvas, Gradient, Grid, Surface, alpha, rgb
from render.scene import Scene
from rules.games.volcano.state import (
    CALDERA,
    CAPS,
    GRID,
    MIXED_TO_WIN,
    MONOCHROME_TO_WIN,
    State,
    destinations,
    eruption,
)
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
    canvas = Canvas(on_squares(scene), grid.height, _crater, grid)
    for seat, free in enumerate(kit.player_cards(canvas, holdings=holdings)):
        _draw_holdings(canvas, free, view.captured[seat], players == 2)

    stacks = {name: list(stack) for name, stack in zip(GRID.names, view.stacks, strict=True)}
    for cap, square in zip(CAPS, view.caps, strict=True):
        stacks[GRID.names[square]].append(cap)
    eruptions, capped = eruptions_offered(scene), [GRID.names[square] for square in view.caps]
    recent = () if scene.picked else scene.moves
    walks = [places for places in recent if len(places) == 2]
    others = [places for places in recent if len(places) != 2]
    kit.mark_places(canvas, grid.cells, [*capped, *eruptions], trail="badges", moves=others)
    for name, stack in stacks.items():
        kit.stack(canvas, grid[name].inset(9), stack)
    for start, end in walks:
        canvas.arrow(grid[start].centre, grid[end].centre, width=6, short=50, tapered=False)
    for name, taken in eruptions.items():
        canvas.put(_eruption_tag(taken), grid[name].at(0.5, 0.17))
    return canvas.finish()


def _eruption_tag(taken: int) -> kit.Sprite:
    if taken:
        return kit.pill(f"takes {taken}", kit.MINT, kit.INK, kit.MINT, 34)
    return kit.pill("erupts", kit.INK, kit.MINT, kit.MINT, 34)


def eruptions_offered(scene: Scene[State]) -> dict[str, int]:
    """The offered squares where the picked cap would erupt, each with the number of pieces captured."""
    if len(scene.picked) != 1 or scene.picked[0] not in GRID.index:
        return {}
    cap = GRID.index[scene.picked[0]]
    flows = {name: eruption(scene.view, cap, at) for name, at in GRID.index.items() if name in scene.offered}
    return {name: sum(landing.captured for landing in flow) for name, flow in flows.items() if flow}


def on_squares(scene: Scene[State]) -> Scene[State]:
    """With only squares picked and offered. A column stands for the squares in it that can be reached."""
    view, picked = scene.view, scene.picked
    if picked == ("place",):
        return replace(scene, picked=(), offered=frozenset())
    if picked[:1] == ("place",):  # Its piece is left out, since `b2`, a medium blue, is also a square.
        picked, reach = picked[2:], [at for at in GRID.squares if at not in view.caps]
    elif picked:
        reach = destinations(view, GRID.index[picked[0]])
    else:
        return scene
    in_columns = {GRID.names[at] for at in reach if GRID.names[at][0] in scene.offered}
    return replace(scene, picked=picked, offered=scene.offered | in_columns)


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
