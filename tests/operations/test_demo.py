import asyncio
import contextlib
import random
import signal
import socket
import sys
from pathlib import Path

import aiohttp
import pytest
import simcord
from playwright.async_api import expect

import rules
from bot.errors import CommandError
from bot.ui.demo import running
from tests.bot.club import controls
from tests.operations.browser import needs_chromium, visiting

ROOT = Path(__file__).parents[2]
NAMES = ("Ann", "Bob")


@contextlib.asynccontextmanager
async def demo(**options):
    async with running(**options) as page:
        refreshing = asyncio.create_task(page.keep_fresh())
        yield page
        refreshing.cancel()
        page.env.raise_errors()


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


def boards(page):
    return [message for message in page._messages() if not message.is_ephemeral]


def long_game(moves):
    """Martian Chess moves by the first seat and the second in turn, with more left to play."""
    for seed in range(100):
        match, chance, played = rules.new("martian-chess"), random.Random(seed), []
        while not match.outcome and len(played) < moves:
            played.append(chance.choice([move for move in match.legal(match.to_act[0]) if "-" in move]))
            match = match.play(played[-1], match.to_act[0])
        if not match.outcome:
            return played, match
    raise AssertionError("no game lasted that long")


async def play_unseen(page, moves):
    ann, bob, *_ = page.viewers
    await ann.slash(page.channel, "play", game="martian-chess")
    await until(lambda: len(boards(page)) == 2)
    lobby = simcord.ResponseMessage(page.env, boards(page)[-1])
    await ann.select(lobby, ["order=joined"], custom_id=controls(boards(page)[-1])[-1]["custom_id"])
    await bob.click(lobby, label="Join")
    await ann.click(lobby, label="Start")
    for number, move in enumerate(moves):
        up = f"{page.viewers[number % 2].mention}, your move"
        await until(lambda up=up: up in boards(page)[-1].content)
        await page.viewers[number % 2].slash(page.channel, "move", move=move)


@needs_chromium
async def test_a_visitor_plays_and_switches_seats_late_in_a_long_game():
    (*earlier, last), late = long_game(51)
    async with demo() as page:
        await play_unseen(page, earlier)
        async with visiting(page.url) as visitor:
            await visitor.slash("move", last)
            await expect(visitor.board).to_contain_text("@Bob, your move")

            await visitor.switch("Bob")
            await visitor.see_picture(visitor.board, late.text(None, NAMES))
            await expect(visitor.pictures).to_have_count(1)
            await visitor.tap(visitor.board, "Move")
            await visitor.see_picture(visitor.private, late.text(1, NAMES))
            await visitor.tap(visitor.private, (await visitor.labels(visitor.private))[0])
            await expect(visitor.private.get_by_role("button", name="Back")).to_be_in_viewport()
            await expect(visitor.pictures.last).to_be_in_viewport(ratio=0.95)

            await visitor.switch("Ann")
            await expect(visitor.messages.get_by_role("button", name="Back")).to_have_count(0)
            await expect(visitor.pictures).to_be_in_viewport()


async def test_a_tap_does_not_wait_for_a_computer_and_its_move_appears_by_itself(monkeypatch):
    may_answer = asyncio.Event()

    async def think(self, slug, view, seat, level, seconds):
        await may_answer.wait()
        return rules.registry.find(slug).steps(view, seat)[:1]

    monkeypatch.setattr("bot.manager.workers.Workers.think", think)
    async with demo() as page:
        ann, tab = page.viewers[0], page._open_page()
        await ann.slash(page.channel, "play", game="martian-chess", computer="easy")
        await ann.slash(page.channel, "move", move="d3-d5")  # Refused, if the computer has the first seat.
        await until(lambda: "a computer is moving" in str(tab.snapshot["messages"]))
        assert "your move" not in boards(page)[-1].content
        may_answer.set()
        await until(lambda: "your move" in boards(page)[-1].content)
        await until(lambda: "your move" in str(tab.snapshot["messages"].get(str(boards(page)[-1].id))))
        assert not page.channel.threads


async def test_a_tap_counts_after_a_refresh_unless_its_message_has_changed():
    async with demo() as page:
        ann, bob, *_ = page.viewers
        await ann.slash(page.channel, "play", game="martian-chess")
        await until(lambda: len(boards(page)) == 2)
        lobby, tab = boards(page)[-1], page._open_page(bob.id)
        join = tab.snapshot["messages"][str(lobby.id)]["components"][0]["components"][0]
        tap = {
            "protocol_version": 3,
            "generation": 1,
            "bot_generation": 1,
            "kind": "click",
            "published_revision": tab.revision,
            "target_id": lobby.id,
            "control_key": join["control_key"],
        }
        page._refresh()
        assert not (await page._action(tab.id, {**tap, "sequence": 1, "request_id": "a"}))["rejected"]
        await until(lambda: bob.mention in lobby.content)
        page._refresh()
        assert (await page._action(tab.id, {**tap, "sequence": 2, "request_id": "b"}))["rejected"]


async def test_a_taken_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(CommandError, match="another --port"):
        async with running(port=taken.getsockname()[1]):
            pass


def test_a_missing_extra_is_named(refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    assert "pip install '.[demo]'" in refusal("demo")


def test_with_a_token_make_run_starts_the_real_bot_instead(refusal, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "stand-in")
    assert "Discord cannot be reached" in refusal("demo", "--unless-token")


async def test_without_a_token_it_says_how_to_get_one_serves_the_demo_and_leaves_nothing(tmp_path):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", "import sys, bot.cli; sys.exit(bot.cli.main())"),
        *("demo", "--unless-token", "--no-browser"),
        cwd=tmp_path,
        env={"PYTHONPATH": str(ROOT), "TMPDIR": str(tmp_path)},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        said = (await asyncio.wait_for(process.stdout.readuntil(b"\nPress Ctrl+C"), 60)).decode()
        assert "Reset Token" in said
        async with aiohttp.request("GET", said.split()[-3]) as response:
            assert response.status == 200
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.send_signal(signal.SIGTERM)
        _, errors = await process.communicate()
    assert (process.returncode, errors, list(tmp_path.iterdir())) == (0, b"", [])
