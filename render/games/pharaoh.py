"""Pharaoh: a sandstone court with lapis goal lines, turned so that the viewer's edge is nearest."""

from functools import cache

from PIL.Image import Image

from render import kit
from render.kit import Art, Box, Canvas, Gradient, Grid, Surface, alpha, rgb
from render.scene import Scene
from rules.games.pharaoh.state import GRID, OFF, State, edge, goal_lines, side
from rules.kit.pyramids import SEAT_COLOURS, SIZE_NAMES, SIZES, seat_piece

SAND = (rgb("#4F4234"), rgb("#43382E"))
LAPIS, INLAY, DUNE = rgb("#1D2C55"), rgb("#8FA9E8"), rgb("#8A7050")
HOLDINGS = 66


def paint(scene: Scene[State]) -> Image:
    view = scene.view
    grid = _grid(view.players, scene.near)
    canvas = Canvas(scene, grid.height, _court, grid, view.players)
    trays = kit.player_cards(canvas, holdings=HOLDINGS, colours=SEAT_COLOURS, columns=2)
    standing = {GRID.names[at]: seat_piece(by, size) for at, (by, size) in view.standing().items()}
    movers = {
        name: grid[GRID.names[at]]
        for name, at in zip(SIZE_NAMES.values(), view.trios[view.up], strict=True)
        if at != OFF
    }
    for seat, box in enumerate(trays):
        waiting = _waiting(canvas, box, view, seat)
        if seat == view.up:
            kit.mark_places(canvas, waiting, waiting, fill=False)
    kit.mark_places(canvas, grid.cells | movers, [*standing, *movers])
    canvas.put(_goal_lines(grid, view.players))
    for square, pyramid in standing.items():
        canvas.centre(kit.upright(pyramid, grid.unit - 4), grid[square])
    _dice(canvas, _margin(grid), view)
    return canvas.finish()


@cache
def _grid(players: int, seat: int) -> Grid:
    top = kit.below_cards(players, HOLDINGS, columns=2) + 4
    return Grid(5, 5, top, cell=144, cell_height=134, left=68, turns=-side(seat, players), tiles=SAND)


def _margin(grid: Grid) -> Box:
    left = grid.box.right + 20
    return Box(left, grid.box.top, kit.WIDTH - kit.MARGIN - left, grid.box.height)


def _waiting(canvas: Canvas, box: Box, view: State, seat: int) -> dict[str, Box]:
    """Draws a seat's pieces that are off the board, and returns where they are."""
    sizes = [size for size, at in zip(SIZES, view.trios[seat], strict=True) if at == OFF]
    heading = "Off the board" if sizes else "All on the board"
    canvas.text(heading, box.at(0, 0.55), 26, kit.MUTED, weight="Medium")
    slots = box.trim(left=190).columns(len(SIZES), gap=6)
    for size in sizes:
        canvas.put(kit.upright(seat_piece(seat, size), 50), slots[size - 1].at(0.5, 0.93))
    return {SIZE_NAMES[size]: slots[size - 1] for size in sizes}


def _dice(canvas: Canvas, box: Box, view: State) -> None:
    x = box.centre[0]
    for row, pips in enumerate(sorted(view.dice, reverse=True) or (0, 0)):
        face = kit.die(pips, 96) if pips else kit.unrolled_die(96)
        unused = pips < max(view.dice, default=0)
        canvas.put(kit.dimmed(face) if unused else face, (x, box.top + 76 + 120 * row))
    if view.dice and not view.won:
        canvas.text(str(view.points), (x, box.top + 316), 68, weight="Bold", align="centre")
        canvas.text("to spend", (x, box.top + 372), 26, kit.MUTED, weight="Medium", align="centre")


def _court(surface: Surface, grid: Grid, players: int) -> None:
    grid.draw(surface)
    for at in {at for line in goal_lines(players) for at in line}:
        surface.tile(grid[GRID.names[at]], LAPIS)
    for seat, colour in enumerate(SEAT_COLOURS[:players]):
        cells = [grid[GRID.names[at]] for at in edge(seat, players)]
        outwards = kit.bearing(grid.box.centre, cells[2].centre)
        across, down = (round(share) for share in kit.polar((0, 0), 1, outwards))
        rim = [cell.inset(-6).at(0.5 + across / 2, 0.5 + down / 2) for cell in cells]
        ends = kit.between(rim[0], rim[-1], -0.11), kit.between(rim[0], rim[-1], 1.11)
        surface.line(ends, kit.PALETTE[colour], 7)
        for cell in cells:
            emblem = kit.glyph(colour, 26, alpha(kit.PALETTE[colour], 0.8))
            surface.put(emblem, cell.inset(20).at(0.5 + across / 2, 0.5 + down / 2))
    _desert(surface, _margin(grid))


def _desert(surface: Surface, box: Box) -> None:
    art = Art(box)
    sky = art.box(box, Gradient(rgb("#1B2140"), rgb("#5A3444")), 18)
    art.circle(box.at(0.7, 0.77), 26, rgb("#D9825A"))
    for middle, half, high in ((0.78, 50, 70), (0.33, 76, 116)):
        x, y = box.at(middle, 0.93)
        art.polygon([(x - half, y), (x, y - high), (x + half, y)], DUNE, clip=sky)
        art.polygon([(x + half / 4, y), (x, y - high), (x + half, y)], SAND[1], clip=sky)
    art.ellipse(Box.around(box.at(0.4, 1), 2.6 * box.width, 116), SAND[0], clip=sky)
    art.box(box, kit.LINE, 18, outline=1.5)
    surface.put(art.sprite())


@kit.cached
def _goal_lines(grid: Grid, players: int) -> kit.Sprite:
    """Drawn over the marks, so that a marked square still shows that it is a goal."""
    art = Art(Box.holding(grid[square].centre for square in ("b2", "d4")).inset(-60))
    for line in goal_lines(players):
        centres = [grid[GRID.names[at]].centre for at in line]
        art.line(centres, alpha(INLAY, 0.55), 5)
    for at in {at for line in goal_lines(players) for at in line}:
        centre = grid[GRID.names[at]].centre
        art.polygon(kit.ring(centre, 14, 4), INLAY)
        art.line(kit.ring(centre, 52, 4), alpha(INLAY, 0.55), 3, closed=True)
    return art.sprite()
