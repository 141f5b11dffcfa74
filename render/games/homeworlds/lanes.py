"""The lanes between connected rows: through a hub between neighbours, and round the side past others."""

from itertools import combinations

from render import kit
from render.games.homeworlds.chart import SPAN, Row
from render.games.homeworlds.space import draw_capsule
from render.kit import Art, Box, Canvas, Point, alpha, rgb
from rules.games.homeworlds.state import connected

LANE = rgb("#A9C8FF")
_SECTOR, _SECTOR_EDGE = rgb("#19213C"), rgb("#34436F")
_TITLE = 18
"""How far a system's name rises above it."""


def draw_lanes(canvas: Canvas, rows: list[Row], *, with_homes: bool) -> None:
    """Homes that share a row differ in their connections, so theirs are written on them instead."""
    for row in rows:
        if sum(map(len, row.lines)) > 1 and not row.homes:
            draw_capsule(canvas, _outline(row), _SECTOR, _SECTOR_EDGE, 2)
    linked = [(at, row) for at, row in enumerate(rows) if with_homes or not row.homes]
    bypasses = []
    for (i, upper), (j, lower) in combinations(linked, 2):
        if connected(upper.stars, lower.stars) and j == i + 1:
            _draw_hub(canvas, upper, lower)
        elif connected(upper.stars, lower.stars):
            bypasses.append((j - i, upper, lower))
    for number, (_, upper, lower) in enumerate(sorted(bypasses, key=lambda each: each[0])):
        _draw_bypass(canvas, _outline(upper), _outline(lower), *divmod(number, 2))


def _outline(row: Row) -> Box:
    return row.box.inset(-8) if sum(map(len, row.lines)) > 1 else row.box


def _draw_hub(canvas: Canvas, upper: Row, lower: Row) -> None:
    starts = [box.at(0.5, 1) for _, box in upper.lines[-1]]
    ends = [box.moved(0, -_TITLE).at(0.5, 0) for _, box in lower.lines[0]]
    share = 0 if len(starts) == 1 else 1 if len(ends) == 1 else 0.5
    hub = (kit.WIDTH // 2, round(starts[0][1] + share * (ends[0][1] - starts[0][1])))
    for x, y in starts + ends:
        canvas.put(_curve(round(x - hub[0]), round(y - hub[1])), hub)


def _draw_bypass(canvas: Canvas, upper: Box, lower: Box, lane: int, side: int) -> None:
    x = kit.WIDTH / 2 + (SPAN / 2 + 24 + 13 * lane) * (1 if side else -1)
    (x1, y1), (x2, y2) = upper.at(side, 0.62 - 0.14 * lane), lower.at(side, 0.38 + 0.14 * lane)
    for a, b in (((x1, y1), (x, y1)), ((x, y1), (x, y2)), ((x, y2), (x2, y2))):
        canvas.image.paste(LANE[:3], _bar(a, b))
    for point in ((x1, y1), (x2, y2)):
        canvas.put(kit.orb(6, LANE), point)


def _bar(a: Point, b: Point) -> tuple[int, int, int, int]:
    box = Box.holding([a, b])
    return round(box.left) - 1, round(box.top) - 1, round(box.right) + 2, round(box.bottom) + 2


@kit.cached
def _curve(across: int, down: int) -> kit.Sprite:
    shares = [step / 24 for step in range(25)]
    path = [(across * t * t * (3 - 2 * t), down * t * (2.4 - 4.2 * t + 2.8 * t * t)) for t in shares]
    art = Art(Box.holding(path).inset(-8))
    art.line(path, alpha(LANE, 0.16), 8)
    art.line(path, LANE, 3)
    for end in (path[0], path[-1]):
        art.circle(end, 6, LANE)
    return art.sprite()
