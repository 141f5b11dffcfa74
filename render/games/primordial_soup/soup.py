"""The board: each space's amoebas over its cubes, with the ladder and the dice on the shore."""

import math
from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise
from random import Random

from render import kit
from render.games.primordial_soup import sprites
from render.kit import Art, Box, Canvas, Gradient, Grid, Surface, alpha, rgb
from rules.games.primordial_soup.board import COMPASS, DIRECTIONS, NOWHERE, SHORE, beyond
from rules.games.primordial_soup.cubes import COLOURS, CUBES
from rules.games.primordial_soup.state import Amoeba, State

WATER, DEEP, FOAM = (rgb("#10505E"), rgb("#0D3F54")), rgb("#08222E"), rgb("#2A8794")
SAND = Gradient(rgb("#EFE5CB"), rgb("#CDBE98"))
GRID = Grid(5, 5, top=384, cell=180, cell_height=157, tiles=WATER, gap=6, holes=SHORE | {COMPASS})
HEIGHT = kit.MAX_HEIGHT
_CELLS = replace(GRID, holes=frozenset()).cells
_ENVIRONMENT = Box.holding([_CELLS["c5"].at(0, 0), _CELLS["e5"].at(1, 1)]).trim(left=14, top=-6, bottom=14)
_BASINS = (("a4", "d1"), ("a4", "e2"), ("b5", "b4"))
"""Three overlapping rectangles, by their corners, make the shape of the soup."""
_FOOD_HEIGHT = 62
_BODY_SIZES = {1: (82, 80), 2: (82, 80), 3: (58, 64)}
"""The width and height of each amoeba, by how many share the space. More are drawn as strips of numbers."""
_MOST_IN_A_ROW = 6
_ARROWS = {"north": "north ↑", "east": "east →", "south": "south ↓", "west": "west ←", NOWHERE: "none"}


def backdrop(surface: Surface) -> None:
    for colour, rim in ((FOAM, 9), (DEEP, 7)):
        for first, last in _BASINS:
            basin = Box.holding([_CELLS[first].at(0, 0), _CELLS[last].at(1, 1)])
            surface.panel(basin.inset(-rim), colour, None, radius=10 + rim)
    GRID.draw_tiles(surface)
    GRID.draw_labels(surface)
    surface.panel(_CELLS[COMPASS], SAND, None, radius=10)
    surface.panel(_ENVIRONMENT)
    art, scatter = Art(GRID.box), Random(1)
    for cell in GRID.cells.values():
        art.box(cell.trim(top=cell.height - _FOOD_HEIGHT).inset(3, 2), alpha(kit.BLACK, 0.3), 9)
        for _ in range(3):
            centre = cell.trim(bottom=_FOOD_HEIGHT).inset(16).at(scatter.random(), scatter.random())
            art.circle(centre, scatter.randint(3, 9), alpha(kit.WHITE, 0.16), outline=1.5)
    surface.put(art.sprite())
    key = _CELLS["a5"].moved(-8, -6)
    surface.put(sprites.damage(1, 15), key.at(0.5, 0.36))
    surface.text("damage", key.at(0.5, 0.62), 26, kit.MUTED, weight="Medium", align="centre")


def draw(canvas: Canvas, view: State) -> None:
    canvas.put(sprites.compass(view.environment), _CELLS[COMPASS].centre)
    _environment(canvas, view)
    _dice(canvas, view.dice)
    task = view.agenda[0] if view.agenda and not canvas.scene.outcome else None
    acting = view.amoeba(task) if task and task.number else None
    amoeba_areas = {space: cell.trim(bottom=_FOOD_HEIGHT) for space, cell in GRID.cells.items()}
    _marks(canvas, view, acting, amoeba_areas)
    for space, cell in GRID.cells.items():
        _food(canvas, cell.trim(top=cell.height - _FOOD_HEIGHT), view.food_on(space), len(view.tribes))
        _amoebas(canvas, amoeba_areas[space], view.amoebas_on(space), acting)


def _marks(canvas: Canvas, view: State, acting: Amoeba | None, amoeba_areas: dict[str, Box]) -> None:
    """An arrow only bridges the border, and a dot keeps to the top of its space, to hide little."""
    scene = canvas.scene
    for space in dict.fromkeys(move[-1] for move in scene.moves):
        kit.mark(canvas, GRID[space], "arrived" if space in scene.last_places else "left", fill=False)
    for start, end in dict.fromkeys(leg for move in scene.moves for leg in pairwise(move)):
        areas = amoeba_areas if start[1] == end[1] else GRID.cells
        canvas.on_top(partial(_arrow, canvas, areas[start].centre, areas[end].centre))
    ways = {way: beyond(acting.space, way) for way in DIRECTIONS} if acting else {}
    for space in {ways.get(word, word) for word in scene.offered} & amoeba_areas.keys():
        if view.amoebas_on(space):
            kit.mark(canvas, GRID[space], "can take", fill=False)
        else:
            kit.mark(canvas, amoeba_areas[space], "can go")
    picked = [*scene.picked, acting.space] if acting else scene.picked
    for space in {ways.get(word, word) for word in picked} & amoeba_areas.keys():
        kit.mark(canvas, GRID[space], "selected", fill=False)


