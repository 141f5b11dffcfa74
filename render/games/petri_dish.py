"""Petri Dish: each colony tints its spaces, and the turn's dice lie in the corners."""

from functools import cache
from random import Random

from PIL.Image import Image

from render import kit
from render.kit import Art, Box, Canvas, Gradient, Surface, alpha, mix, rgb
from render.kit.wheel import Wheel
from render.scene import Scene
from rules.games.petri_dish.actions import Choices
from rules.games.petri_dish.state import FULL_COLONY, State, spare
from rules.kit.dice import WILD
from rules.kit.pyramids import SEAT_COLOURS, colour_of, trios
from rules.kit.wheel import NAMES

AGAR, SEAMS, GLASS = (rgb("#24403A"), rgb("#1D3533")), rgb("#0D1D1E"), rgb("#B5D5DE")
WALL, DIE = 16, 84
SPARES, MOST_WITH_SPARES = 52, 4
BOLT = [(8, -30), (-17, 5), (-2, 5), (-8, 30), (17, -7), (2, -7)]


def paint(scene: Scene[State]) -> Image:
    view, seats = scene.view, range(scene.view.players)
    board, colonies = _board(view.players), view.colonies
    canvas = Canvas(scene, _plate(board).bottom + kit.FOOT, _dish, board)
    scores = [f"{colonies[seat]}/{FULL_COLONY}" if colonies[seat] else None for seat in seats]
    out, holdings = view.out, _holdings(view.players)
    cards = kit.player_cards(canvas, scores, holdings=holdings, colours=SEAT_COLOURS, out=out)
    for seat, box in enumerate(cards):
        if holdings and seat not in out:
            _draw_spares(canvas, box, view, SEAT_COLOURS[seat])
    for space, piece in enumerate(view.board):
        if piece:
            board.tint(canvas, space, _tint(colour_of(piece)))
    board.mark(canvas, [name for name, piece in zip(NAMES, view.board, strict=True) if piece])
    canvas.put(_hub(), board.centre)
    board.draw_pieces(canvas, view.board)
    _draw_dice(canvas, view, _plate(board))
    return canvas.finish()


def _holdings(players: int) -> int:
    """At a larger table, a row of spares on every card would leave the dish too small to read."""
    return SPARES if players <= MOST_WITH_SPARES else 0


def _draw_spares(canvas: Canvas, box: Box, view: State, colour: str) -> None:
    if box.width > kit.WIDTH / 3:
        canvas.text("Spare", box.moved(6, 0).at(0, 0.5), 28, kit.MUTED)
        box = box.trim(left=120)
    kit.spares(canvas, box, colour, [spare(view.board, each) for each in trios([colour])], 42)


@cache
def _board(players: int) -> Wheel:
    top = kit.below_cards(players, _holdings(players)) - 8
    outside = min(460, (kit.MAX_HEIGHT - kit.FOOT - top) // 2)
    return Wheel((kit.WIDTH // 2, top + outside), outside - WALL)


def _plate(board: Wheel) -> Box:
    return kit.Circle(board.centre, board.radius + WALL).box


def _tint(colour: str) -> kit.Colour:
    return rgb("#43404A") if colour == "black" else mix(rgb("#1A2230"), kit.PALETTE[colour], 0.3)


def _draw_dice(canvas: Canvas, view: State, plate: Box) -> None:
    unusable = Choices(view.board, view.up).unusable(view.dice)
    corners = [(x, y) for y in (plate.top + 48, plate.bottom - 98) for x in (88, kit.WIDTH - 88)]
    for die, (x, y) in zip(view.dice, corners, strict=False):
        canvas.put(_die(die), (x, y))
        canvas.text(die.capitalize(), (x, y + (82 if die in unusable else 70)), 28, align="centre")
        if die in unusable:
            canvas.put(kit.pill("as wild", kit.MINT, kit.INK), (x, y + 46))


@kit.cached
def _die(face: str) -> kit.Sprite:
    art, ink = kit.blank_die(DIE), kit.INK
    if face == "divide":
        for x in (-17, 17):
            art.circle((x, 0), 16, ink, outline=4)
            art.circle((x, 0), 5, ink)
    elif face == "grow":
        art.circle((0, 0), 28, ink, outline=4)
        art.circle((0, 8), 18, ink, outline=3)
        art.circle((0, 15), 9, ink)
    elif face == "infect":
        art.circle((0, 0), 16, ink)
        for spike in kit.ring((0, 0), 26, 8):
            art.line([(0, 0), spike], ink, 3)
            art.circle(spike, 4.5, ink)
    elif face == "move":
        art.polygon([(-27, -8), (4, -8), (4, -22), (29, 0), (4, 22), (4, 8), (-27, 8)], ink)
    elif face == WILD:
        art.text("W", (0, 0), 52, ink)
    else:
        art.polygon(BOLT, ink)
    return art.sprite()


@kit.cached
def _hub() -> kit.Sprite:
    """The hub, with a line between each pair of tips that touch across it."""
    art = Art.centred(100)
    art.circle((0, 0), 42, SEAMS)
    for end in kit.ring((0, 0), 46, 10):
        art.line([(0, 0), end], alpha(GLASS, 0.8), 2.5)
        art.circle(end, 4, GLASS)
    return art.sprite()


def _dish(surface: Surface, board: Wheel) -> None:
    plate, scatter = _plate(board), Random(1)
    art = Art(plate.inset(-2))
    art.ellipse(plate, Gradient(rgb("#1B3A3A"), rgb("#132A2E")))
    for _ in range(150):
        speck = kit.polar(board.centre, board.radius * scatter.uniform(0.96, 1), scatter.uniform(0, 360))
        art.circle(speck, scatter.uniform(1.5, 5), alpha(rgb("#A9D16E"), scatter.uniform(0.15, 0.5)))
    art.ellipse(plate, Gradient(alpha(GLASS, 0.8), alpha(GLASS, 0.35)), outline=3)
    art.ellipse(plate.inset(9), alpha(GLASS, 0.25), outline=2)
    for start, end in ((300, 335), (125, 145)):
        glint = [kit.polar(board.centre, board.radius + WALL - 6, angle) for angle in range(start, end)]
        art.line(glint, alpha(kit.WHITE, 0.55), 4)
    surface.put(art.sprite())
    board.draw_tiles(surface, SEAMS, AGAR)
