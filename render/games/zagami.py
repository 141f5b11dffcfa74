"""Zagami: a pitted meteorite among the stars, with each colony's stash and enzymes at its own corner."""

import math
from functools import cache, partial
from random import Random

from PIL.Image import Image

from render import kit
from render.kit import Art, Box, Canvas, Gradient, Grid, Surface, alpha, mix, rgb
from render.scene import Scene
from rules.games.zagami.state import COLOURS, GRID, Enzyme, Stack, State, in_stash, strongest
from rules.games.zagami.wording import NEAR_STALEMATE
from rules.kit.prose import count
from rules.kit.pyramids import SIZES, colour_of, piece, size_of

ROCK = (rgb("#343447"), rgb("#282839"))
CRUST, EDGE = rgb("#17151F"), rgb("#5F5878")
ABOVE, BELOW = (1, 2), (0, 3)
HEADER, ROW, LEAST_ROWS = 72, 38, 3
MOST_IN_FULL = 5
"""More enzymes than this are drawn half as wide."""
LEAST_SLAB = 19
"""The height that a digit needs. A stack that has too little carries on in another column."""
GLYPH_FROM = 44
"""The width at which a slab has room for its colour's glyph."""
SLAB_LENGTHS = {1: 0.52, 2: 0.76, 3: 1.0}


def paint(scene: Scene[State]) -> Image:
    view = scene.view
    above, below = (HEADER + ROW * max(_rows(view, seat) for seat in pair) for pair in (ABOVE, BELOW))
    grid = _grid(above, below)
    canvas = Canvas(scene, grid.height + below + 12, _meteorite, grid)
    for pair, top, height in ((ABOVE, kit.HEAD, above), (BELOW, grid.bottom + 2, below)):
        row = Box(kit.MARGIN, top, kit.INNER_WIDTH, height)
        for seat, card in zip(pair, row.columns(2, 14), strict=True):
            _draw_colony(canvas, view, seat, card)
    stacks = {name: stack for name, stack in zip(GRID.names, view.stacks, strict=True) if stack}
    grid.mark(canvas, stacks)
    canvas.on_top(partial(_draw_stacks, canvas, grid, stacks))
    late = view.rounds_left <= NEAR_STALEMATE and not scene.outcome
    return canvas.finish(f"Stalemate in {count(view.rounds_left, 'round')}" if late else None)


def _rows(view: State, seat: int) -> int:
    return max(LEAST_ROWS, math.ceil((len(view.enzymes[seat]) + 2) / 4))


