"""Whole games in the browser, from `make run` on a clean clone. It takes minutes, so it is opt-in."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from playwright.async_api import expect

from bot.ui import menus
from bot.ui.reply import clip
from rules import endings
from rules.menu import Menu, public_buttons
from rules.parser import Parser
from rules.step import with_names
from tests import playthrough
from tests.operations.browser import needs_chromium, visiting

pytestmark = [
    needs_chromium,
    pytest.mark.skipif(not os.environ.get("PARLOR_DEMO_GAMES"), reason="slow; set PARLOR_DEMO_GAMES=1"),
]

NAMES = ("Ann", "Bob")


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clone")
    subprocess.run(["git", "clone", "--quiet", Path(__file__).parents[2], folder], check=True)
    return folder


@pytest.fixture(params=["martian-chess", "ice-dice", "black-ice", "petal-battle"])
def slug(request):
    return request.param


@pytest.fixture
def url(clone, slug):
    command = ["make", "run", f"ARGS=--no-browser --seed {playthrough.read(slug)[0]['seed']}"]
    with subprocess.Popen(command, cwd=clone, stdout=subprocess.PIPE, text=True) as make:
        try:
            yield next(found[0] for line in make.stdout if (found := re.search(r"http://127\S+", line)))
        finally:
            make.terminate()


async def by_typing(visitor, match, seat, text):
    await visitor.slash("move", text)
    if "Confirm" in await visitor.labels(visitor.private):
        await visitor.tap(visitor.private, "Confirm")


async def by_taps(visitor, match, seat, text):
    step = Parser(match.game, match.view(seat), seat).read(text)
    if not await visitor.messages.filter(has_text="Nothing is played until").count():
        await visitor.see_picture(visitor.board, clip(match.text(None, NAMES), 1024))
        for choice in public_buttons(match, match.to_act):
            if choice.words == step:
                await visitor.tap(visitor.board, menus.label(choice, NAMES))
                return
        await visitor.tap(visitor.board, (await visitor.labels(visitor.board))[-2])
    menu = Menu.of(match, seat)
    words = menu.start()
    while True:
        choice = next(each for each in menu.choices(words) if step[: len(each.words)] == each.words)
        await visitor.tap(visitor.private, menus.label(choice, NAMES))
        if (words := choice.words) == step:
            break
    if "Confirm" in await visitor.labels(visitor.private):
        await visitor.tap(visitor.private, "Confirm")


@pytest.mark.parametrize("play", [by_taps, by_typing])
async def test_a_game_is_played_to_its_end(url, slug, play, tmp_path):
    lines, matches = playthrough.read(slug)[1], playthrough.matches(slug)
    async with visiting(url) as visitor:
        await visitor.start(slug)
        for number, ((seat, text), match) in enumerate(zip(lines, matches, strict=False)):
            await visitor.switch(NAMES[seat])
            await play(visitor, match, seat, text)
            if number % 8 == 4:
                await visitor.page.screenshot(path=tmp_path / f"{number:02}.png")
        await expect(visitor.board).to_contain_text(
            with_names(endings.announce(matches[-1].outcome, False), NAMES)
        )
        await visitor.page.screenshot(path=tmp_path / "end.png")
