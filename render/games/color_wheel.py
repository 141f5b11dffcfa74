"""Color Wheel: a stained-glass window whose panes light up as the colours come together."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

from PIL.Image import Image

from render import kit
from render.kit import Art, Box, Canvas, Surface, mix, rgb
from render.kit.wheel import Wheel
from render.scene import Scene
from rules.games.color_wheel.state import PAR, RAINBOW, Pieces, State, groups_of
from rules.games.color_wheel.wording import shown, target
from rules.kit.prose import count, noun_for
from rules.kit.pyramids import piece
from rules.kit.wheel import NAMES

LEAD, PANES = rgb("#0B0D17"), (rgb("#272C42"), rgb("#20243A"))
RADIUS, TRACK = 462, 56


def paint(scene: Scene[State]) -> Image:
    if scene.offered.issuperset(NAMES):  # Forty rings would say nothing, and hide which panes touch.
        scene = replace(scene, offered=frozenset())
    view = scene.view
    title, puzzle = shown(view, scene.seat)
    board = _board(view.players)
    canvas = Canvas(scene, board.box.bottom + 16 + TRACK + kit.FOOT, _window, board)
    if view.rivals:
        done = [seat for seat, wheel in enumerate(view.wheels) if wheel.status == "stopped"]
        kit.player_cards(canvas, [wheel.moves for wheel in view.wheels], suffix="used", out=done)
    else:
        kit.player_cards(canvas)

    whole = _light_groups(canvas, board, puzzle.pieces)
    last_swap = [NAMES[space] for swap in puzzle.swaps[-1:] for space in swap]
    board.mark(canvas, NAMES, "none", scene.recent_places or last_swap)
    board.draw_pieces(canvas, puzzle.pieces)
    top, bottom = board.box.top + 28, board.box.bottom + 16
    _figure(canvas, str(puzzle.moves), noun_for(puzzle.moves, "move"), (kit.MARGIN, top))
    _figure(canvas, f"{whole}/{len(RAINBOW)}", "colours", (kit.WIDTH - kit.MARGIN, top))
    track = Box(kit.MARGIN, bottom, kit.INNER_WIDTH, TRACK)
    if view.has_par:
        _scoring_track(canvas, track, puzzle.moves)
    else:
        canvas.paragraph(target(view), track, colour=kit.MUTED, align="centre")
    if view.rainbow:
        canvas.text("Rainbow", (kit.MARGIN, bottom - 62), 28, kit.MUTED, weight="Medium")
        for place, colour in enumerate(RAINBOW):
            canvas.put(kit.disc(colour, 14), (kit.MARGIN + 14 + 30 * place, bottom - 24))
    return canvas.finish(title if view.rivals else None if scene.outcome else _par(view, puzzle.moves))


@cache
def _board(players: int) -> Wheel:
    return Wheel((kit.WIDTH // 2, kit.below_cards(players) + round(0.951 * RADIUS) + 4), RADIUS)


def _par(view: State, moves: int) -> str:
    if not view.has_par:
        return f"Move {moves + 1}"
    return f"{count(PAR - moves, 'move')} left" if moves <= PAR else f"{moves - PAR} over par"


def _light_groups(canvas: Canvas, board: Wheel, pieces: Pieces) -> int:
    """Tints the panes under pyramids that touch their own colour, and counts the finished colours."""
    whole = 0
    for colour in RAINBOW:
        found = groups_of(pieces, colour)
        whole += len(found) == 1
        pane = mix(PANES[1], kit.PALETTE[colour], 0.42 if len(found) == 1 else 0.24)
        for space in (space for group in found if len(group) > 1 for space in group):
            board.tint(canvas, space, pane)
    return whole


def _figure(canvas: Canvas, figure: str, label: str, at: kit.Point) -> None:
    for text, drop, size, colour in ((figure, 0, 46, kit.TEXT), (label, 42, 28, kit.MUTED)):
        canvas.text(text, (at[0], at[1] + drop), size, colour, align="left" if at[0] < 500 else "right")


def _scoring_track(canvas: Canvas, box: Box, moves: int) -> None:
    """A grey pyramid stands up for each move, and they lie down again past par."""
    canvas.panel(box)
    for place, slot in enumerate(box.inset(12, 0).columns(PAR)):
        if moves - PAR <= place < moves:
            canvas.centre(kit.upright(piece("white", 3), 30, marked=False), slot)
        else:
            canvas.centre(kit.dimmed(kit.lying(piece("clear", 3), 22, 90, marked=False), 0.6), slot)


def _window(surface: Surface, board: Wheel) -> None:
    frame = kit.ring(board.centre, board.radius + 8, 10, -18)
    sides = pairwise([*frame, frame[0]])
    points = [kit.between(start, end, part / 7) for start, end in sides for part in range(7)]
    hues = [kit.PALETTE[colour] for colour in (*RAINBOW, RAINBOW[0])]
    art = Art(board.box.inset(-16))
    for place, stretch in enumerate(pairwise([*points, points[0]])):
        hue, share = divmod(place, 10)
        art.line(stretch, mix(hues[hue], hues[hue + 1], share / 10), 6)
    surface.put(art.sprite())
    board.draw_tiles(surface, LEAD, PANES)
