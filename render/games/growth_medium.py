"""Growth Medium: a glass dish of agar, with wells joined by streaks and a colony in each one held."""

import math
from functools import cache
from random import Random

from PIL.Image import Image

from render import kit
from render.kit import Art, Canvas, Circle, Gradient, Surface, alpha, mix, rgb
from render.scene import Scene
from rules.games.growth_medium.boards import boards
from rules.games.growth_medium.state import CHIPS, COLOURS, State
from rules.games.growth_medium.wording import countdown

AGAR = Gradient(rgb("#2C3D2B"), rgb("#1B2A24"))
WELL, STREAK, GLASS = rgb("#121C19"), rgb("#7F9A78"), rgb("#CFE6EA")
RADIUS = 468
DISH = Circle((kit.WIDTH / 2, kit.below_cards(2) + RADIUS - 2), RADIUS)
SCALE, NUMBERED, UNNUMBERED = 4.68, 64, 46


def paint(scene: Scene[State]) -> Image:
    view, wells = scene.view, _wells(scene.view.board_name)
    canvas = Canvas(scene, DISH.box.bottom + kit.FOOT + 2, _dish, view.board_name)
    kit.player_cards(canvas, [view.total(0), view.total(1)], colours=COLOURS, suffix=f"/{CHIPS}")
    kit.mark_places(canvas, wells, wells, trail="none", last=[places[-1] for places in scene.moves])
    for start, end in dict.fromkeys(places for places in scene.moves if len(places) == 2):
        kit.mark_move(canvas, wells[start], wells[end])
    for at, (name, well) in enumerate(wells.items()):
        _draw_well(canvas, view, at, well)
        _draw_tags(canvas, view, at, name, well)
    return canvas.finish(None if scene.outcome else countdown(view))


def _draw_well(canvas: Canvas, view: State, at: int, well: Circle) -> None:
    circle, chips, (x, y) = view.board.circles[at], view.chips[at], well.centre
    middle = (x, y - 15) if circle.rate else well.centre
    if chips:
        colour = COLOURS[view.holder[at]]
        canvas.put(_colony(colour, 29 + 2 * min(chips // 3, 4)), middle)
        left = middle[0] - (kit.text_width(str(chips), 34, "Bold") + 22) / 2
        canvas.put(kit.glyph(colour, 18, kit.ink(colour)), (left + 9, middle[1]))
        canvas.text(str(chips), (left + 22, middle[1]), 34, kit.ink(colour), weight="Bold")
    elif circle.start and view.phase == "infect":
        canvas.put(kit.orb(22, kit.BLACK, GLASS), middle)
    if circle.rate:
        canvas.text(f"+{circle.rate}/{circle.maximum}", (x, y + 35), 26, align="centre")


def _draw_tags(canvas: Canvas, view: State, at: int, name: str, well: Circle) -> None:
    canvas.put(
        kit.badge(name, GLASS, kit.INK, 20), _clear_spot(view.board_name, name, (-52, -75, -35), well.radius)
    )
    if view.arrived[at]:
        tag = kit.pill(f"✓{view.arrived[at]}", kit.INK, kit.GOLD, kit.GOLD)
    elif view.owed and view.owed[at]:
        tag = kit.pill(f"+{view.owed[at]}?", kit.INK, kit.MINT, kit.MINT)
    else:
        return
    canvas.put(tag, _clear_spot(view.board_name, name, (50, 10, 80), NUMBERED))


@cache
def _clear_spot(board_name: str, name: str, angles: tuple[int, ...], rim: float) -> kit.Point:
    """Just outside `rim`, at the first of the angles that keeps well away from its lines."""
    board, wells = boards()[board_name], _wells(board_name)
    well, joined = wells[name], board.circles[board.index[name]].lines.split()
    lines = [kit.bearing(well.centre, wells[other].centre) for other in joined]
    angle = max(angles, key=lambda angle: min(35, *(abs((angle - line + 180) % 360 - 180) for line in lines)))
    return kit.polar(well.centre, rim + 8, angle)


@cache
def _wells(board_name: str) -> dict[str, Circle]:
    board, (x, y) = boards()[board_name], DISH.centre
    return {
        name: Circle((x + SCALE * each.at[0], y + SCALE * each.at[1]), NUMBERED if each.rate else UNNUMBERED)
        for name, each in zip(board.names, board.circles, strict=True)
    }


@kit.cached
def _colony(colour: str, radius: int) -> kit.Sprite:
    base, art = kit.PALETTE[colour], Art.centred(3 * radius + 20)
    rim = [
        kit.polar((0, 0), radius + 2 * math.sin(math.radians(9 * turn)), turn) for turn in range(0, 360, 4)
    ]
    rim = [(1.14 * x, 0.92 * y) for x, y in rim]
    art.polygon(rim, alpha(base, 0.55), blur=5)
    art.polygon(rim, Gradient(mix(base, kit.WHITE, 0.12), mix(base, kit.INK, 0.2)))
    art.line(rim, kit.tones(colour).edge, 1.5, closed=True)
    return art.sprite()


def _dish(surface: Surface, board_name: str) -> None:
    board, wells, scatter = boards()[board_name], _wells(board_name), Random(5)
    surface.put(kit.orb(RADIUS, mix(GLASS, kit.INK, 0.78), mix(GLASS, kit.INK, 0.3), 3), DISH.centre)
    surface.put(kit.orb(RADIUS - 13, AGAR, mix(GLASS, kit.INK, 0.6)), DISH.centre)
    for start, end in ((-62, -28), (-22, -17), (120, 148)):
        shine = [kit.polar(DISH.centre, RADIUS - 7, turn) for turn in range(start, end)]
        surface.line(shine, alpha(kit.WHITE, 0.6), 4)
    for _ in range(110):
        spot = kit.polar(DISH.centre, (RADIUS - 30) * math.sqrt(scatter.random()), scatter.uniform(0, 360))
        surface.put(kit.orb(scatter.choice((2, 3, 4, 7)), alpha(STREAK, 0.14)), spot)
    for name, circle in zip(board.names, board.circles, strict=True):
        for other in (each for each in circle.lines.split() if each > name):
            surface.line([wells[name].centre, wells[other].centre], STREAK, 7)
    for well in wells.values():
        surface.put(kit.orb(round(well.radius), WELL, STREAK, 3), well.centre)
