import pytest

from render import painters
from render.games.volcano import eruptions_offered, on_squares
from rules.menu import Menu
from tests.games.test_volcano import position


def scene(match, picked):
    offered = {choice.words[len(picked)] for choice in Menu.of(match, 0).choices(picked)}
    return painters.scene_of(match, 0, picked=picked, offered=offered)


def test_eruptions_are_tagged_with_their_captures_and_walks_are_not():
    match = position("b1", b1="r3", d1="g3")
    assert eruptions_offered(scene(match, ("b1",))) == {"c1": 1, "b2": 0, "c2": 0}
    assert eruptions_offered(scene(match, ("b1", "c"))) == {}


@pytest.mark.parametrize("picked", [("b1",), ("place", "b2")])
def test_an_offered_column_marks_its_squares(picked):
    shown = on_squares(scene(position("b1", "b2", power_play=True), picked))
    assert {"a1", "e5"} <= shown.offered and "b1" not in shown.offered and "b2" not in shown.picked
