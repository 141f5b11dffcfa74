"""Marks on places: gold for what just happened, mint for what the viewer can do."""

import math
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Literal

from render.kit.art import Art
from render.kit.canvas import Canvas, Surface
from render.kit.geometry import Box, Circle, bearing, polar
from render.kit.shapes import badge
from render.kit.sprite import Sprite, cached
from render.kit.theme import GOLD, MINT, Gradient, alpha, mix, rgb
from rules.step import Step

Place = Box | Circle
Mark = Literal["selected", "can go", "can take", "left", "arrived"]
Trail = Literal["arrow", "path", "badges", "none"]

_MINT_FILL = Gradient(rgb("#16363C"), rgb("#1A4748"))
_GOLD_FILL = Gradient(rgb("#4A3524"), rgb("#6A4A26"))
_RIMS = {"selected": (MINT, 4), "arrived": (GOLD, 3), "left": (mix(GOLD, _GOLD_FILL.top, 0.45), 2)}
_RADIUS = 10


def mark_places(
    canvas: Canvas,
    places: Mapping[str, Place],
    occupied: Collection[str] = (),
    *,
    trail: Trail = "arrow",
    fill: bool = True,
    last: Sequence[str] | None = None,
    moves: Sequence[Sequence[str]] | None = None,
) -> None:
    """Marks the scene's moves, picked words and offered words. Call it before drawing the pieces.

    An offered place gets brackets if it is `occupied`, else a dot. `moves` stands in for the scene's moves,
    and so does `last`, as a single move. Without `fill`, marks are outlines, which can go over art that is
    already drawn.
    """
    scene = canvas.scene
    if moves is None:
        moves = scene.moves if last is None else [last]
    paths = [tuple(word for word in move if word in places) for move in moves]
    travelled = [path for path in paths if _has_trail(path, trail)]
    kinds: dict[str, Mark] = {}
    for path in paths:
        for index, word in enumerate(path):
            kinds[word] = "left" if index == 0 and path in travelled else "arrived"
    for word, kind in kinds.items():
        mark(canvas, places[word], kind, fill=fill)
    canvas.on_top(partial(_draw_trails, canvas, places, occupied, travelled, trail))
    for word, place in places.items():
        if word in scene.picked:
            mark(canvas, place, "selected", fill=fill)
        if word in scene.offered and word in occupied:
            mark(canvas, place, "can take", fill=fill)
        elif word in scene.offered:
            canvas.on_top(partial(mark, canvas, place, "can go"))


def mark(surface: Surface, place: Place, kind: Mark, *, fill: bool = True) -> None:
    box = _box(place)
    sprite = _sprite(kind, round(box.width), round(box.height), isinstance(place, Circle), fill)
    surface.put(sprite, box.at(0, 0))


def _box(place: Place) -> Box:
    return place.box if isinstance(place, Circle) else place


def mark_move(surface: Surface, start: Place, end: Place, *, vacated: bool = False) -> None:
    """An arrow that keeps clear of the piece at its end and, unless that is `vacated`, at its start."""
    tail = start.centre
    if not vacated:
        tail = polar(tail, _reach(start, end), bearing(tail, end.centre))
    if start != end:
        surface.arrow(tail, end.centre, short=_reach(end, start))


def _has_trail(path: Step, trail: Trail) -> bool:
    return trail != "none" and (len(path) == 2 or (len(path) > 2 and trail != "arrow"))


def _draw_trails(
    surface: Surface, places: Mapping[str, Place], occupied: Collection[str], paths: list[Step], trail: Trail
) -> None:
    """Every move gets arrows. Only the newest gets numbered badges, since two runs of numbers would mix."""
    legs = [leg for path in paths for leg in pairwise(path if trail == "path" else path[:2])]
    for start, end in dict.fromkeys(legs):
        mark_move(surface, places[start], places[end], vacated=start not in occupied)
    if trail == "badges":
        newest = next((path for path in reversed(paths) if len(path) > 2), ())
        for number, word in enumerate(newest[2:], 1):
            surface.put(badge(number), _box(places[word]).moved(24, 24).at(0, 0))


def _reach(place: Place, towards: Place) -> float:
    """How far from its centre a place's piece may extend, in the direction of another place."""
    if isinstance(place, Circle):
        return 0.75 * place.radius
    across, down = (abs(a - b) for a, b in zip(place.centre, towards.centre, strict=True))
    share = max(across / place.width, down / place.height)
    return 0.34 * math.hypot(across, down) / share if share else 0


@cached
def _sprite(kind: Mark, width: int, height: int, circular: bool, fill: bool) -> Sprite:
    box = Box(0, 0, width, height)
    art, radius = Art(box), width / 2 if circular else _RADIUS
    if kind == "can go":
        halo = min(19, width / 2, height / 2)
        art.circle(box.centre, halo, alpha(MINT, 0.16))
        art.circle(box.centre, halo, alpha(MINT, 0.45), outline=1.5)
        art.circle(box.centre, 0.53 * halo, MINT)
        return art.sprite()
    if fill:
        art.box(box, _GOLD_FILL if kind in ("left", "arrived") else _MINT_FILL, radius)
    if kind == "can take":
        _draw_brackets(art, box, circular)
    else:
        colour, outline = _RIMS[kind]
        art.box(box, colour, radius, outline=outline)
    return art.sprite()


def _draw_brackets(art: Art, box: Box, circular: bool) -> None:
    if circular:
        for corner in range(45, 360, 90):
            art.line([polar(box.centre, box.width / 2 - 4, corner + t) for t in range(-24, 25, 4)], MINT, 6)
        return
    arm = min(20, box.width / 5, box.height / 5)
    for across in (0, 1):
        for down in (0, 1):
            x, y = box.inset(6).at(across, down)
            art.line([(x + arm * (1 - 2 * across), y), (x, y), (x, y + arm * (1 - 2 * down))], MINT, 6)
