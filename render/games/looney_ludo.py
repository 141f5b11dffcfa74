"""Looney Ludo: coloured coasters, wherever they have got to, with an arrowhead for each way out."""

from PIL.Image import Image

from render import kit
from render.kit import Art, Box, Canvas, Gradient, Surface, alpha, mix, rgb
from render.kit.marks import Mark
from render.scene import Scene
from rules.games.looney_ludo.actions import open_actions
from rules.games.looney_ludo.boards import CELLS, CENTRE, SIDE, arrows, home, laid, layout, offset
from rules.games.looney_ludo.state import TOP, State
from rules.games.looney_ludo.wording import MEANINGS
from rules.kit.prose import count
from rules.kit.pyramids import SEAT_COLOURS
from rules.kit.tiles import spot_named

WIDEST, DICE, RIM = 144, 104, 52
BAIZE = Gradient(rgb("#221D33"), rgb("#171425"))


def paint(scene: Scene[State]) -> Image:
    view, table = scene.view, layout(scene.view.boards)
    files, ranks = (max(place[axis] for place in table.places) + 1 for axis in (0, 1))
    top = kit.below_cards(view.players, columns=_abreast(view))
    room = kit.MAX_HEIGHT - top - DICE - kit.FOOT - 2 * RIM
    cell = min(WIDEST, (944 - 2 * RIM) // files, room // ranks) // 2 * 2
    cloth = Box(kit.MARGIN, top, 944, ranks * cell + 2 * RIM)
    canvas = Canvas(scene, cloth.bottom + DICE + kit.FOOT, _cloth, cloth, files, ranks, cell)
    kit.player_cards(canvas, colours=SEAT_COLOURS, columns=_abreast(view))

    area = Box.around(cloth.centre, files * cell, ranks * cell)
    cells = [Box(area.left + x * cell, area.bottom - (y + 1) * cell, cell, cell) for x, y in table.places]
    boards = {SEAT_COLOURS[number]: cells[home(number)].inset(-cell) for number in range(len(view.boards))}
    for number, (colour, box) in enumerate(boards.items()):
        canvas.put(_coaster(colour, view.boards[number].turns, cell, number < view.players), box.centre)
    kit.mark_places(canvas, boards, boards, trail="none", fill=False)
    _mark_landings(canvas, view, boards, cloth)
    _draw_pieces(canvas, view, cells)
    _draw_dice(canvas, view, Box(kit.MARGIN, cloth.bottom + 14, 944, DICE - 14))
    return canvas.finish()


def _abreast(view: State) -> int:
    return 2 if view.players in (2, 4) else 3


def _draw_pieces(canvas: Canvas, view: State, cells: list[Box]) -> None:
    """A piece and a square can be spelt alike, so a word's place in the step says which it is."""
    scene, names = canvas.scene, layout(view.boards).names
    moving = scene.picked[1:] if scene.picked[:1] == ("move",) else None
    squares = {name: box.inset(3) for name, box in zip(names, cells, strict=True)}
    last = [squares[word] for word in scene.last_places if word in squares]
    for box in last:
        kit.mark(canvas, box, "arrived" if box is last[-1] else "left", fill=False)
    if len(last) == 2:
        canvas.arrow(last[0].centre, last[1].centre, short=0.3 * last[1].width)
    for square in dict.fromkeys(square for _, square in view.pieces):
        box, stack = cells[square], view.stack(square)
        if len(stack) == 1:
            shown = [canvas.centre(kit.upright(stack[0], int(0.62 * box.width)), box)]
        else:
            shown = kit.stack(
                canvas, box.inset(0.09 * box.width, 0.12 * box.width), stack, int(0.7 * box.width)
            )
        for pyramid, place in zip(stack, shown, strict=True):
            if moving is not None and pyramid in (moving[:1] or scene.offered):
                kit.mark(canvas, place.inset(-7, -3), "selected", fill=False)
    if moving:
        squares[TOP] = cells[view.square_of(moving[0])]
        taken = {TOP, *(names[square] for _, square in view.pieces)}
        for word in sorted(squares.keys() & (moving[1:] or scene.offered)):
            kind: Mark = "selected" if moving[1:] else "can take" if word in taken else "can go"
            kit.mark(canvas, squares[word], kind, fill=False)


def _mark_landings(canvas: Canvas, view: State, boards: dict[str, Box], cloth: Box) -> None:
    """A spot beyond the edge of the layout is marked on the rim of the cloth."""
    first, (x, y), pitch = view.boards[0], boards[SEAT_COLOURS[0]].centre, boards[SEAT_COLOURS[0]].width
    edge = cloth.inset(22)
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
        die = kit.die(pips, 62)
        canvas.put(
            kit.dimmed(die) if index or view.action == "tip" else die, (box.left + 50 + 74 * index, level)
        )
    canvas.text(f"{count(view.points, 'point')} left", (box.left + 174, level + 2), 34)
    action, live = view.action or view.face, bool(open_actions(view)) or view.action in ("tip", "dig")
    face = kit.pill(action.upper(), kit.WHITE, kit.INK, size=34)
    canvas.put(face if live else kit.dimmed(face), (box.left + 490, level + 2))
    canvas.text(
        MEANINGS[action] if live else "used", (box.left + 572, level + 2), 28, kit.MUTED, weight="Medium"
    )


def _cloth(surface: Surface, cloth: Box, files: int, ranks: int, cell: int) -> None:
    surface.panel(cloth, BAIZE)
    area = Box.around(cloth.centre, files * cell, ranks * cell)
    for file, column in enumerate(area.columns(files)):
        surface.text(
            chr(ord("a") + file), (column.centre[0], area.bottom + 24), 30, kit.MUTED, align="centre"
        )
    for rank, row in enumerate(reversed(area.rows(ranks)), 1):
        surface.text(str(rank), (area.left - 25, row.centre[1]), 30, kit.MUTED, align="centre")


@kit.cached
def _coaster(colour: str, turns: int, cell: int, owned: bool) -> kit.Sprite:
    hue, whole = kit.PALETTE[colour], Box.around((0, 0), SIDE * cell - 4, SIDE * cell - 4)
    art, bright = Art(whole), mix(hue, kit.WHITE, 0.45)
    art.box(whole, mix(hue, kit.INK, 0.88), 0.14 * cell)
    for number in range(CELLS):
        across, up = offset(number, turns)
        x, y = centre = (across * (cell - 3), -up * (cell - 3))
        art.box(
            Box.around(centre, cell - 7, cell - 7),
            mix(hue, kit.INK, 0.8 if number % 2 else 0.75),
            0.09 * cell,
        )
        for way in arrows(number, turns):
            head = [(0, -0.46 * cell), (0.105 * cell, -0.335 * cell), (-0.105 * cell, -0.335 * cell)]
            turned = kit.rotated(head, kit.bearing((0, 0), (way[0], -way[1])))
            art.polygon([(x + a, y + b) for a, b in turned], bright)
        if number == 0:
            art.circle((x + 0.35 * cell * across, y - 0.35 * cell * up), 0.04 * cell, bright)
        if number == CENTRE and owned:
            art.circle(centre, 0.31 * cell, alpha(bright, 0.8), outline=0.03 * cell)
        if number in (CENTRE, 0, 2, 6, 8):
            art.glyph(
                colour,
                centre,
                (0.34 if number == CENTRE else 0.2) * cell,
                alpha(hue, 0.7 if number == CENTRE else 0.3),
            )
    art.box(whole, mix(hue, kit.INK, 0.15 if owned else 0.5), 0.14 * cell, outline=3)
    return art.sprite()
