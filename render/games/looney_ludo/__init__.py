"""Looney Ludo: the boards as they lie, with an arrowhead for each way out."""

from itertools import pairwise
from math import ceil

from PIL.Image import Image

from render import kit
from render.games.looney_ludo import coasters
from render.kit import Box, Canvas, Gradient, Surface, rgb
from render.kit.marks import Mark
from render.scene import Scene
from rules.games.looney_ludo.actions import open_actions
from rules.games.looney_ludo.boards import CELLS, home, laid, layout, square_id
from rules.games.looney_ludo.state import TOP, State
from rules.games.looney_ludo.wording import MEANINGS
from rules.kit.prose import count
from rules.kit.pyramids import SEAT_COLOURS
from rules.kit.tiles import around, spot_named

WIDEST, SMALL_SQUARE, DICE = 144, 76, 104
LABELS, RIM, DOTS = 50, 20, 40
"""The cloth that shows round the boards: for coordinates, on the other two sides, and for a hop's dots."""
BAIZE = Gradient(rgb("#221D33"), rgb("#171425"))


def paint(scene: Scene[State]) -> Image:
    view, table = scene.view, layout(scene.view.boards)
    columns, rows = (max(place[axis] for place in table.places) + 1 for axis in (0, 1))
    hopping = any(spot_named(laid(view.boards), word) for word in (*scene.offered, *scene.picked))
    cloth, area, spare = _arranged(kit.below_cards(view.players), columns, rows, DOTS if hopping else 0)
    canvas = Canvas(scene, cloth.bottom + DICE + kit.FOOT, _cloth, cloth, area, columns, rows)
    kit.player_cards(canvas, colours=SEAT_COLOURS)

    cell = round(area.width / columns)
    cells = [Box(area.left + x * cell, area.bottom - (y + 1) * cell, cell, cell) for x, y in table.places]
    boards = {SEAT_COLOURS[number]: cells[home(number)].inset(-cell) for number in range(len(view.boards))}
    for number, (colour, box) in enumerate(boards.items()):
        canvas.put(coasters.board(colour, view.boards[number].turns, cell, number < view.players), box.centre)
    kit.mark_places(canvas, boards, boards, trail="none", fill=False)
    _mark_landings(canvas, view, boards, _with_rims(area, DOTS / 2))
    _draw_pieces(canvas, view, cells)
    if spare:
        _draw_close_ups(canvas, view, spare)
    _draw_dice(canvas, view, Box(kit.MARGIN, cloth.bottom + 14, kit.INNER_WIDTH, DICE - 14))
    return canvas.finish()


def _with_rims(area: Box, extra: float) -> Box:
    return area.trim(left=-LABELS, bottom=-LABELS, right=-RIM, top=-RIM).inset(-extra)


def _arranged(top: int, columns: int, rows: int, extra: int) -> tuple[Box, Box, Box | None]:
    """The cloth, the squares on it and, if they are small, the room that is left for close-ups."""
    cloth = Box(kit.MARGIN, top, kit.INNER_WIDTH, kit.MAX_HEIGHT - top - DICE - kit.FOOT)
    rims = LABELS + RIM + 2 * extra
    cell = int(min(WIDEST, (cloth.width - rims) / columns, (cloth.height - rims) / rows)) // 2 * 2
    wide, high = columns * cell + rims, rows * cell + rims
    beside, below = cloth.trim(left=wide), cloth.trim(top=high)
    spare = beside if rows > columns else below
    enlarged = cell < SMALL_SQUARE and min(spare.width, spare.height) >= 4 * SMALL_SQUARE
    left = cloth.left if enlarged and spare is beside else cloth.centre[0] - wide / 2
    area = Box(left + LABELS + extra, top + RIM + extra, columns * cell, rows * cell)
    return (cloth, area, spare.inset(RIM / 2)) if enlarged else (cloth.trim(bottom=below.height), area, None)


def _draw_pieces(canvas: Canvas, view: State, cells: list[Box]) -> None:
    """A piece and a square can be spelt alike, so a word's place in the step says which it is."""
    scene, names = canvas.scene, layout(view.boards).names
    moving = scene.picked[1:] if scene.picked[:1] == ("move",) else ()
    squares = {name: box.inset(3) for name, box in zip(names, cells, strict=True)}
    _mark_moves(canvas, view, list(squares.values()))
    for square in dict.fromkeys(square for _, square in view.pieces):
        _draw_stack(canvas, cells[square], view.stack(square))
    if moving:
        squares[TOP] = cells[view.square_of(moving[0])]
        taken = {TOP, *(names[square] for _, square in view.pieces)}
        for word in sorted(squares.keys() & (moving[1:] or scene.offered)):
            kind: Mark = "selected" if moving[1:] else "can take" if word in taken else "can go"
            kit.mark(canvas, squares[word], kind, fill=False)


