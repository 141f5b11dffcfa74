"""A tournament from its menus to its winner, on a phone's screen."""

import pytest
from playwright.async_api import expect

from bot.demo.run import running
from tests.demo.tab import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def go_to(tab, channel):
    await tab.channel(channel).wait_for(state="attached")
    await tab.page.locator("header button").first.click()
    await tab.channel(channel).click()
    await expect(tab.title).to_contain_text(channel)


async def test_a_knockout_is_run_to_its_end(visit):
    async with running(seed=1) as (guild, url):
        tab = await visit(url, PHONE)
        await tab.command("/tournament")
        await tab.press(tab.private.get_by_role("button", name="New tournament"))
        await tab.choose(tab.private, "Game", "Martian Chess")
        await tab.choose(tab.private, "Format", "Knockout")
        await expect(tab.private).to_contain_text("Martian Chess Knockout")
        await tab.press(tab.private.get_by_role("button", name="Create"))
        event = tab.page.locator(".message:not(.private)").filter(has_text="How it works")
        for name in ("Bob", "Cat", "Ann"):
            await tab.switch(name)
            await tab.tap(event, "Check in")
            await expect(event).to_contain_text(name)
        for number, button in enumerate(("Start now", "Begin the next round now"), 1):
            await tab.switch("Ann")
            async with tab.new_reply():
                await tab.tap(event, "Organise")
            await tab.press(tab.private.get_by_role("button", name=button))
            await go_to(tab, f"#{number}")
            await expect(tab.public).to_contain_text("your move")
            for _ in range(2):
                game = await guild.env.bot.app.games.load(number)
                (seat,) = game.match.to_act
                await tab.switch(game.table.names[seat])
                await tab.command(f"/move move:{game.match.legal(seat)[0]}")
            await tab.command("/resign")
            await tab.press(tab.private.get_by_role("button", name="Resign"))
            await expect(tab.public).to_contain_text("is over")
            await go_to(tab, "games")
            await expect(event).to_contain_text("all results are in" if number == 1 else "wins!")
        await expect(tab.public).to_contain_text(f"First: @{game.table.names[1 - seat]}")
        await expect(event.locator("img").last).to_be_visible()