def _arrow(canvas: Canvas, start: kit.Point, end: kit.Point) -> None:
    """It keeps to its right, so that two moves across one border both show."""
    aside = kit.bearing(start, end) + 90
    tail, tip = (kit.polar(kit.between(start, end, share), 16, aside) for share in (0.36, 0.6))
    canvas.arrow(tail, tip, width=8)


def _food(canvas: Canvas, box: Box, food: str, colours: int) -> None:
    for slot, cube, colour in zip(box.inset(4, 0).columns(colours), CUBES, COLOURS, strict=False):
        count, icon = food.count(cube), kit.cube(colour, 26)
        canvas.put(icon if count else kit.dimmed(icon, 0.22), slot.at(0.5, 0.29))
        canvas.text(str(count), slot.at(0.5, 0.74), 26, kit.TEXT if count else kit.FAINT, align="centre")


def _amoebas(canvas: Canvas, box: Box, amoebas: list[Amoeba], acting: Amoeba | None) -> None:
    if len(amoebas) > max(_BODY_SIZES):
        _crowd(canvas, box.inset(2), amoebas, acting)
        return
    for index, amoeba in enumerate(amoebas):
        width, height = _BODY_SIZES[len(amoebas)]
        spot = Box.around(box.moved((index - (len(amoebas) - 1) / 2) * (width - 1), 2).centre, width, height)
        if amoeba == acting:
            canvas.panel(spot.inset(-2), None, kit.MINT, radius=width / 2, outline=4)
        body = sprites.amoeba(COLOURS[amoeba.tribe], str(amoeba.number), width, height, amoeba.damage > 0)
        canvas.put(body, spot.centre)
        if amoeba.damage:
            canvas.on_top(partial(canvas.put, sprites.damage(amoeba.damage, 14), spot.at(0.66, 0.11)))


def _crowd(canvas: Canvas, box: Box, amoebas: list[Amoeba], acting: Amoeba | None) -> None:
    """A strip for each tribe, in two rows. A row with too many amoebas to number gives only counts."""
    tribes = sorted(
        (list(own) for _, own in groupby(amoebas, lambda each: each.tribe)), key=len, reverse=True
    )
    rows = (tribes[:1] + tribes[3:], tribes[1:3]) if len(tribes) > 1 else ([amoebas[:4]], [amoebas[4:]])
    for area, row in zip(box.rows(2, gap=3), rows, strict=True):
        numbered = sum(map(len, row)) <= _MOST_IN_A_ROW
        strips = [_cells(own, acting) if numbered else _count(own) for own in row if own]
        cell = min(
            36, int(area.width - len(row) * (sprites.GLYPH_WIDTH + 2)) // max(1, sum(map(len, strips)))
        )
        widths = [sprites.GLYPH_WIDTH + cell * len(cells) + 2 for cells in strips]
        left = area.centre[0] - sum(widths) / 2
        for own, cells, width in zip(row, strips, widths, strict=False):
            strip = sprites.strip(COLOURS[own[0].tribe], cells, cell, int(area.height))
            canvas.put(strip, (left + 1, area.top))
            left += width


def _cells(amoebas: list[Amoeba], acting: Amoeba | None) -> tuple[sprites.Cell, ...]:
    return tuple(sprites.Cell(str(each.number), each.damage, each == acting) for each in amoebas)


def _count(amoebas: list[Amoeba]) -> tuple[sprites.Cell, ...]:
    return sprites.Cell("×"), sprites.Cell(str(len(amoebas)))


def _environment(canvas: Canvas, view: State) -> None:
    top, bottom = _ENVIRONMENT.inset(18, 8).rows(2)
    drift, ozone = view.environment
    left = canvas.text("Drift ", top.at(0, 0.5), 30, kit.MUTED, weight="Medium")
    canvas.text(_ARROWS[drift], top.moved(left, 0).at(0, 0.5), 32)
    right = canvas.text(str(ozone), top.at(1, 0.5), 32, align="right")
    canvas.text("Ozone ", top.moved(-right, 0).at(1, 0.5), 30, kit.MUTED, weight="Medium", align="right")
    goal = canvas.text(f"Finish {view.finish}", bottom.at(1, 0.5), 26, kit.MUTED, align="right")
    _ladder(canvas, view, bottom.trim(left=16, right=goal + 28))


def _ladder(canvas: Canvas, view: State, box: Box) -> None:
    """Markers that would overlap are nudged apart, in their true order."""
    canvas.panel(Box.around(box.centre, box.width + 16, 12), kit.LINE, None, radius=6)
    end, x = max(view.finish, *(tribe.marker for tribe in view.tribes)), math.inf
    for behind, tribe in reversed(list(enumerate(reversed(view.descending)))):
        x = min(x - 32, max(32 * behind, box.width * view.tribes[tribe].marker / end))
        canvas.put(kit.disc(COLOURS[tribe], 16), (box.left + x, box.centre[1]))


def _dice(canvas: Canvas, dice: tuple[int, ...]) -> None:
    box = _CELLS["e1"].trim(left=10, top=12)
    if not dice:
        for row, text in zip(box.rows(4), ("1 ←   2 ↑", "3 →   4 ↓", "5 stays", "6 any way"), strict=True):
            canvas.text(text, row.centre, 26, kit.MUTED, weight="Medium", align="centre")
        return
    for slot, pips in zip(box.columns(len(dice)), dice, strict=True):
        canvas.put(kit.die(pips, 72), slot.centre)
