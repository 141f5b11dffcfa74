"""A tower from the south, with each level's lean."""

from collections.abc import Sequence

from render import kit
from render.kit import Box, Canvas, Gradient, rgb
from render.kit.pyramids import TALL
from rules.games.verticality.state import Tower
from rules.games.verticality.statics import BASE, CARD, Floor, failing, levels
from rules.games.verticality.wording import percent
from rules.kit.pyramids import LARGE, piece

PAPER = Gradient(kit.WHITE, rgb("#B9BCCB"))
DANGER = rgb("#FF6B7A")
STEEP = 0.7
"""The lean from which a level is shown in red."""
_WIDEST, _NARROW = 340, 260
"""A column under `_NARROW` has no room for a lean beside each floor, so it gives the worst one on top."""
_UNITS = (72, 60, 50, 42, 34, 26, 20, 14)
_THICKNESS, _GAUGE = 4, 68


def draw_side(canvas: Canvas, box: Box, tower: Tower, colour: str, tallest: Sequence[Floor]) -> None:
    """Towers side by side share the scale that fits the `tallest`."""
    box = box.inset(max(0, box.width - _WIDEST) / 2, 0)
    gauged = box.width >= _NARROW
    room = box.trim(left=8, right=_GAUGE) if gauged else box.trim(left=8, right=14, top=36)
    xs = [x for floor in tower.floors for x, _ in floor.tips] or [0]
    unit = next((unit for unit in _UNITS if _fits(room, tallest, unit)), _UNITS[-1])
    scale, axis = unit / BASE[LARGE], (min(xs) + max(xs)) / 2

    def across(x: float, half: float) -> float:
        return min(max(room.centre[0] + (x - axis) * scale, box.left + half + 2), room.right - half + 10)

    ground, labelled = box.bottom, box.bottom + 26
    leans = [level.lean for level in levels(tower.floors)]
    tipped = failing(tower.floors)
    for number, floor in enumerate(tower.floors):
        sprite = kit.upright(piece(colour, floor.size), unit, marked=unit >= 42)
        for x, _ in sorted(floor.tips, key=lambda tip: -tip[1]):
            canvas.put(kit.dimmed(sprite, 0.45) if tower.fallen else sprite, (across(x, unit / 2), ground))
        rise = _rise(floor, unit)
        ground -= rise
        if floor.card:
            width = round(CARD[0] * scale)
            card = Box(across(floor.card[0], width / 2) - width / 2, ground, width, _THICKNESS)
            paper = kit.FAINT if tower.fallen else PAPER
            canvas.panel(card, DANGER if number + 1 == tipped else paper, None, radius=1)
            if gauged and labelled - (level := ground + rise / 2) >= 24:
                text, labelled = percent(leans[number]) if leans[number] < 1 else "✗", level
                canvas.text(text, (box.right - 6, level), 26, _tone(leans[number]), align="right")
    overhead = room.centre[0], max(ground - 30, box.top + 20)
    if tower.fallen:
        canvas.put(kit.pill("fallen", kit.INK, DANGER, DANGER), overhead)
    elif leans and not gauged:
        canvas.text(f"lean {percent(max(leans))}", overhead, 26, _tone(max(leans)), align="centre")


def _tone(lean: float) -> kit.Colour:
    return DANGER if lean >= STEEP else kit.TEXT


def _rise(floor: Floor, unit: int) -> float:
    return TALL * unit * BASE[floor.size] / BASE[LARGE] + min(_THICKNESS, unit / 12)


def _fits(room: Box, floors: Sequence[Floor], unit: int) -> bool:
    wide = CARD[0] * unit / BASE[LARGE]
    return wide <= room.width + 14 and sum(_rise(floor, unit) for floor in floors) <= room.height