@cache
def _grid(above: int, below: int) -> Grid:
    room = kit.MAX_HEIGHT - kit.HEAD - kit.FOOT - above - below - 68
    return Grid(8, 8, top=kit.HEAD + above + 10, cell=113, cell_height=room // 8, tiles=ROCK)


def _draw_stacks(canvas: Canvas, grid: Grid, stacks: dict[str, Stack]) -> None:
    """They go over the arrows, which would otherwise hide a piece."""
    scene, view = canvas.scene, canvas.scene.view
    active = GRID.names[view.square] if view.stage in ("eat", "fire") else next(iter(scene.picked), "")
    for name, stack in stacks.items():
        if len(stack) == 1:
            boxes = [canvas.centre(kit.upright(stack[0], grid.unit + 2), grid[name])]
        else:
            boxes = _draw_slabs(canvas, grid[name].inset(3, 2), stack)
        if name == active and view.stage != "eat":
            for level, box in enumerate(boxes, 1):
                if str(level) in (*scene.picked, *scene.offered):
                    canvas.put(kit.orb(6, kit.MINT, kit.INK), (box.left - 2, box.centre[1]))


def _draw_slabs(canvas: Canvas, box: Box, stack: Stack) -> list[Box]:
    """Stacked pyramids are too small to tell apart, so each piece is a slab with its size as a digit."""
    columns = box.columns(math.ceil(len(stack) / max(3, box.height // LEAST_SLAB)), 3)
    rows, boxes = math.ceil(len(stack) / len(columns)), []
    height = int(box.height / rows)
    for level, microbe in enumerate(stack):
        column = columns[level // rows]
        width = int(column.width * (SLAB_LENGTHS[size_of(microbe)] if len(columns) == 1 else 1))
        x, y = column.centre[0], column.bottom - (level % rows + 0.5) * height
        canvas.put(_slab(colour_of(microbe), width, height), (x, y))
        digit, pen = (x + 10 if width >= GLYPH_FROM else x, y), kit.ink(colour_of(microbe))
        canvas.text(
            str(size_of(microbe)), digit, 34 if height > 36 else 26, pen, weight="Bold", align="centre"
        )
        boxes.append(Box.around((x, y), width, height))
    return boxes


@kit.cached
def _slab(colour: str, width: int, height: int) -> kit.Sprite:
    art = Art.centred(width + 4, height + 4)
    x, y, slope, base = width / 2, height / 2 - 0.5, min(height, width / 2) / 5, kit.PALETTE[colour]
    corners = [(-x, y), (x, y), (x - slope, -y), (slope - x, -y)]
    art.line(corners, kit.INK, 3, closed=True)
    art.polygon(corners, Gradient(mix(base, kit.WHITE, 0.2), base))
    if width >= GLYPH_FROM:
        art.glyph(colour, (-10, 0), min(18, 0.75 * height), kit.ink(colour))
    return art.sprite()


def _draw_colony(canvas: Canvas, view: State, seat: int, card: Box) -> None:
    colour, enzymes = COLOURS[seat], view.enzymes[seat]
    free = kit.player_card(canvas, seat, card, colour=colour, out=seat in view.out)
    rows = free.inset(-8, 0).rows(round(free.height / ROW))
    abreast = 2 if len(enzymes) <= MOST_IN_FULL else 4
    slots = [slot.inset(2) for row in rows for slot in row.columns(abreast)][abreast // 2 :]
    stash = [in_stash(view, piece(colour, size)) for size in SIZES]
    kit.spares(canvas, rows[0].columns(2)[0].trim(right=4), colour, stash, 30)
    if not enzymes and seat not in view.out:
        canvas.text("in the stash", slots[0].at(0, 0.5), 26, kit.FAINT, weight="Medium")
        canvas.text("No enzymes yet", slots[1].at(0.04, 0.7), 26, kit.FAINT, weight="Medium")
    for index, (enzyme, slot) in enumerate(zip(enzymes, slots, strict=False)):
        fires = strongest(enzymes, enzyme.prey) == index
        canvas.put(_enzyme(enzyme, fires, round(slot.width), round(slot.height)), slot.at(0, 0))
        _write_on(canvas, slot, index + 1, enzyme, fires)
    if seat == view.up and view.stage == "eat":
        numbered = {str(number): slot.inset(-2) for number, slot in enumerate(slots[: len(enzymes)], 1)}
        for word in numbered.keys() & {*canvas.scene.picked, *canvas.scene.offered}:
            kit.mark(canvas, numbered[word], "selected", fill=False)


def _write_on(canvas: Canvas, slot: Box, number: int, enzyme: Enzyme, fires: bool) -> None:
    name, level = enzyme.function.capitalize(), slot.centre[1]
    pen = kit.ink(COLOURS[enzyme.prey]) if fires else kit.TEXT
    text = f"#{number} {name}" if slot.width > 150 else f"{number}{name[0]}"
    canvas.text(text, (slot.centre[0] - 3, level), 26, pen, align="centre")


@kit.cached
def _enzyme(enzyme: Enzyme, fires: bool, width: int, height: int) -> kit.Sprite:
    """A capsule with its colour's glyph, and a triangle with a band lit for each size that it holds."""
    colour, box = COLOURS[enzyme.prey], Box(0, 0, width, height)
    art, base = Art(box), kit.PALETTE[colour]
    pen = kit.ink(colour) if fires else mix(base, kit.WHITE, 0.35)
    art.box(box, base if fires else mix(base, kit.INK, 0.82), 10)
    art.box(box, kit.WHITE if fires else mix(base, kit.INK, 0.4), 10, outline=2 if fires else 1.5)
    art.glyph(colour, (13 if width < 150 else 20, height / 2), 16 if width < 150 else 22, pen)
    middle, held = width - (17 if width < 150 else 26), set(map(size_of, enzyme.pieces))
    spread, band = (4.4 if width < 150 else 6), (height - 7) / 3
    for size in SIZES:
        top, bottom = 4 + (size - 1) * band, 2 + size * band
        upper, lower = spread * (size - 1) + 1.5, spread * size
        corners = [(-upper, top), (upper, top), (lower, bottom), (-lower, bottom)]
        art.polygon([(middle + x, y) for x, y in corners], pen if size in held else alpha(pen, 0.13))
    return art.sprite()


def _meteorite(surface: Surface, grid: Grid) -> None:
    scatter, sky = Random(1962), surface.box.inset(8).trim(top=kit.HEAD, bottom=kit.FOOT)
    for _ in range(150):
        star = kit.orb(scatter.choice((1, 1, 2)), alpha(kit.WHITE, scatter.choice((0.15, 0.3))))
        surface.put(star, sky.at(scatter.random(), scatter.random()))
    surface.panel(grid.box, CRUST, EDGE, radius=15, outline=2)
    grid.draw_tiles(surface)
    grid.draw_labels(surface)
    for cell in scatter.choices(list(grid.cells.values()), k=70):
        surface.put(_pit(scatter.randint(3, 9)), cell.inset(14).at(scatter.random(), scatter.random()))


@kit.cached
def _pit(radius: int) -> kit.Sprite:
    art = Art.centred(2 * radius + 6)
    art.circle((1, 1.5), radius, alpha(kit.WHITE, 0.07))
    art.circle((0, 0), radius, alpha(CRUST, 0.45))
    return art.sprite()
