"""The map as it is drawn. Europe and Australia are enlarged, so that their territories have room."""

import math
from functools import cache
from itertools import combinations, pairwise

from render import kit
from render.games.world_war_5.coasts import COASTS
from render.kit import Art, Box, Gradient, Point, Surface, alpha, mix, rgb
from rules.games.world_war_5.world import CONTINENT_OF, CONTINENTS, LINKS_ABROAD

Leg = tuple[Point, ...]

HEIGHT, RADIUS = 880, 42
NAME_SIZE, TAG_SIZE = 33, 27
SHEET = Box(12, 0, 976, HEIGHT)
OCEAN, SEAWAY = Gradient(rgb("#10283F"), rgb("#0B1C30")), rgb("#B7CBE0")
SITES: dict[str, Point] = {
    "alaska": (112, 160),
    "canada": (272, 178),
    "mexico": (182, 322),
    "peru": (222, 488),
    "brazil": (338, 572),
    "chile": (236, 700),
    "sweden": (548, 128),
    "france": (436, 250),
    "greece": (574, 278),
    "mali": (462, 448),
    "egypt": (596, 432),
    "namibia": (544, 618),
    "siberia": (790, 136),
    "india": (706, 350),
    "china": (850, 296),
    "darwin": (786, 548),
    "sydney": (872, 690),
    "perth": (722, 696),
}
_PLATES: dict[str, Point] = {
    "greece": (60, -54),
    "egypt": (-66, -58),
    "alaska": (-40, 68),
    "canada": (108, -24),
    "mexico": (-98, -42),
    "peru": (-52, 58),
    "brazil": (22, 58),
    "sweden": (14, -58),
    "france": (-102, 16),
    "mali": (-15, 76),
    "siberia": (26, -60),
    "india": (29, 60),
    "china": (40, -58),
    "darwin": (-70, -58),
}
"""Where a name lies from its territory, if a link runs through the usual place below."""
_BENDS: dict[tuple[str, str], Leg] = {
    ("alaska", "sweden"): ((215, 50), (430, 50)),
    ("canada", "siberia"): ((400, 20), (680, 14)),
    ("canada", "brazil"): ((268, 330), (284, 450)),
    ("brazil", "greece"): ((362, 380), (478, 350), (512, 296)),
    ("chile", "perth"): ((380, 790), (600, 780)),
    ("sweden", "darwin"): ((760, 230), (790, 380)),
    ("namibia", "india"): ((640, 492),),
    ("china", "sydney"): ((866, 480),),
}
_PACIFIC: dict[tuple[str, str], tuple[Point, Point]] = {
    ("alaska", "siberia"): ((124, 28), (930, 130)),
    ("alaska", "darwin"): ((66, 72), (930, 510)),
    ("mexico", "sydney"): ((72, 420), (930, 590)),
    ("peru", "china"): ((64, 540), (942, 400)),
    ("chile", "sydney"): ((72, 740), (938, 810)),
}
"""Where a link that goes round the back of the world has its tags, in the west and in the east."""
_TAG_BENDS: dict[Point, Leg] = {(124, 28): ((136, 80),), (938, 810): ((956, 720),)}


def _rounded(points: Leg, rounds: int = 4) -> Leg:
    for _ in range(rounds):
        cuts = (kit.between(a, b, share) for a, b in pairwise(points) for share in (0.25, 0.75))
        points = (points[0], *cuts, points[-1])
    return points


@cache
def route(start: str, end: str) -> tuple[Leg, ...]:
    """A link from one territory to another: one leg, or two if it crosses the Pacific."""
    if (end, start) in LINKS_ABROAD:
        return tuple(leg[::-1] for leg in reversed(route(end, start)))
    if (start, end) in _PACIFIC:
        west, east = _PACIFIC[start, end]
        legs = [
            (SITES[start], *_TAG_BENDS.get(west, ()), west),
            (east, *_TAG_BENDS.get(east, ()), SITES[end]),
        ]
    else:
        legs = [(SITES[start], *_BENDS.get((start, end), ()), SITES[end])]
    return tuple(_rounded(leg) for leg in legs)


def plate(land: str) -> Box:
    """Where a territory's name goes."""
    return Box.around(SITES[land], *_plate_size(land)).moved(*_PLATES.get(land, (0, RADIUS + 18)))


