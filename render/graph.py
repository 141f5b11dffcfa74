"""A line graph, such as a rating over time or each player's chances through a game."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from render import kit
from render.kit import Box, Point

_COLOURS = ("cyan", "orange", "purple", "green", "red", "white", "yellow", "blue")
_PLOT_HEIGHT = 460
_LEGEND_ROW = 48
_TEXT_SIZE = 30
_MOST_POINTS = 400


@dataclass(frozen=True)
class Series:
    name: str
    points: Sequence[Point]
    """(x, y) pairs, in order of x."""
    colour: str | None = None
    """A piece colour such as "red". By default each series gets another."""


@dataclass(frozen=True)
class Mark:
    """A point to stand out, with a label of a few characters."""

    at: Point
    label: str = ""


@dataclass(frozen=True)
class Graph:
    title: str
    series: Sequence[Series]
    caption: str = ""
    marks: Sequence[Mark] = ()
    y_range: tuple[float, float] | None = None
    """The bottom and top of the y axis. By default they fit the points."""
    y_suffix: str = ""
    """Follows each y value, such as "%"."""
    x_name: str = ""
    x_ticks: Sequence[tuple[float, str]] = ()
    """Places on the x axis with their labels, such as dates. By default they are round whole numbers."""


@dataclass(frozen=True)
class _Axes:
    box: Box
    x_range: tuple[float, float]
    y_range: tuple[float, float]

    def place(self, point: Point) -> Point:
        """Where a point lies in the picture. One that is out of range lies on the edge."""
        return self.box.at(_share(point[0], *self.x_range), 1 - _share(point[1], *self.y_range))


def paint(graph: Graph) -> Image.Image:
    """The graph, with a legend that gives each series' last value."""
    legend_top = kit.HEAD + 8
    plot_top = legend_top + _LEGEND_ROW * math.ceil(len(graph.series) / 2) + 44
    surface = kit.sheet(graph.title, graph.caption, plot_top + _PLOT_HEIGHT + (116 if graph.x_name else 76))
    points = [point for series in graph.series for point in series.points]
    xs, ys = [x for x, _ in points] or [0], [y for _, y in points] or [0]
    y_range = graph.y_range or _rounded_range(min(ys), max(ys))
    y_ticks = [(y, f"{y:.0f}{graph.y_suffix}") for y in _round_values(*y_range)]
    left = kit.MARGIN + 22 + max((kit.text_width(label, _TEXT_SIZE) for _, label in y_ticks), default=0)
    box = Box(left, plot_top, kit.WIDTH - kit.MARGIN - 20 - left, _PLOT_HEIGHT)
    axes = _Axes(box, (min(xs), max(xs)), y_range)
    colours = [each.colour or _COLOURS[index % len(_COLOURS)] for index, each in enumerate(graph.series)]

    _draw_legend(surface, graph, colours, legend_top)
    _draw_y_axis(surface, axes, y_ticks)
    _draw_x_axis(surface, axes, graph)
    _draw_lines(surface, axes, graph.series, colours)
    _draw_marks(surface, axes, graph.marks)
    return surface.image


def _share(value: float, low: float, high: float) -> float:
    return 0.5 if low == high else min(1, max(0, (value - low) / (high - low)))


def _step(span: float) -> int:
    """A round whole number that divides the span into at most five parts."""
    power: int = 10 ** math.floor(math.log10(max(span / 5, 1)))
    return next(power * factor for factor in (1, 2, 5, 10) if 5 * power * factor >= span)


def _rounded_range(low: float, high: float) -> tuple[float, float]:
    if low == high:
        low, high = low - 1, high + 1
    step = _step(high - low)
    return step * math.floor(low / step), step * math.ceil(high / step)


def _round_values(low: float, high: float) -> range:
    step = _step(high - low)
    return range(step * math.ceil(low / step), math.floor(high) + 1, step)


def _thinned(points: Sequence[Point]) -> Sequence[Point]:
    """Few enough points to draw, keeping both ends and the highest and lowest of each stretch."""
    if len(points) <= _MOST_POINTS:
        return points
    size = math.ceil(2 * len(points) / _MOST_POINTS)
    kept = [points[0]]
    for start in range(0, len(points), size):
        by_height = sorted(points[start : start + size], key=lambda point: point[1])
        kept += sorted((by_height[0], by_height[-1]))
    return [*kept, points[-1]]


