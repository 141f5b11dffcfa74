"""Two zones side by side, or four around crossing canals, each next to its owner's card."""

from random import Random

from PIL.Image import Image

from render import kit
from render.games.martian_chess.scenery import BEDROCK, MARS, PIECES, SHORE, canal, caption, crater
from render.kit import Box, Canvas, Grid, Surface
from render.scene import Scene
from rules.games.martian_chess.board import layout
from rules.games.martian_chess.state import State

CANAL = 30
SIDEWAYS = Grid(4, 8, top=236, cell=110, cell_height=120, turns=1, tiles=MARS, divide=(CANAL, 0))
FROM_SEAT = [
    Grid(8, 8, top=172, cell=110, turns=-seat, tiles=MARS, divide=(CANAL, CANAL)) for seat in range(4)
]
CARD = 72


def paint(scene: Scene[State]) -> Image:
    view = scene.view
    duel = view.players == 2
    grid = SIDEWAYS if duel else FROM_SEAT[scene.near]
    canvas = Canvas(scene, grid.height + (0 if duel else CARD + 12), _mars, grid, view.players)
    for seat, zone in enumerate(_zones(grid, view.players)):
        top = kit.HEAD if zone.top == grid.box.top else grid.bottom + 6
        card = Box(zone.left, top, zone.width, CARD + 62 if duel else CARD)
        free = kit.player_card(canvas, seat, card, view.scores[seat])
        if duel:
            label = canvas.text("Captured", free.at(0, 0.55), 26, kit.MUTED, weight="Medium")
            taken = [PIECES[kind] for kind in sorted(view.captured[seat], reverse=True)]
            kit.tray(canvas, free.trim(left=label + 16), taken)
        if seat in scene.up:
            canvas.panel(zone, None, kit.GOLD, radius=15, outline=2)

    squares = zip(layout(view.players).names, view.board, strict=True)
    pieces = {square: PIECES[kind] for square, kind in squares if kind}
    grid.mark(canvas, pieces)
    for square, piece in pieces.items():
        canvas.centre(kit.upright(piece, grid.unit), grid[square])
    return canvas.finish(caption(scene))


def _zones(grid: Grid, players: int) -> list[Box]:
    board = layout(players)
    cells = [[grid[board.names[square]] for square in zone] for zone in board.zones]
    return [Box.holding(cell.at(end, end) for cell in zone for end in (0, 1)).inset(-6) for zone in cells]


def _mars(surface: Surface, grid: Grid, players: int) -> None:
    for zone in _zones(grid, players):
        surface.panel(zone, BEDROCK, SHORE, radius=15, outline=2)
    grid.draw_tiles(surface)
    grid.draw_labels(surface)
    scatter = Random(players)
    for cell in scatter.choices(list(grid.cells.values()), k=len(grid.cells) * 2 // 3):
        surface.put(crater(scatter.randint(6, 11)), cell.inset(20).at(scatter.random(), scatter.random()))
    if players == 4:
        surface.put(canal(grid.box.width, 90), grid.box.centre)
    surface.put(canal(grid.box.height, 0), grid.box.centre)
