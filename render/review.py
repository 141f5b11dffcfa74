"""The graph of a review."""

from collections.abc import Sequence

from render.graph import Graph, Mark, Series
from rules.review import Review


def chances_graph(review: Review, title: str, names: Sequence[str]) -> Graph:
    """A line for each player, with each turning point numbered where that turn left its player."""
    points = review.points
    has_turns = review.unjudged != "no turns"
    xs = [point.turn - 1 if has_turns else point.position for point in points]
    series = [
        Series(name, [(x, 100 * point.chances[seat]) for x, point in zip(xs, points, strict=True)])
        for seat, name in enumerate(names)
    ]
    marks = [
        Mark(min(series[each.seat].points, key=lambda point: abs(point[0] - each.turn)), str(number))
        for number, each in enumerate(review.turning_points, 1)
    ]
    x_name = "After turn" if has_turns else "Step"
    return Graph(title, series, "Chance to win", marks, y_range=(0, 100), y_suffix="%", x_name=x_name)