def _plate_size(land: str, lettering: int = NAME_SIZE) -> Point:
    return kit.text_width(land.title(), lettering) + 12, 36


def _is_uncovered(point: Point) -> bool:
    """True where no territory or tag lies over a link."""
    tags = (Box.around(tag, 100, 44) for pair in _PACIFIC.values() for tag in pair)
    clear = all(math.dist(point, site) > RADIUS + 2 for site in SITES.values())
    return clear and not any(tag.contains(Box(*point, 0, 0)) for tag in tags)


@kit.cached
def lit_leg(leg: Leg, colour: kit.Colour) -> kit.Sprite:
    """An arrow along a link, which stops short of what is at its ends."""
    fine = (kit.between(a, b, share / 4) for a, b in pairwise(leg) for share in range(4))
    path = list(filter(_is_uncovered, fine))
    tip, heading = path[-1], kit.bearing(path[-4], path[-1])
    head = [(tip[0] + x, tip[1] + y) for x, y in kit.rotated([(0, 0), (13, 24), (-13, 24)], heading)]
    shaft = [path[0], *(point for point in path if math.dist(point, tip) > 16)]
    art = Art(Box.holding(path).inset(-20))
    art.line(shaft, kit.INK, 11)
    art.line(head, kit.INK, 4, closed=True)
    art.line(shaft, colour, 7)
    art.polygon(head, colour)
    return art.sprite()


def draw(surface: Surface, top: int) -> None:
    surface.put(_sheet(), (0, top))
    for (western, eastern), tags in _PACIFIC.items():
        for land, (x, y) in zip((eastern, western), tags, strict=True):
            surface.put(nameplate(land, tag=True), (x, y + top))


@kit.cached
def _sheet() -> kit.Sprite:
    art = Art(SHEET)
    _draw_geography(art)
    for continent in CONTINENTS.values():
        for a, b in combinations(continent.territories, 2):
            art.line([SITES[a], SITES[b]], _bright(a), 6)
    for link in LINKS_ABROAD:
        for leg in route(*link):
            art.line(leg, alpha(OCEAN.bottom, 0.85), 9)
            art.line(leg, SEAWAY, 3.5)
    for land, (x, y) in SITES.items():
        art.circle((x, y), RADIUS, mix(_bright(land), kit.INK, 0.88))
        art.circle((x, y), RADIUS, _bright(land), outline=3)
        art.glyph(CONTINENTS[CONTINENT_OF[land]].colour, (x, y), 26, alpha(_bright(land), 0.3))
    art.box(SHEET, kit.LINE, 18, outline=2)
    return art.sprite()


def _bright(land: str) -> kit.Colour:
    return mix(kit.PALETTE[CONTINENTS[CONTINENT_OF[land]].colour], kit.WHITE, 0.25)


def _draw_geography(art: Art) -> None:
    sea = art.box(SHEET, OCEAN, 18)
    for width in (250, 560, 860, 1160):
        art.ellipse(Box.around(SHEET.centre, width, 1.25 * HEIGHT), alpha(SEAWAY, 0.06), outline=2, clip=sea)
    for band in SHEET.rows(7)[1:]:
        art.line([band.at(0, 0), band.at(1, 0)], alpha(SEAWAY, 0.06), 2, clip=sea)
    for word, outlines in COASTS.items():
        hue = kit.PALETTE[CONTINENTS[word].colour]
        for outline in outlines:
            coast = _rounded((*outline, outline[0]), 1)
            art.line(coast, alpha(SEAWAY, 0.07), 14)
            art.polygon(coast, Gradient(mix(hue, OCEAN.top, 0.6), mix(hue, OCEAN.bottom, 0.7)))
            art.line(coast, mix(hue, OCEAN.top, 0.35), 1.5)


@kit.cached
def nameplate(land: str, *, tag: bool = False) -> kit.Sprite:
    lettering = TAG_SIZE if tag else NAME_SIZE
    box = Box.around((0, 0), *_plate_size(land, lettering))
    art = Art(box)
    art.box(box, alpha(kit.INK, 1 if tag else 0.8), 9)
    if tag:
        art.box(box, SEAWAY, 9, outline=2)
    art.text(land.title(), (0, 0), lettering, _bright(land) if tag else kit.TEXT, weight="SemiBold")
    return art.sprite()
