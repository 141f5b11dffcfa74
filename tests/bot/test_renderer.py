"""Drawing in other processes, and what gives way when there are more pictures than they can take."""

import asyncio
import multiprocessing
import os
import pickle
from functools import partial
from io import BytesIO

import pytest
from PIL import Image

import rules
from bot.ui import renderer
from bot.ui.wording import Players
from render.painters import scene_of
from tests.playout import positions

MATCH = rules.new("martian-chess")


@pytest.fixture
def held(monkeypatch):
    """A renderer with one slot, whose painter waits to be let go, and the order in which it painted."""
    go, painted = asyncio.Event(), []

    async def run(pool, work, seconds):
        await go.wait()
        painted.append(work.args[0].args[0].names[0])
        return b"picture"

    monkeypatch.setattr(renderer.Processes, "run", run)
    monkeypatch.setattr(renderer, "SLOTS_A_PROCESS", 1)
    return renderer.Renderer(1), go, painted


async def ask(room, name):
    task = asyncio.create_task(
        room.board(hash(name), MATCH, None, Players([name, "Bob"]), public=name.startswith("board"))
    )
    await asyncio.sleep(0)
    return task


async def test_boards_overtake_panels(held):
    room, go, painted = held
    tasks = [await ask(room, name) for name in ("panel 1", "panel 2", "board 1", "board 2")]
    go.set()
    assert all(await asyncio.gather(*tasks))
    assert painted == ["panel 1", "board 1", "board 2", "panel 2"]


async def test_a_panel_gives_up_its_picture_but_a_board_waits(held, monkeypatch):
    monkeypatch.setattr(renderer, "PATIENCE_SECONDS", 0.01)
    room, go, painted = held
    first, board, panel = [await ask(room, name) for name in ("panel 1", "board", "panel 2")]
    assert await panel == []
    go.set()
    assert await first and await board and await (await ask(room, "panel 3"))
    assert painted == ["panel 1", "board", "panel 3"]


async def test_a_drawing_process_that_dies_costs_no_picture():
    room, others = renderer.Renderer(1), set(multiprocessing.active_children())
    try:
        assert await room.picture(1, partial(Image.new, "RGB", (8, 8)), "a square")
        (painter,) = set(multiprocessing.active_children()) - others
        painter.kill()
        (upload,) = await room.board(1, MATCH, None, Players(["Ann", "Bob"]))
    finally:
        room.close()
    assert Image.open(BytesIO(upload.data)).format == "JPEG" and upload.name == "board.jpg"


async def test_closing_one_pool_leaves_another_running():
    first, second = renderer.Processes(1, 0), renderer.Processes(1, 0)
    try:
        pid = await second.run(os.getpid, 60)
        with pytest.raises(TimeoutError):
            await first.run(os.getpid, 0)
        assert await second.run(os.getpid, 60) == pid
    finally:
        second.close()


@pytest.mark.parametrize("slug", rules.catalog())
def test_a_match_and_its_scene_can_be_sent_to_another_process(slug):
    *_, match = positions(slug, most=8)
    match = match if match.outcome else match.resign(0)
    scene = scene_of(match, None)
    assert pickle.loads(pickle.dumps(scene)) == scene == scene_of(pickle.loads(pickle.dumps(match)), None)