def _draw_legend(surface: kit.Surface, graph: Graph, colours: Sequence[str], top: float) -> None:
    columns = Box(kit.MARGIN, top, kit.INNER_WIDTH, _LEGEND_ROW).columns(2, gap=24)
    for index, (series, colour) in enumerate(zip(graph.series, colours, strict=True)):
        box = columns[index % 2].moved(0, _LEGEND_ROW * (index // 2))
        left, level = box.at(0, 0.5)
        surface.put(kit.disc(colour, 18), (left + 18, level))
        value = f"{round(series.points[-1][1])}{graph.y_suffix}" if series.points else ""
        name = kit.fit_name(series.name, box.width - 64 - kit.text_width(value, 32), 32)
        width = surface.text(name, (left + 48, level), 32)
        surface.text(value, (left + 62 + width, level), 32, kit.MUTED)


def _draw_y_axis(surface: kit.Surface, axes: _Axes, ticks: Sequence[tuple[float, str]]) -> None:
    surface.panel(axes.box.inset(-12), radius=12)
    for y, label in ticks:
        level = axes.place((0, y))[1]
        surface.line([(axes.box.left, level), (axes.box.right, level)], width=2)
        surface.text(label, (axes.box.left - 22, level), _TEXT_SIZE, kit.MUTED, align="right")


def _draw_x_axis(surface: kit.Surface, axes: _Axes, graph: Graph) -> None:
    """Leaves out a label that would touch the one before it."""
    bottom, taken = axes.box.bottom, 0.0
    for x, label in graph.x_ticks or [(x, str(x)) for x in _round_values(*axes.x_range)]:
        half = kit.text_width(label, _TEXT_SIZE) / 2
        tick = axes.place((x, 0))[0]
        middle = min(tick, kit.WIDTH - 12 - half)
        if middle - half > taken:
            surface.line([(tick, bottom + 12), (tick, bottom + 20)], kit.FAINT, 2)
            surface.text(label, (middle, bottom + 44), _TEXT_SIZE, kit.MUTED, align="centre")
            taken = middle + half + 20
    at = (axes.box.centre[0], bottom + 86)
    surface.text(graph.x_name, at, _TEXT_SIZE, kit.MUTED, align="centre", width=axes.box.width)


def _draw_lines(surface: kit.Surface, axes: _Axes, series: Sequence[Series], colours: Sequence[str]) -> None:
    """The first series lies on top. Each ends in its colour's glyph, so that colour is not the only clue."""
    art = kit.Art(axes.box.inset(-8))
    discs = []
    for each, colour in reversed(list(zip(series, colours, strict=True))):
        if path := [axes.place(point) for point in _thinned(each.points)]:
            art.line(path, kit.PALETTE[colour], 6)
            discs.append((colour, path[-1]))
    surface.put(art.sprite())
    for colour, point in discs:
        surface.put(kit.disc(colour, 16), point)


def _draw_marks(surface: kit.Surface, axes: _Axes, marks: Sequence[Mark]) -> None:
    """A label goes above its point, or below where the top edge or another label is in the way."""
    labels: list[Box] = []
    for mark in marks:
        surface.put(kit.orb(12, kit.GOLD, kit.INK, 3), axes.place(mark.at))
    for mark in marks:
        if not mark.label:
            continue
        x, y = axes.place(mark.at)
        badge = kit.badge(kit.fit(mark.label, 240), radius=22)
        half = badge.body.width / 2
        x = min(max(x, axes.box.left + half - 12), axes.box.right - half + 12)
        choices = [badge.body.moved(x, y + rise) for rise in (-40, 40, -88, 88)]
        inside = [box for box in choices if axes.box.inset(-24).contains(box)]
        free = [box for box in inside if not any(_overlap(box, other) for other in labels)]
        labels.append(surface.centre(badge, (free or inside)[0]))


def _overlap(a: Box, b: Box) -> bool:
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom
