"""Lunar Invaders: two moons on a slant, each beside its owner's card."""

from random import Random

from PIL.Image import Image

from render import kit
from render.kit import Art, Box, Canvas, Circle, Gradient, Point, Surface, alpha, rgb
from render.scene import Scene
from rules.games.lunar_invaders.state import (
    COLOURS,
    FACTORIES,
    LINKS,
    NAMES,
    PADS,
    RINGS,
    TOKENS,
    State,
    Unit,
    controls,
    reserve,
    size,
)
from rules.games.lunar_invaders.wording.events import places
from rules.kit.pyramids import SIZES, size_of

RADIUS, ORBIT, SPACE = 298, 218, 66
CENTRES = ((326, 386), (674, 896))
CARDS = (Box(648, kit.HEAD, 324, 186), Box(kit.MARGIN, 1012, 324, 186))
HEIGHT = 1204 + kit.FOOT
GROUND = (Gradient(rgb("#6A5560"), rgb("#3A2F3E")), Gradient(rgb("#525F7E"), rgb("#2B3350")))
DECK, RAIL, SPARK = rgb("#1B1F30"), rgb("#B4BCD6"), rgb("#F2A0E0")
POINTS = [point for centre in CENTRES for point in (centre, *kit.ring(centre, ORBIT, 8))]
SPOTS = {name: Circle(point, SPACE) for name, point in zip(NAMES, POINTS, strict=True)}


def paint(scene: Scene[State]) -> Image:
    view = scene.view
    canvas = Canvas(scene, HEIGHT, _space)
    for seat, box in enumerate(CARDS):
        _card(canvas, kit.player_card(canvas, seat, box, colour=COLOURS[seat]), view, seat)
        for holder, colour in enumerate(COLOURS):
            if controls(view.board, holder, seat):
                canvas.put(_halo(colour), CENTRES[seat])
                canvas.put(kit.disc(colour, 18), kit.polar(CENTRES[seat], SPACE + 18, 292))
    units = {name: unit for name, unit in zip(NAMES, view.board, strict=True) if unit}
    kit.mark_places(canvas, SPOTS, units, trail="path", fill=False)
    for name, unit in units.items():
        _unit(canvas, name, unit)
    waiting = view.announced and not view.retreating and not scene.outcome
    if waiting:
        canvas.on_top(lambda: _announcement(canvas, places(view.announced)))
    canvas.on_top(lambda: _names(canvas))
    return canvas.finish("Announced, not yet done" if waiting else None)


def _card(canvas: Canvas, box: Box, view: State, seat: int) -> None:
    upper, lower = box.rows(2)
    for row, title in ((upper, "Tokens"), (lower, "Bank")):
        canvas.text(title, row.at(0.01, 0.5), 26, kit.MUTED, weight="Medium")
    for place in range(TOKENS[seat]):
        token = _token() if place < view.tokens[seat] else kit.dimmed(_token(), 0.15)
        canvas.put(token, (upper.left + 120 + 40 * place, upper.centre[1]))
    spare = [size_of(held) for held in reserve(view.board, seat)]
    kit.spares(canvas, lower.trim(left=70), COLOURS[seat], [spare.count(each) for each in SIZES], 46)


def _unit(canvas: Canvas, name: str, unit: Unit) -> None:
    x, y = SPOTS[name].centre
    if len(unit) == 1:
        canvas.put(kit.upright(unit[0], 80), (x, y + 32))
        return
    kit.stack(canvas, Box(x - 56, y - 70, 112, 104), unit, 88)
    canvas.put(kit.badge(size(unit), kit.TEXT), _beside(name, 12, 262))


def _announcement(canvas: Canvas, spaces: tuple[str, ...]) -> None:
    """In the tokens' colour, to tell an action that can still be stopped from those that have happened."""
    start, end = SPOTS[spaces[0]].centre, SPOTS[spaces[-1]].centre
    canvas.put(kit.orb(SPACE + 4, None, SPARK, 6), end)
    if start != end:
        canvas.arrow(kit.polar(start, 40, kit.bearing(start, end)), end, SPARK, short=44)


