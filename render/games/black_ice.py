"""Black Ice: a circuit board, with each lock wired to a key above and a key below."""

from collections import Counter
from functools import cache
from random import Random

from PIL.Image import Image

from render import kit
from render.kit import Art, Box, Canvas, Gradient, Surface, alpha, rgb
from render.scene import Scene
from rules.games.black_ice.state import DICE, KEYS, LOCKS, State, is_null
from rules.kit.pyramids import LARGE, MEDIUM, SMALL, piece
from rules.step import seat_word

BOARD = Box(kit.MARGIN, kit.below_cards(2) - 4, kit.INNER_WIDTH, 640)
RESIN, TRACE = Gradient(rgb("#0F2238"), rgb("#0A1526")), rgb("#3D8BD9")
CHIP, VAULT = Gradient(rgb("#35496B"), rgb("#25334F")), Gradient(rgb("#53608A"), rgb("#303A5C"))
DIE, DICE_LEVEL = 116, BOARD.bottom + 80
HEIGHT = int(DICE_LEVEL) + 84 + kit.FOOT


@cache
def _rows(locks: int) -> tuple[list[Box], list[Box], list[Box]]:
    """The first seat's keys, the second seat's keys, and the locks between them."""
    columns = BOARD.trim(left=76, right=16).columns(locks)
    width = min(196, columns[0].width - 12)

    def row(top: int, height: int) -> list[Box]:
        return [Box(column.centre[0] - width / 2, BOARD.top + top, width, height) for column in columns]

    return row(20, 156), row(464, 156), row(208, 224)


def paint(scene: Scene[State]) -> Image:
    view = scene.view
    *key_rows, locks = _rows(len(view.codes))
    canvas = Canvas(scene, HEIGHT, _circuit, len(view.codes))
    kit.player_cards(canvas)
    kit.mark_places(canvas, dict(zip(LOCKS, locks, strict=False)), LOCKS, trail="none")
    for at, box in enumerate(locks):
        _lock(canvas, box, view, at)
    for seat, row in enumerate(key_rows):
        _keys(canvas, row, view, seat)
    _dice(canvas, view)
    canvas.text("Colours", (kit.WIDTH - kit.MARGIN, DICE_LEVEL - 34), 26, kit.MUTED, align="right")
    for place, colour in enumerate(reversed(view.colours)):
        canvas.put(kit.disc(colour), (kit.WIDTH - kit.MARGIN - 22 - 50 * place, DICE_LEVEL + 14))
    return canvas.finish()


def _lock(canvas: Canvas, box: Box, view: State, at: int) -> None:
    canvas.text(f"Lock {at + 1}", (box.centre[0], box.top + 26), 28, align="centre")
    floor, shell = (box.centre[0], box.bottom - 56), kit.upright(piece("black", LARGE), 104, marked=False)
    if view.codes[at]:
        canvas.put(kit.dimmed(shell, 0.55), floor)
        canvas.put(kit.upright(piece(view.codes[at], SMALL), 124), floor)
    else:
        canvas.put(shell, floor)
        canvas.text("?", (floor[0] - 7, floor[1] - 36), 46, weight="Bold", align="centre")
    peekers = [seat for seat, row in enumerate(view.seen) if row[at]]
    if not peekers:
        canvas.text("unseen", (floor[0], box.bottom - 27), 26, kit.MUTED, weight="Medium", align="centre")
        return
    left = floor[0] - 19 * len(peekers)
    canvas.put(_eye(), (left, box.bottom - 27))
    for place, seat in enumerate(peekers, 1):
        canvas.put(kit.badge(seat + 1, kit.TEXT, kit.INK, 17), (left + 39 * place, box.bottom - 27))


def _keys(canvas: Canvas, row: list[Box], view: State, seat: int) -> None:
    scene = canvas.scene
    moves = [move for move in scene.moves if seat_word(seat) in move]
    if seat == view.up:
        kit.mark_places(canvas, dict(zip(KEYS, row, strict=False)), KEYS, trail="none", moves=moves)
    fill, pen = (kit.GOLD, kit.INK) if seat in scene.up else (kit.LINE, kit.TEXT)
    canvas.put(kit.badge(seat + 1, fill, pen, 24), (BOARD.left + 42, row[0].centre[1]))
    for at, (box, cap) in enumerate(zip(row, view.keys[seat], strict=True)):
        if seat != view.up and any(KEYS[at] in move for move in moves):
            kit.mark(canvas, box, "arrived")
        canvas.text(f"Key {at + 1}", (box.centre[0], box.top + 24), 26, kit.MUTED, align="centre")
        held = piece(cap, MEDIUM + seat) if cap else piece("black", SMALL + seat)
        canvas.put(kit.upright(held, (104, 84)[seat], marked=bool(cap)), (box.centre[0], box.bottom - 14))


def _dice(canvas: Canvas, view: State) -> None:
    unused = Counter(view.hands[0] if view.hands else ())
    for place, die in enumerate(view.dice or ("",) * DICE):
        face = kit.word_die(die.capitalize(), DIE) if die else kit.unrolled_die(DIE)
        centre = (kit.MARGIN + 62 + 140 * place, DICE_LEVEL)
        canvas.put(kit.dimmed(face) if die and unused[die] <= 0 else face, centre)
        if unused[die] > 0 and is_null(view, die):
            canvas.centre(kit.pill("wild", TRACE), (centre[0], DICE_LEVEL + 52))
        unused[die] -= 1


@kit.cached
def _eye() -> kit.Sprite:
    art = Art.centred(40)
    art.ellipse(Box.around((0, 0), 34, 21), kit.TEXT, outline=2.5)
    art.circle((0, 0), 6, kit.TEXT)
    return art.sprite()


def _circuit(surface: Surface, count: int) -> None:
    art, scatter = Art(BOARD.inset(-2)), Random(count)
    board = art.box(BOARD, RESIN, 18)
    for _ in range(46):
        start, heading = BOARD.at(scatter.random(), scatter.random()), scatter.choice((0, 90, 180, 270))
        bend = kit.polar(start, scatter.randint(30, 110), heading)
        end = kit.polar(bend, scatter.randint(25, 70), heading + scatter.choice((-45, 45)))
        art.line([start, bend, end], alpha(TRACE, 0.2), 2, clip=board)
        art.circle(end, 5, alpha(TRACE, 0.3), outline=2, clip=board)
    art.box(BOARD, alpha(TRACE, 0.6), 18, outline=2)
    for upper, lower, lock in zip(*_rows(count), strict=True):
        for share in (0.35, 0.5, 0.65):
            art.line([upper.at(share, 1), lower.at(share, 0)], TRACE, 3)
        for box, fill in ((upper, CHIP), (lower, CHIP), (lock, VAULT)):
            art.box(box, fill, 10)
            art.box(box, alpha(TRACE, 0.8), 10, outline=2)
    surface.put(art.sprite())
