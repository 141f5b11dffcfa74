"""The picture: cards, the star map and the bank, on a field of stars."""

from PIL import Image

from render import kit
from render.games.homeworlds import chart
from render.games.homeworlds.lanes import draw_lanes
from render.games.homeworlds.pieces import draw_ship, draw_star
from render.games.homeworlds.space import SPACE, deep_space, draw_capsule
from render.kit import Box, Canvas, rgb
from render.scene import Scene
from rules.games.homeworlds.state import COLOURS, HOMES, JUNIOR, LEFT_HAND_TARGET, State, System
from rules.games.homeworlds.turns import on_red_alert
from rules.games.homeworlds.wording.terms import POWERS, actions_left, sizes_in_reach
from rules.kit.pyramids import Piece, size_of

HEIGHTS = (900, 1100, 1300)
RIM, HOME_RIM = rgb("#4B5884"), rgb("#93A4D4")
ALARM = rgb("#FF5468")
_BANK = kit.bank_height(len(COLOURS))
_BELOW_THE_MAP = _BANK + kit.FOOT + 32
_FROM_THE_BANK = {
    ("homeworld", 1),
    ("homeworld", 2),
    ("homeworld", 3),
    ("build", 1),
    ("trade", 2),
    ("discover", 3),
}
"""A verb, and the place in its step of a word that is a piece in the bank."""


def paint(scene: Scene[State]) -> Image.Image:
    view, seat = scene.view, scene.near
    rows, top = chart.rows_of(view, seat), kit.below_cards(view.players) + 14
    needs = ((scale, chart.height_needed(rows, scale)) for scale in chart.scales(view.players))
    fits = ((scale, each) for scale, need in needs for each in HEIGHTS if top + need + _BELOW_THE_MAP <= each)
    scale, height = next(fits, (chart.Scale(chart.UNITS[-1]), HEIGHTS[-1]))
    canvas = Canvas(scene, height, deep_space)
    _draw_cards(canvas, seat)
    placed = chart.laid_out(rows, scale, Box(0, top, kit.WIDTH, height - top - _BELOW_THE_MAP))
    draw_lanes(canvas, placed, with_homes=view.players == 2)
    capsules = [each for row in placed for line in row.lines for each in line]
    _draw_flights(canvas, {system.name: box for system, box in capsules})
    for system, box in capsules:
        _draw_system(canvas, system, box, scale, seat)
    for system, box in capsules:
        _draw_title(canvas, system, box)
    _draw_bank(canvas, Box(kit.MARGIN, height - kit.FOOT - _BANK, kit.INNER_WIDTH, _BANK))
    return canvas.finish(None if view.fresh or scene.outcome else f"Turn {scene.turn} · {actions_left(view)}")


def _draw_cards(canvas: Canvas, viewer: int) -> None:
    view: State = canvas.scene.view
    for seat, box in enumerate(kit.card_boxes(view.players)):
        note = view.roles[seat] if view.roles else ""
        if view.goal == LEFT_HAND_TARGET and seat not in view.out and not view.result:
            note = f"hunts {view.rivals(seat)[0] + 1}"
        if view.players == 2:
            note = "ships ▲" if seat == viewer else "ships ▼"
        kit.player_card(canvas, seat, box, note or None, out=seat in view.out)


def _draw_system(canvas: Canvas, system: System, box: Box, scale: chart.Scale, viewer: int) -> None:
    scene = canvas.scene
    if system.name in scene.picked or system.name in scene.offered:
        edge, outline = kit.MINT, 5 if system.name in scene.picked else 3
    elif system.name in scene.recent_places:
        edge, outline = kit.GOLD, 3
    else:
        edge, outline = (HOME_RIM, 3) if system.name in HOMES else (RIM, 2)
    draw_capsule(canvas, box, SPACE, edge, outline)
    if not system.stars:
        settled = HOMES.index(system.name) < len(scene.view.systems)
        canvas.text(
            "fallen" if settled else "not settled yet", box.at(0.5, 0.55), 28, kit.FAINT, align="centre"
        )
        return
    _draw_contents(canvas, system, box, scale, viewer)


def _draw_contents(canvas: Canvas, system: System, box: Box, scale: chart.Scale, viewer: int) -> None:
    """Others' ships, the stars, then the viewer's ships. In two tiers, the stars are above them all."""
    unit, tier = scale.unit, scale.tier(system)
    stars = chart.stars_width(system, unit)
    width = chart.ships_width(system, unit) + (0 if tier else stars)
    squeeze = min(1.0, (box.width - 30) / max(width, 1))
    x, level = box.centre[0] - squeeze * width / 2, box.centre[1] + 6 + 0.54 * tier
    for seat, fleet in enumerate(system.fleets):
        if seat != viewer and fleet:
            x = _draw_fleet(canvas, system, seat, (x, level), unit, squeeze, own=False)
    if tier:
        _draw_stars(canvas, system, Box.around((box.centre[0], level - tier), stars, 0), unit)
    else:
        _draw_stars(canvas, system, Box(x, level, squeeze * stars, 0), unit)
        x += squeeze * stars
    if system.fleets[viewer]:
        _draw_fleet(canvas, system, viewer, (x, level), unit, squeeze, own=True)


