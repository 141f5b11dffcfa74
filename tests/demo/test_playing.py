"""Parlor itself, played in the page. Most tutorials and games, and the clean clone, are opt-in."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from playwright.async_api import expect

import rules
from bot.demo.run import running
from rules import lessons
from rules.parser import Parser
from tests import playthrough
from tests.demo.tab import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="module")
slow = pytest.mark.skipif(not os.environ.get("PARLOR_DEMO_GAMES"), reason="slow; set PARLOR_DEMO_GAMES=1")

ROOT = Path(__file__).parents[2]
NAMES = ("Ann", "Bob")
GAMES = ("twin-win", "martian-chess", "ice-dice", "black-ice", "petal-battle", "homeworlds")


def opt_in_except(quick, slugs):
    return [slug if slug == quick else pytest.param(slug, marks=slow) for slug in slugs]


async def expect_a_board_to_play_on(tab, game):
    await expect(tab.title).to_contain_text(game)
    await expect(tab.public).to_contain_text("@Ann, your move")
    await expect(tab.public.locator(".picture img")).to_be_in_viewport(ratio=0.99)
    await expect(tab.public.locator(".picture img")).not_to_have_js_property("naturalWidth", 0)
    await expect(tab.public.locator(".button").first).to_be_in_viewport(ratio=0.99)


async def start_both_ways(tab):
    """By the welcome's button, and by the README's command as it is printed."""
    await tab.tap(tab.public, "Play")
    await expect_a_board_to_play_on(tab, "Ice Dice #1")
    await tab.page.go_back()
    await expect(tab.title).to_have_text("#games")
    await tab.send(re.search(r"`(/play .*?)`", (ROOT / "README.md").read_text(encoding="utf-8"))[1])
    await expect_a_board_to_play_on(tab, "Ice Dice #2")


async def test_on_a_phone_one_tap_gives_a_board_and_so_does_the_readmes_command(visit):
    async with running(seed=1) as (_, url):
        tab = await visit(url, PHONE)
        await start_both_ways(tab)
        assert await tab.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


async def test_a_direct_message_plays_a_computer_and_reaches_ones_games_on_the_server(visit):
    async with running(seed=1) as (_, url):
        tab = await visit(url)
        await tab.tap(tab.public, "Play")
        await expect_a_board_to_play_on(tab, "Ice Dice #1")
        await tab.channel("Parlor").click()
        await expect(tab.title).to_have_text("@Parlor")
        await tab.command("/play game:verticality players:1")
        await expect(tab.public).to_contain_text("your move in Verticality #2")
        await tab.command("/games")
        await expect(tab.private).to_contain_text("Ice Dice #1 with Easy bot")


@pytest.fixture
def url_from_a_clean_clone(tmp_path, monkeypatch):
    for name in ("PYTHONPATH", "DISCORD_TOKEN"):
        monkeypatch.delenv(name, raising=False)
    subprocess.run(["git", "clone", "--quiet", ROOT, tmp_path], check=True)
    command = ["make", "run", "ARGS=--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as make:
        try:
            yield next(found[0] for line in make.stdout if (found := re.search(r"http://127\S+", line)))
        finally:
            make.terminate()


@slow
async def test_make_run_in_a_clean_clone_gives_a_board(visit, url_from_a_clean_clone):
    await start_both_ways(await visit(url_from_a_clean_clone))


@pytest.mark.parametrize("slug", opt_in_except("zagami", rules.catalog()))
async def test_a_tutorial_is_solved_by_taps(visit, slug):
    async with running() as (_, url):
        tab = await visit(url, PHONE)
        await tab.command(f"/learn {rules.catalog()[slug].title}")
        for number, lesson in enumerate(lessons.lessons(slug)):
            if number:
                await tab.press(tab.private.get_by_role("button", name="Next lesson"))
            await expect(tab.private.get_by_role("heading")).to_contain_text(lesson.title)
            for step in lessons.solution(lesson, lessons.position(slug, lesson)):
                await tab.pick_step("lesson", step)
            await expect(tab.private).to_contain_text("✅")
        await expect(tab.private.locator(f'[data-key="versus:{slug}"]')).to_be_visible()


async def reach_position(tab, match):
    """Wait for the board, unless the player is in the middle of a draft. Returns whether they are."""
    if await tab.private.locator('[data-key^="back:"]').count():
        return True
    described = json.dumps(match.text(None, NAMES)[:1000], ensure_ascii=False).replace("\\n", "\\a ")
    await tab.public.locator(f"img[alt^={described}]").wait_for()
    return False


async def by_typing(tab, match, seat, text):
    await reach_position(tab, match)
    await tab.command(f"/move {text}")


async def by_taps(tab, match, seat, text):
    step = Parser(match.game, match.view(seat), seat).read(text)
    if not await reach_position(tab, match):
        on_the_board = tab.public.locator(f'[data-key^="step:"][data-key$=":{" ".join(step)}"]')
        if await on_the_board.count():
            await on_the_board.click()
            return
        if not await tab.public.locator('[data-key^="panel:"]').count():
            await tab.public.locator(".select").click()
            await tab.page.locator(f'#menu [value="{" ".join(step)}"]').click()
            return
        async with tab.new_reply():
            await tab.public.locator('[data-key^="panel:"]').click()
    await tab.pick_step("pick", step)


@pytest.mark.parametrize("play", [by_taps, pytest.param(by_typing, marks=slow)])
@pytest.mark.parametrize("slug", opt_in_except("twin-win", GAMES))
async def test_a_game_is_played_to_its_end(visit, slug, play):
    (setup, lines), matches = playthrough.read(slug), playthrough.matches(slug)
    async with running(seed=setup["seed"]) as (_, url):
        tab = await visit(url)
        await tab.start_game(slug, setup.get("options", {}))
        for (seat, text), match in zip(lines, matches, strict=False):
            await tab.switch(NAMES[seat])
            await play(tab, match, seat, text)
            if await (confirm := tab.private.locator('[data-key^="confirm:"]')).count():
                await tab.press(confirm)
        await expect(tab.public).to_contain_text(f"{NAMES[matches[-1].outcome.winners[0]]} wins")
