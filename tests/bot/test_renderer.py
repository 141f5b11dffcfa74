"""What gives way when there are more pictures than threads."""

import asyncio
import threading
from io import BytesIO

import pytest
from PIL import Image

import rules
from bot.ui import renderer
from bot.ui.wording import Players

MATCH = rules.new("martian-chess")


@pytest.fixture
def held(monkeypatch):
    """A renderer with one thread, whose painter waits to be let go, and the order in which it painted."""
    go, painted = threading.Event(), []

    def paint(scene):
        go.wait(30)
        painted.append(scene.names[0])
        return Image.new("RGB", (8, 8))

    monkeypatch.setattr(renderer, "paint", paint)
    room = renderer.Renderer(1)
    yield room, go, painted
    go.set()
    room.close()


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
    uploads = [upload for (upload,) in await asyncio.gather(*tasks)]
    assert painted == ["panel 1", "board 1", "board 2", "panel 2"]
    assert Image.open(BytesIO(uploads[0].data)).format == "JPEG"


async def test_a_panel_gives_up_its_picture_but_a_board_waits(held, monkeypatch):
    monkeypatch.setattr(renderer, "PATIENCE_SECONDS", 0.01)
    room, go, painted = held
    first, board, panel = [await ask(room, name) for name in ("panel 1", "board", "panel 2")]
    assert await panel == []
    go.set()
    assert await first and await board and await (await ask(room, "panel 3"))
    assert painted == ["panel 1", "board", "panel 3"]