def _draw_stars(canvas: Canvas, system: System, strip: Box, unit: int) -> None:
    for star, slot in zip(sorted(system.stars, key=size_of), strip.columns(len(system.stars)), strict=True):
        draw_star(canvas, star, slot, unit)


def _draw_fleet(
    canvas: Canvas, system: System, seat: int, start: kit.Point, unit: int, squeeze: float, *, own: bool
) -> float:
    """Ships point away from their owner, with the largest next to the star. Returns where they end."""
    x, level = start
    if len(system.fleets) > 2:
        fill, ink = (kit.TEXT, kit.INK) if own else (kit.LINE, kit.TEXT)
        canvas.put(kit.badge(seat + 1, fill, ink, 17), (x + squeeze * chart.BADGE / 2, level))
        x += squeeze * chart.BADGE
    for ship in sorted(system.fleets[seat], key=size_of, reverse=own):
        pitch = squeeze * chart.ship_pitch(ship, unit)
        covered = draw_ship(canvas, ship, (x + pitch / 2, level), unit, upwards=own)
        if _is_picked(canvas.scene, system, seat, ship):
            kit.mark(canvas, covered.inset(-3), "selected", fill=False)
        x += pitch
    return x


def _is_picked(scene: Scene[State], system: System, seat: int, ship: Piece) -> bool:
    if scene.picked[1:2] != (ship,) or scene.picked[0] in ("build", "homeworld"):
        return False
    where = scene.picked[3:4] if scene.picked[0] == "trade" else scene.picked[2:3]
    here = system.name in (where or scene.offered) or (not where and scene.picked[0] == "trade")
    return here and (seat == scene.view.up) != (scene.picked[0] == "attack")


def _draw_title(canvas: Canvas, system: System, box: Box) -> None:
    scene, title, edge = canvas.scene, system.name.capitalize(), RIM
    alarm = "overpopulated" if system.overpopulated() else ""
    if system.name in HOMES:
        seat = HOMES.index(system.name)
        title, edge = f"{kit.fit(scene.names[seat], box.width - 240, 26)} · {title}", HOME_RIM
        if seat == JUNIOR and on_red_alert(scene.view):
            alarm = "RED ALERT"
        if system.stars and scene.view.players > 2:
            title = f"{seat + 1} · {system.name.capitalize()} → {'/'.join(sizes_in_reach(system))}"
    if alarm:
        wide = kit.text_width(f"{title} · {alarm}", 26) < box.width - 24
        title, edge = f"{title} · {alarm}" if wide else f"{title} !", ALARM
    fill = kit.mix(kit.CARD, ALARM, 0.45) if alarm else kit.CARD_FILL
    canvas.put(kit.pill(kit.fit(title, box.width - 16, 26), fill, kit.TEXT, edge), box.at(0.5, 0))


def _draw_flights(canvas: Canvas, boxes: dict[str, Box]) -> None:
    """For each flight, an arrow from rim to rim, beside the names and behind any system on the way."""
    for places in dict.fromkeys(canvas.scene.moves):
        if len(places) != 2 or not all(place in boxes for place in places):
            continue
        start, end = (boxes[place] for place in places)
        level = (0.5, 0.5) if start.top == end.top else (0.9, 0) if start.top < end.top else (0.1, 1)
        x1, x2 = (box.centre[0] + min(box.width / 2 - 28, 230) for box in (start, end))
        if start.top == end.top:
            x1, x2 = start.centre[0], end.left if start.left < end.left else end.right
        canvas.arrow((x1, start.at(0, level[0])[1]), (x2, end.at(0, level[1])[1]), width=10)


def _draw_bank(canvas: Canvas, box: Box) -> None:
    scene = canvas.scene
    slots = kit.bank(canvas, box, scene.view.bank(), list(COLOURS.values()))
    for colour, power in POWERS.items():
        label = kit.pill(power, kit.PALETTE[COLOURS[colour]], kit.ink(COLOURS[colour]))
        canvas.put(label, (slots[f"{colour}3"].right + 4 - label.body.right, box.top))
    verb = scene.picked[0] if scene.picked else ""
    for piece, slot in slots.items():
        if any((verb, at) in _FROM_THE_BANK for at, word in enumerate(scene.picked) if word == piece):
            kit.mark(canvas, slot.inset(0, -3), "selected", fill=False)
        elif piece in scene.offered and (verb, len(scene.picked)) in _FROM_THE_BANK:
            canvas.panel(slot.inset(0, -3), None, kit.MINT, radius=10, outline=2)
