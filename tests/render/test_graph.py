import pytest

from render import kit
from render.graph import Graph, Mark, Series, paint


def extent(image, colour):
    """The box around the plot's pixels of exactly this colour."""
    plot = image.crop((0, 150, *image.size))
    return (
        plot.point([255 * (level != band) for band in colour for level in range(256)])
        .convert("L")
        .point(lambda level: 255 * (level == 0))
        .getbbox()
    )


def line(*values, **options):
    return paint(Graph("Rating", [Series("Ada", list(enumerate(values)))], **options))


def test_a_higher_value_is_drawn_higher():
    marked = [extent(line(0, 100, marks=[Mark((0.5, y))]), kit.GOLD)[1] for y in (0, 50, 100)]
    assert marked[0] - marked[1] == marked[1] - marked[2] > 200


def test_one_peak_among_many_points_is_kept():
    many = line(*[0] * 5001, 100, *[0] * 5000)
    assert extent(many, kit.PALETTE["cyan"])[1] == pytest.approx(
        extent(line(0, 100, 0), kit.PALETTE["cyan"])[1], abs=3
    )


@pytest.mark.parametrize("values", [(), (1500,), (3, 3, 3), (-250, 0.5, 1e6)])
def test_empty_flat_and_extreme_series_stay_on_the_picture(values):
    assert line(*values).width == kit.WIDTH


def test_long_texts_and_marks_in_the_corners_stay_on_the_picture():
    long = "Wolfeschlegelsteinhausen " * 5
    series = [Series(long, [(0, -20), (9, 20 * seat)]) for seat in range(10)]
    marks = [Mark((x, y), long) for x in (0, 9, 9) for y in (0, 100)]
    graph = Graph(long, series, long, marks, (0, 100), "%", long, [(0, "1 January"), (9, "31 December")])
    assert paint(graph).height <= kit.MAX_HEIGHT
