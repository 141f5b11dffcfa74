"""A visitor's browser tab, worked only through the page's own controls."""

import re
from contextlib import asynccontextmanager

from playwright.async_api import expect

import rules

DESKTOP = {"width": 1000, "height": 760}
PHONE = {"width": 390, "height": 780}


class Tab:
    def __init__(self, page):
        self.page = page
        self.line, self.notice, self.title = map(page.locator, ("#line", "#notice", "#title"))
        self.messages = page.locator(".message")
        self.private = page.locator(".message.private").last
        self.public = page.locator(".message:not(.private)").last
        self.suggestions = page.get_by_role("option")

    def person(self, name):
        return self.page.locator(f'#people [data-key="{name}"]')

    def channel(self, name):
        return self.page.locator("#channels .entry").filter(has_text=name)

    async def switch(self, name):
        if await self.person(name).get_attribute("aria-pressed") != "true":
            await self.person(name).click()
            await self.page.locator(f'#people [data-key="{name}"][aria-pressed="true"]').wait_for()

    async def send(self, text):
        await self.line.fill(text)
        async with self.page.expect_response(lambda answer: '"send"' in (answer.request.post_data or "")):
            await self.line.press("Enter")

    @asynccontextmanager
    async def new_reply(self):
        """Waits at its end for a new private message, and for the bot to finish it."""
        before = await self.private.evaluate_all("all => all.map((each) => each.dataset.id)")
        yield
        finished = self.page.locator(f'.private:not([data-id="{"".join(before)}"], :has(.thinking))')
        await self.private.and_(finished).wait_for()

    async def command(self, text):
        async with self.new_reply():
            await self.send(text)

    async def tap(self, message, label):
        await message.get_by_role("button", name=label, exact=True).click()

    async def choose(self, message, placeholder, label):
        await message.get_by_role("button", name=placeholder).click()
        await self.page.get_by_role("menuitem", name=re.compile(f"^{re.escape(label)}")).click()

    async def press(self, control):
        """Press a button or a menu's item, and wait until the private message that had it is redrawn."""
        before = await self.private.element_handle()
        await control.click()
        await before.wait_for_element_state("hidden")

    async def start_game(self, slug, options):
        """Ann against Bob, with Ann in the first seat."""
        settings = " ".join(f"{key}={value}" for key, value in options.items())
        await self.command(f"/play game:{slug} options:{settings}")
        await self.choose(self.public, "seat order", "Seats: as listed")
        await expect(self.public.locator(".text")).to_contain_text("Seats: as listed")
        await self.switch("Bob")
        await self.tap(self.public, "Join")
        # A full lobby also pings its host, so it may no longer be the last message.
        lobby = self.messages.filter(has_text="Seats: as listed").last
        await expect(lobby).to_contain_text("Ann and Bob")
        await self.switch("Ann")
        await self.tap(lobby, "Start")
        await expect(self.title).to_contain_text(rules.catalog()[slug].title)

    async def pick_step(self, action, step):
        """Go down the private message's menus to a step. Their ids start with `action`, and end in words."""
        picked = ()
        while picked != step:
            picked, control = await self._towards(action, step, len(picked))
            await self.press(control)

    async def _towards(self, action, step, depth):
        """The control that leads furthest towards the step, and the words that it picks."""
        starts = [step[:length] for length in range(len(step), depth, -1)]
        buttons = self.private.locator(f'.button[data-key^="{action}:"]')
        keys = await buttons.evaluate_all("all => all.map((each) => each.dataset.key)")
        offered = [tuple(key.rpartition(":")[2].split()) for key in keys]
        if words := next((each for each in starts if each in offered), None):
            return words, buttons.nth(offered.index(words))
        items = self.page.get_by_role("menuitem")
        for select in await self.private.locator(f'.select[data-key^="{action}:"]').all():
            await select.click()
            values = await items.evaluate_all("all => all.map((each) => each.value)")
            offered = [tuple(value.split()) for value in values]
            if words := next((each for each in starts if each in offered), None):
                return words, items.nth(offered.index(words))
            await self.page.keyboard.press("Escape")
        raise AssertionError(f"Nothing leads to {step} in: {await self.private.inner_text()}")
