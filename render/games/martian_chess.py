"""Martian Chess: two zones side by side, or four around crossing canals, each next to its owner's card."""

import math
from random import Random

from PIL.Image import Image

from render import kit
from render.kit import Art, Box, Canvas, Gradient, Grid, Surface, alpha, rgb
from render.scene import Scene
from rules.games.martian_chess.board import DRONE, PAWN, QUEEN, layout
from rules.games.martian_chess.state import State
from rules.kit.prose import count

# Colour means nothing in the rules, so here it only tells the three kinds apart.
PIECES = {PAWN: "c1", DRONE: "o2", QUEEN: "p3"}
MARS = (rgb("#5E3A3E"), rgb("#3C2633"))
BEDROCK, SHORE, WATER = rgb("#241823"), rgb("#96604F"), Gradient(rgb("#1C8CC0"), rgb("#155C9C"))
CANAL = 30
SIDEWAYS = Grid(4, 8, top=236, cell=110, cell_height=120, turns=1, tiles=MARS, divide=(CANAL, 0))
FROM_SEAT = [
    Grid(8, 8, top=172, cell=110, turns=-seat, tiles=MARS, divide=(CANAL, CANAL)) for seat in range(4)
]
CARD = 72


def paint(scene: Scene[State]) -> Image:
    view = scene.view
    duel = view.players == 2
    grid = SIDEWAYS if duel else FROM_SEAT[scene.seat or 0]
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

    squares = zip(layout(view.players).grid.names, view.board, strict=True)
    pieces = {square: PIECES[kind] for square, kind in squares if kind}
    grid.mark(canvas, pieces)
    for square, piece in pieces.items():
        canvas.centre(kit.upright(piece, grid.unit), grid[square])
    ticking = view.clock and not scene.outcome
    return canvas.finish(f"Deadlock in {count(view.clock or 0, 'move')}" if ticking else None)


def _zones(grid: Grid, players: int) -> list[Box]:
    board = layout(players)
    cells = [[grid[board.grid.names[square]] for square in zone] for zone in board.zones]
    return [Box.holding(cell.at(end, end) for cell in zone for end in (0, 1)).inset(-6) for zone in cells]


def _mars(surface: Surface, grid: Grid, players: int) -> None:
    for zone in _zones(grid, players):
        surface.panel(zone, BEDROCK, SHORE, radius=15, outline=2)
    grid.draw_tiles(surface)
    grid.draw_labels(surface)
    scatter = Random(players)
    for cell in scatter.choices(list(grid.cells.values()), k=len(grid.cells) * 2 // 3):
        surface.put(_crater(scatter.randint(6, 11)), cell.inset(20).at(scatter.random(), scatter.random()))
    if players == 4:
        surface.put(_canal(grid.box.width, 90), grid.box.centre)
    surface.put(_canal(grid.box.height, 0), grid.box.centre)


@kit.cached
def _crater(radius: int) -> kit.Sprite:
    art, bowl = Art.centred(2 * radius + 4), Box.around((0, 0), 2 * radius, 1.6 * radius)
    art.ellipse(bowl.moved(0, 1), alpha(kit.WHITE, 0.07), outline=1.5)
    art.ellipse(bowl, alpha(kit.BLACK, 0.13))
    return art.sprite()


def _canal(length: float, degrees: int) -> kit.Sprite:
    half = int(length / 2) - 4
    course = kit.rotated([(0, -half), (0, half)], degrees)
    art = Art(Box.holding(course).inset(-24))
    art.line(course, alpha(WATER.top, 0.5), 20, blur=4)
    art.line(course, WATER, 17)
    for side in (-3.5, 3.5):
        ripple = [(side + 1.8 * math.sin(along / 13 + side), along) for along in range(-half, half, 4)]
        art.line(kit.rotated(ripple, degrees), alpha(kit.WHITE, 0.4), 1.5)
    return art.sprite()
