"""Ice Towers: numbered towers on shelves of ice under an aurora, and lone pieces on their owners' cards."""

import math
from random import Random

from PIL.Image import Image

from render import kit
from render.kit import Art, Box, Canvas, Gradient, Surface, alpha, rgb
from render.scene import Scene
from rules.games.ice_towers.state import State, Tower, piece_words
from rules.kit.pyramids import SIZES, piece, pips

NIGHT, FROST = Gradient(rgb("#0B1430"), rgb("#173A5C")), rgb("#A9D3F2")
ICE = Gradient(rgb("#3B6C9B"), rgb("#1E3F68"))
LONE, SHELF, GAP = 68, 42, 8
TALL_TOWER = 8
STEP, TOP = 0.222, 0.62
"""The heights of a covered piece and of a top piece, in units."""


def paint(scene: Scene[State]) -> Image:
    view = scene.view
    top = kit.below_cards(len(view.colours), LONE)
    pieces = len(view.lone) + sum(map(len, view.towers))
    field = Box(kit.MARGIN, top, kit.INNER_WIDTH, min(260 + 15 * pieces, 1216 - top))
    canvas = Canvas(scene, int(field.bottom) + 8 + kit.FOOT, _backdrop, field)
    for seat, box in enumerate(kit.card_boxes(len(view.colours), LONE)):
        _lone_pieces(canvas, view, view.colours[seat], _card(canvas, view, seat, box))
    if view.named:
        _towers(canvas, view, field.inset(10).trim(bottom=10))
    else:
        canvas.text("Cap a piece to start a tower", field.at(0.5, 0.45), 34, FROST, align="centre")
    timed = f" · {view.minutes} minutes" if view.minutes else ""
    return canvas.finish(None if scene.outcome else ("Live" if view.live else f"Turn {view.turn}") + timed)


def _card(canvas: Canvas, view: State, seat: int, box: Box) -> Box:
    tick = "✓ " if seat in view.done and not canvas.scene.outcome else ""
    name = None if seat < view.players else "Ghost"
    score = f"{tick}{view.scores[seat]}"
    return kit.player_card(canvas, seat, box, score, colour=view.colours[seat], name=name)


def _lone_pieces(canvas: Canvas, view: State, colour: str, box: Box) -> None:
    picked = canvas.scene.picked
    capping = picked[:1] == ("cap",) or len(picked) >= 3
    for size, slot in zip(SIZES, box.columns(3, 2), strict=True):
        held = piece(colour, size)
        if capping and held in canvas.scene.offered:
            kit.mark(canvas, slot, "can take")
        elif held in (picked[1:] if picked[:1] == ("cap",) else picked[3:]):
            kit.mark(canvas, slot, "selected")
    kit.spares(canvas, box, colour, [view.lone.count(piece(colour, size)) for size in SIZES], 50)


def _towers(canvas: Canvas, view: State, field: Box) -> None:
    cells, unit = _cells(view.towers, field)
    for level in {cell.bottom for cell in cells.values()}:
        canvas.put(_shelf(int(field.width)), (field.left, level - SHELF))
    places = {name: cell.trim(bottom=SHELF) for name, cell in cells.items()}
    kit.mark_places(canvas, places, places, trail="none")
    for name, tower in view.named.items():
        cell = cells[name]
        layers = kit.stack(canvas, cell.trim(bottom=SHELF + 3).inset(2, 0), tower, unit)
        _caption(canvas, name, pips(tower), cell.trim(top=cell.height - SHELF))
        picked = canvas.scene.picked
        if picked[1:2] == (name,):
            chosen = picked[2:3] or canvas.scene.offered
            for word, layer in zip(piece_words(tower), layers, strict=True):
                if word in chosen:
                    kit.mark(canvas, layer.inset(-3, -2), "selected", fill=False)


def _cells(towers: tuple[Tower, ...], field: Box) -> tuple[dict[str, Box], int]:
    """A cell for each number, and the largest unit that fits. Tall towers share the first row."""
    columns = next((count for count, rows in ((6, 2), (7, 4), (9, 4)) if len(towers) <= count * rows), 10)
    numbers = sorted(range(1, len(towers) + 1), key=lambda number: len(towers[number - 1]) < TALL_TOWER)
    numbers = sorted(numbers[:columns]) + sorted(numbers[columns:])
    towers = tuple(towers[number - 1] for number in numbers)
    rows = [towers[start : start + columns] for start in range(0, len(towers), columns)]
    needs = [TOP + STEP * max(1, max(map(len, row)) - 1) for row in rows]
    width, room = field.width // columns, field.height - len(rows) * (SHELF + GAP + 10)
    unit = int(min(120, (width - 8) / 1.2, room / sum(needs))) // 4 * 4
    spare = min(60, (room - unit * sum(needs)) / len(rows))
    heights = [int(unit * need + spare) + SHELF + 10 for need in needs]
    top, cells = field.bottom - sum(heights) - GAP * (len(rows) - 1), []
    for height in heights:
        cells += [Box(field.left + column * width, top, width, height) for column in range(columns)]
        top += height + GAP
    return {str(number): cell for number, cell in zip(numbers, cells, strict=False)}, unit


def _caption(canvas: Canvas, name: str, points: int, box: Box) -> None:
    """The tower's number, and its points where there is room."""
    worth = f"{points} pts" if box.width > 128 else str(points) if box.width > 100 else ""
    left = box.centre[0] - (38 + (kit.text_width(worth, 26, "Medium") + 9 if worth else 0)) / 2
    canvas.put(kit.badge(name, kit.WHITE, kit.INK), (left + 19, box.centre[1] + 1))
    canvas.text(worth, (left + 47, box.centre[1] + 1), 26, FROST, weight="Medium")


@kit.cached
def _shelf(width: int) -> kit.Sprite:
    art, scatter = Art(Box(0, -2, width, SHELF + 20)), Random(1)
    for x in range(20, width - 20, 31):
        tip = (x + 5, SHELF + scatter.randint(4, 16))
        art.polygon([(x, SHELF - 2), (x + 10, SHELF - 2), tip], alpha(ICE.top, 0.7))
    art.box(Box(0, 0, width, SHELF), ICE, 8)
    art.line([(6, 1), (width - 6, 1)], FROST, 3)
    return art.sprite()


def _backdrop(surface: Surface, field: Box) -> None:
    surface.panel(field, NIGHT, ICE.top)
    scatter = Random(3)
    for share in range(1, 16):
        colour = kit.mix(rgb("#3D7BFF"), rgb("#B05CF0"), share / 16)
        x, y = field.at(0.14 + 0.72 * share / 16, 0)
        surface.put(kit.glow(90, colour, 0.16), (x, y + 150 + 36 * math.sin(share / 1.9)))
    for _ in range(50):
        spot = field.inset(16).at(scatter.random(), 0.7 * scatter.random())
        surface.put(kit.orb(scatter.choice((1, 1, 2)), alpha(kit.WHITE, 0.45)), spot)
    foot = field.trim(top=field.height - 190).inset(2)
    art = Art(foot)
    inside = art.box(foot, alpha(NIGHT.bottom, 0), 16)
    for peak in (1, 4, 6, 0, 3, 5, 2, 7):
        x, y = foot.at(peak / 7, 0.55 * scatter.random())
        art.polygon([(x - 170, foot.bottom), (x, y), (x + 170, foot.bottom)], rgb("#2B5880"), clip=inside)
        art.polygon([(x + 30, foot.bottom), (x, y), (x + 170, foot.bottom)], rgb("#20466B"), clip=inside)
    surface.put(art.sprite())