def _names(canvas: Canvas) -> None:
    for name in SPOTS:
        canvas.centre(kit.pill(name, DECK, edge=kit.FAINT, size=30), _beside(name, -16, 272))


def _beside(name: str, degrees: float, distance: float) -> Point:
    """Off the tracks, where arrows run: by a space's outer corner, or between two of a pad's spokes."""
    centre, spot = CENTRES[NAMES.index(name) * len(CENTRES) // len(NAMES)], SPOTS[name].centre
    if spot == centre:
        return kit.polar(centre, distance - 156, 90 - 1.3 * degrees)
    return kit.polar(centre, distance, kit.bearing(centre, spot) + degrees)


@kit.cached
def _halo(colour: str) -> kit.Sprite:
    """Rings a pad in the colour of whoever controls it."""
    art = Art.centred(2 * SPACE + 70)
    art.circle((0, 0), SPACE + 18, alpha(kit.PALETTE[colour], 0.8), outline=16, blur=5)
    art.circle((0, 0), SPACE + 14, kit.PALETTE[colour], outline=8)
    return art.sprite()


@kit.cached
def _token() -> kit.Sprite:
    art = Art.centred(40)
    art.box(Box.around((0, 0), 35, 35), SPARK, 8)
    art.polygon([(4, -14), (-9, 3), (-1, 3), (-4, 14), (9, -3), (1, -3)], kit.INK)
    return art.sprite()


def _space(surface: Surface) -> None:
    scatter, sky = Random(9), Box(20, kit.HEAD, kit.WIDTH - 40, HEIGHT - kit.HEAD - kit.FOOT - 10)
    for _ in range(170):
        star = kit.orb(scatter.choice((1, 1, 2)), alpha(kit.WHITE, scatter.choice((0.3, 0.7))))
        surface.put(star, sky.at(scatter.random(), scatter.random()))
    for moon in range(2):
        art = Art(Circle(CENTRES[moon], RADIUS + 16).box)
        _ground(art, moon, scatter)
        _base(art, moon)
        surface.put(art.sprite())


def _ground(art: Art, moon: int, scatter: Random) -> None:
    centre, tint = CENTRES[moon], kit.PALETTE[COLOURS[moon]]
    art.circle(centre, RADIUS + 2, alpha(tint, 0.5), blur=5)
    ball = art.circle(centre, RADIUS, GROUND[moon])
    for _ in range(26):
        x, y = kit.polar(centre, RADIUS * scatter.uniform(0.1, 0.95) ** 0.5, scatter.uniform(0, 360))
        radius = scatter.randint(7, 24)
        art.circle((x, y + 2), radius, alpha(kit.WHITE, 0.09), outline=2, clip=ball)
        art.circle((x, y), radius, alpha(kit.BLACK, 0.16), clip=ball)
    art.circle(centre, RADIUS, alpha(tint, 0.8), outline=3)


def _base(art: Art, moon: int) -> None:
    for at in (PADS[moon], *RINGS[moon]):
        for other in LINKS[at]:
            if other > at:
                art.line([POINTS[at], POINTS[other]], DECK, 14)
                art.line([POINTS[at], POINTS[other]], RAIL, 5)
    for at in RINGS[moon]:
        if at in FACTORIES[moon]:
            outline = kit.ring(POINTS[at], 76, 4, 45)
        else:
            outline = kit.ring(POINTS[at], 88, 3, kit.bearing(POINTS[at], CENTRES[moon]))
        art.polygon(outline, DECK)
        art.line(outline, RAIL, 3, closed=True)
    art.circle(CENTRES[moon], SPACE, DECK)
    for radius, strength in ((SPACE, 1), (SPACE - 16, 0.3), (SPACE - 32, 0.2)):
        art.circle(CENTRES[moon], radius, alpha(RAIL, strength), outline=3)
