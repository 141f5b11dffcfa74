"""Powerhouse: a wired grid of sockets for each player, then the cubes and the bag."""

from PIL.Image import Image

from render import kit
from render.kit import Art, Box, Canvas, Gradient, Surface, alpha, rgb
from render.scene import Scene
from rules.games.powerhouse.state import (
    COLOURS,
    COLUMNS,
    CUBES,
    ROWS,
    Grid,
    State,
    batteries,
    place,
    powerhouses,
)
from rules.kit.pyramids import Piece
from rules.step import seat_of

SOCKET, COPPER = Gradient(rgb("#12101F"), rgb("#241C38")), rgb("#7A4E3C")
POWER, CHARGE, HAZARD = rgb("#7FB8FF"), rgb("#D99BFF"), rgb("#FF6B4A")
GRID, CORE = 282, 84


def paint(scene: Scene[State]) -> Image:
    view = scene.view
    core = Box(kit.MARGIN, kit.below_cards(len(view.grids), GRID, columns=2), kit.INNER_WIDTH, CORE)
    bag = Box(kit.MARGIN, core.bottom + 32, kit.INNER_WIDTH, kit.bank_height(len(COLOURS)))
    canvas = Canvas(scene, int(bag.bottom) + 8 + kit.FOOT, _core, core)
    scores = [f"dump {owed}" if owed else "" for owed in view.dumps] or list(map(_progress, view.grids))
    for seat, box in enumerate(kit.player_cards(canvas, scores, holdings=GRID, columns=2)):
        _grid(canvas, view, seat, box)
    _cubes(canvas, view, core)
    kit.bank(canvas, bag, view.bag, COLOURS, "Bag")
    return canvas.finish("Meltdown!" if view.dumps and not scene.outcome else None)


def _progress(grid: Grid) -> str:
    """A dirty powerhouse shows its spare pieces, because "5/5" would look like a win."""
    best = max(len(set(row) & set(grid)) for row in ROWS.values())
    return f"{len(grid) - best} spare" if len(grid) > best == len(COLOURS) else f"{best}/{len(COLOURS)}"


def _grid(canvas: Canvas, view: State, seat: int, box: Box) -> None:
    grid, cells = view.grids[seat], _cells(box)
    canvas.put(_sockets(int(box.width), int(box.height)), box.at(0, 0))
    _mark(canvas, seat, cells)
    for battery in batteries(grid):
        canvas.panel(_around(cells, battery).inset(-1), None, CHARGE, radius=12, outline=3)
    for size in set(powerhouses(grid)):
        row = _around(cells, ROWS[size]).inset(-3)
        canvas.panel(row, None, POWER, radius=14, outline=4, halo=alpha(POWER, 0.2))
    for piece, cell in cells.items():
        if piece not in grid:
            canvas.text(piece, cell.centre, 26, kit.FAINT, weight="Medium", align="centre")
            continue
        canvas.centre(kit.upright(piece, 66), cell)
        if (copies := grid.count(piece)) > 1:
            badge = kit.badge(copies, HAZARD if copies == 2 else POWER, kit.INK, 17)
            canvas.put(badge, (cell.right - 15, cell.top + 16))


def _mark(canvas: Canvas, seat: int, cells: dict[Piece, Box]) -> None:
    """A step's second word is a piece of the viewer's, and its fourth a piece of the player named third."""
    scene, picked = canvas.scene, canvas.scene.picked
    at = 3 if len(picked) > 2 and seat_of(picked[2]) == seat else 1 if seat == scene.seat else None
    for piece, cell in cells.items():
        if at and picked[at : at + 1] == (piece,):
            kit.mark(canvas, cell, "selected")
        elif at == len(picked) and piece in scene.offered:
            kit.mark(canvas, cell, "can take")
        elif place(seat, piece) in scene.recent_places:
            kit.mark(canvas, cell, "arrived" if piece in scene.view.grids[seat] else "left")


def _cells(box: Box) -> dict[Piece, Box]:
    return {
        piece: cell
        for row, strip in zip(ROWS.values(), box.inset(0, 3).rows(len(ROWS), 8), strict=True)
        for piece, cell in zip(row, strip.columns(len(row), 8), strict=True)
    }


def _around(cells: dict[Piece, Box], pieces: tuple[Piece, ...]) -> Box:
    return Box.holding([cells[pieces[0]].at(0, 0), cells[pieces[-1]].at(1, 1)])


def _cubes(canvas: Canvas, view: State, core: Box) -> None:
    for number in range(1, CUBES + 1):
        die, at = kit.die(number, 58), (core.left + 44 + 72 * number, core.centre[1])
        canvas.put(die if number <= view.cubes else kit.dimmed(die, 0.2), at)
    text = "Meltdown: everyone dumps" if view.dumps else f"The next cube makes everyone dump {view.cubes + 1}"
    canvas.text(text, (core.left + 316, core.centre[1]), 28, HAZARD if view.dumps else kit.TEXT)


@kit.cached
def _sockets(width: int, height: int) -> kit.Sprite:
    box = Box(0, 0, width, height)
    art, cells = Art(box), _cells(box)
    for wired in (*ROWS.values(), *COLUMNS):
        art.line([cells[wired[0]].centre, cells[wired[-1]].centre], COPPER, 10)
    for cell in cells.values():
        art.box(cell, SOCKET, 10)
        art.box(cell, alpha(COPPER, 0.8), 10, outline=1.5)
    return art.sprite()


def _core(surface: Surface, core: Box) -> None:
    surface.panel(core, Gradient(rgb("#2C1A22"), rgb("#1B1320")), COPPER, outline=2)
    for end in (core.trim(right=core.width - 70).inset(10), core.trim(left=core.width - 70).inset(10)):
        art = Art(end)
        plate = art.box(end, kit.INK, 10)
        for shift in range(-60, 60, 26):
            stripe = [end.moved(shift, 8).at(0, 1), end.moved(shift + 20, -8).at(1, 0)]
            art.line(stripe, HAZARD, 9, clip=plate)
        surface.put(art.sprite())