def _mark_moves(canvas: Canvas, view: State, squares: list[Box]) -> None:
    """An arrow for each square of each move, unless the boards have since been parted there."""
    places, numbers = layout(view.boards).places, {square_id(each): each for each in range(len(squares))}
    for move in canvas.scene.moves:
        way = [numbers[word] for word in move if word in numbers]
        for start, end in pairwise(way):
            if places[end] in around(places[start]):
                kit.mark_move(canvas, squares[start], squares[end], vacated=True)
        if way:
            kit.mark(canvas, squares[way[0]], "left", fill=False)
            kit.mark(canvas, squares[way[-1]], "arrived", fill=False)


def _draw_stack(canvas: Canvas, box: Box, stack: tuple[str, ...]) -> None:
    picked, side = canvas.scene.picked, box.width
    if len(stack) == 1:
        shown = [canvas.centre(kit.upright(stack[0], int(0.62 * side)), box)]
    else:
        shown = kit.stack(canvas, box.inset(0.09 * side, 0.12 * side), stack, int(0.7 * side))
    for pyramid, place in zip(stack, shown, strict=True):
        if picked[:1] == ("move",) and pyramid in (picked[1:2] or canvas.scene.offered):
            kit.mark(canvas, place.inset(-7, -3), "selected", fill=False)


def _draw_close_ups(canvas: Canvas, view: State, room: Box) -> None:
    """Each occupied square again, larger, under its name."""
    table, caption = layout(view.boards), 32
    squares = sorted({square for _, square in view.pieces}, key=table.places.__getitem__)

    def fitting(columns: int) -> float:
        return min(WIDEST, room.width / columns - 4, room.height / ceil(len(squares) / columns) - caption)

    columns = max(range(1, len(squares) + 1), key=fitting)
    side = int(fitting(columns)) // 4 * 4
    slots = (slot for row in room.rows(ceil(len(squares) / columns)) for slot in row.columns(columns))
    for square, slot in zip(squares, slots, strict=False):
        number, cell = divmod(square, CELLS)
        box = Box.around(slot.trim(top=caption).centre, side, side)
        canvas.text(table.names[square], (box.centre[0], box.top - 14), 28, align="centre")
        canvas.put(coasters.square(SEAT_COLOURS[number], cell, view.boards[number].turns, side), box.centre)
        _draw_stack(canvas, box, view.stack(square))


def _mark_landings(canvas: Canvas, view: State, boards: dict[str, Box], edge: Box) -> None:
    """A spot beyond the edge of the layout is marked just outside the coordinates."""
    first, (x, y), pitch = view.boards[0], boards[SEAT_COLOURS[0]].centre, boards[SEAT_COLOURS[0]].width
    for word in sorted({*canvas.scene.offered, *canvas.scene.picked}):
        if spot := spot_named(laid(view.boards), word):
            across = min(max(x + (spot[0] - first.across) * pitch, edge.left), edge.right)
            down = min(max(y - (spot[1] - first.up) * pitch, edge.top), edge.bottom)
            canvas.put(kit.orb(20, kit.INK, kit.MINT), (across, down))
            kit.mark(canvas, kit.Circle((across, down), 19), "can go")


def _draw_dice(canvas: Canvas, view: State, box: Box) -> None:
    canvas.panel(box)
    level = box.centre[1] - 2
    if not view.dice:
        goal = "Home is the centre of your board: small, then medium, then large."
        canvas.text(goal, box.centre, 26, kit.MUTED, weight="Medium", align="centre")
        return
    for index, pips in enumerate(sorted(view.dice, reverse=True)):
        die, unused = kit.die(pips, 62), index > 0 or view.action == "tip"
        canvas.put(kit.dimmed(die) if unused else die, (box.left + 50 + 74 * index, level))
    canvas.text(f"{count(view.points, 'point')} left", (box.left + 174, level + 2), 34)
    action, live = view.action or view.face, bool(open_actions(view)) or view.action in ("tip", "dig")
    face = kit.pill(action.capitalize(), kit.WHITE, kit.INK, size=34)
    canvas.put(face if live else kit.dimmed(face), (box.left + 490, level + 2))
    meaning = MEANINGS[action] if live else "used"
    canvas.text(meaning, (box.left + 572, level + 2), 28, kit.MUTED, weight="Medium")


def _cloth(surface: Surface, cloth: Box, area: Box, columns: int, rows: int) -> None:
    surface.panel(cloth, BAIZE)
    for column, strip in enumerate(area.columns(columns)):
        letter = chr(ord("a") + column)
        surface.text(letter, (strip.centre[0], area.bottom + 24), 30, kit.MUTED, align="centre")
    for row, strip in enumerate(reversed(area.rows(rows)), 1):
        surface.text(str(row), (area.left - 25, strip.centre[1]), 30, kit.MUTED, align="centre")
