"""A conditional line, a review and the day's puzzle, on a phone's screen."""

from datetime import date

import pytest
from playwright.async_api import expect

from bot.demo.run import running
from rules import puzzles
from tests.bot.test_puzzles import typed
from tests.demo.tab import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_line_from_the_study_board_answers_a_move_and_the_game_is_reviewed(visit):
    async with running(seed=1) as (_, url):
        tab = await visit(url, PHONE)
        await tab.start_game("martian-chess", {})
        await expect(tab.public).to_contain_text("@Ann, your move")
        await tab.command("/move d3-d5")
        await tab.command("/explore")
        for step in (("a6", "a4"), ("c3", "d4")):
            await tab.pick_step("studypick", step)
        async with tab.new_reply():
            await tab.tap(tab.private, "Queue my answers")
        await expect(tab.private).to_contain_text("after a6-a4, play c3-d4")
        await tab.switch("Bob")
        await tab.command("/move a6-a4")
        await expect(tab.public).to_contain_text("Ann moves a pawn c3 → d4")
        await tab.command("/resign")
        await tab.tap(tab.private, "Resign")
        async with tab.new_reply():
            await tab.tap(tab.public, "Review")
        await expect(tab.private.locator(".picture img")).to_be_visible()


async def test_the_days_puzzle_is_posted_and_solved_in_private(visit):
    async with running(seed=1) as (guild, url):
        puzzle = puzzles.daily(date.fromordinal(guild.env.bot.app.puzzles.today))
        tab = await visit(url, PHONE)
        await tab.command("/admin puzzle post:True")
        await expect(tab.public).to_contain_text(puzzle.task)
        async with tab.new_reply():
            await tab.tap(tab.public, "Solve it")
        await tab.command(f"/puzzle answer:{typed(puzzle, puzzle.solution)}")
        await expect(tab.private).to_contain_text("Solved")
        await tab.switch("Bob")
        async with tab.new_reply():
            await tab.tap(tab.public, "Who solved it")
        await expect(tab.private).to_contain_text("Ann")
