"""Pyramid-Sham-Bo: everyone's chips, above a spotlit ring where the throws are shown."""

from PIL.Image import Image

from render import kit
from render.kit import Art, Box, Canvas, Gradient, Surface, alpha, rgb
from render.scene import Scene
from rules.games.pyramid_sham_bo.state import BEATS, HIDDEN, Duel, State
from rules.kit.prose import count
from rules.kit.pyramids import SEAT_COLOURS

VELVET, ROPE, PALE = Gradient(rgb("#22122E"), rgb("#47193F")), rgb("#B0527F"), rgb("#F3CFE4")
MAT = Gradient(rgb("#3A2350"), rgb("#1C1430"))
TRAY, RING, RADIUS = 62, 400, 100
SIDES = (0.2, 0.8)


def paint(scene: Scene[State]) -> Image:
    view, players = scene.view, len(scene.names)
    ring = Box(kit.MARGIN, kit.below_cards(players, TRAY), kit.INNER_WIDTH, RING)
    canvas = Canvas(scene, int(ring.bottom) + 8 + kit.FOOT, _ring, ring)
    scores = [None if seat in view.out else score for seat, score in enumerate(view.scores)]
    trays = kit.player_cards(
        canvas, scores, holdings=TRAY, colours=SEAT_COLOURS, suffix=("pip", "pips"), out=view.out
    )
    slots: dict[str, Box] = {}
    for box, hand in zip(trays, view.hands, strict=True):
        slots |= {piece: slot.inset(-3) for piece, slot in kit.tray(canvas, box, hand)}
    kit.mark_places(canvas, slots, slots, trail="none", fill=False)

    if duel := view.duel or view.last:
        for side in (0, 1):
            _duellist(canvas, ring, duel, side)
    heading, detail = _headline(view)
    canvas.text(heading, ring.at(0.5, 0.34), 56, weight="Bold", align="centre")
    canvas.text(detail, ring.at(0.5, 0.48), 28, PALE, align="centre")
    if view.duel and view.last:
        _last_throw(canvas, ring, view.duel, view.last)
    elif not duel:
        for share, throw in zip((0.3, 0.5, 0.7), BEATS, strict=True):
            canvas.put(_emblem(throw, 130), ring.at(share, 0.73))
    return canvas.finish(None if scene.outcome else "Showdown" if view.showdown else f"{len(view.left)} left")


def _headline(view: State) -> tuple[str, str]:
    if view.duel:
        ties = f" after {count(view.duel.ties, 'tie')}" if view.duel.ties else ""
        return count(view.fee(view.duel), "pip"), f"at stake{ties}"
    if not view.last:
        return "Who is first?", "Challenge any player"
    first, second = view.last.throws
    owing = f"{count(abs(view.debts[0].owed), 'pip')} to settle" if view.debts else ""
    return "beats" if BEATS[first] == second else "loses to", owing


def _duellist(canvas: Canvas, ring: Box, duel: Duel, side: int) -> None:
    seat, throw, (x, y) = duel.seats[side], duel.throws[side], ring.at(SIDES[side], 0.38)
    won = BEATS.get(throw) == duel.throws[1 - side]
    canvas.put(kit.orb(RADIUS, MAT, kit.GOLD if won else ROPE, 5), (x, y))
    if throw in BEATS:
        canvas.put(_emblem(throw, 160), (x, y))
    else:
        canvas.text("✓" if throw else "?", (x, y), 96, PALE if throw else kit.FAINT, align="centre")
    canvas.put(kit.disc(SEAT_COLOURS[seat], 26), kit.polar((x, y), RADIUS, 45 if side else 315))
    canvas.text(canvas.scene.names[seat], (x, y + RADIUS + 42), 34, align="centre", width=300)
    status = {"": "choosing", HIDDEN: "ready"}.get(throw, throw)
    canvas.text(status, (x, y + RADIUS + 84), 28, kit.GOLD if won else PALE, align="centre")


def _last_throw(canvas: Canvas, ring: Box, duel: Duel, last: Duel) -> None:
    if set(last.seats) == set(duel.seats):
        canvas.text("Last throw", ring.at(0.5, 0.66), 26, kit.MUTED, weight="Medium", align="centre")
        for seat, share in zip(duel.seats, (0.45, 0.55), strict=True):
            canvas.put(_emblem(last.throws[last.seats.index(seat)], 84), ring.at(share, 0.82))


@kit.cached
def _emblem(throw: str, size: int) -> kit.Sprite:
    art = Art.centred(size)
    {"rock": _rock, "paper": _paper, "scissors": _scissors}[throw](art, size / 100)
    return art.sprite()


def _scaled(scale: float, *points: tuple[int, int]) -> list[kit.Point]:
    return [(x * scale, y * scale) for x, y in points]


def _rock(art: Art, scale: float) -> None:
    outline = _scaled(scale, (-42, 12), (-32, -20), (-6, -36), (26, -28), (43, 2), (33, 29), (-22, 33))
    art.polygon(outline, Gradient(rgb("#A9A6B8"), rgb("#6B6880")))
    art.polygon(_scaled(scale, (-32, -20), (-6, -36), (26, -28), (12, -6), (-16, -3)), rgb("#D3D0DE"))
    art.polygon(_scaled(scale, (26, -28), (43, 2), (33, 29), (8, 31), (12, -6)), rgb("#5A576F"))
    art.line(outline, rgb("#E6E3EE"), 1.2 * scale, closed=True)


def _paper(art: Art, scale: float) -> None:
    sheet = _scaled(scale, (-29, -39), (12, -39), (29, -22), (29, 39), (-29, 39))
    art.polygon(kit.rotated(sheet, 8), Gradient(kit.WHITE, rgb("#DDD8CB")))
    art.polygon(kit.rotated(_scaled(scale, (12, -39), (12, -22), (29, -22)), 8), rgb("#B5AF9F"))
    for y in (-10, 2, 14, 26):
        art.line(kit.rotated(_scaled(scale, (-19, y), (19, y)), 8), rgb("#8FA3C8"), 2.5 * scale)


def _scissors(art: Art, scale: float) -> None:
    for way, steel in ((1, rgb("#AEB8CC")), (-1, rgb("#EDF1F8"))):
        art.polygon(_scaled(scale, (26 * way, -44), (9 * way, 4), (-13 * way, 20), (-5 * way, -4)), steel)
        art.circle((-19 * way * scale, 28 * scale), 15 * scale, rgb("#FF6F91"), outline=6 * scale)
    art.circle((0, 0), 3 * scale, kit.INK)


def _ring(surface: Surface, ring: Box) -> None:
    surface.panel(ring, VELVET, ROPE, outline=2)
    for share in SIDES:
        beam = [ring.at(share + way * 0.03, 0.01) for way in (1, -1)]
        beam += [ring.at(share + way * 0.18, 0.98) for way in (-1, 1)]
        art = Art(Box.holding(beam))
        art.polygon(beam, Gradient(alpha(PALE, 0.22), alpha(PALE, 0.01)))
        surface.put(art.sprite())
    for bulb in range(1, 24):
        surface.put(kit.glow(12, PALE, 0.4), ring.at(bulb / 24, 0.045))
        surface.put(kit.orb(4, PALE), ring.at(bulb / 24, 0.045))
