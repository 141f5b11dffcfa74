import pytest

pytest.register_assert_rewrite("tests.contract", "tests.playout", "tests.table")


@pytest.fixture(autouse=True)
def nothing_is_drawn_off_the_canvas(monkeypatch):
    monkeypatch.setattr("render.kit.canvas.STRICT", True)
