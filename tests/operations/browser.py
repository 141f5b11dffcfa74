"""Someone at the demo's page, in real Chromium, which can reach nothing but this machine."""

import contextlib
import re
import shutil

import pytest
from playwright.async_api import async_playwright, expect

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="the browser tests need chromium on PATH")

ARGUMENTS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-gpu", "--disable-quic"]
PATIENCE_MS = 90_000
expect.set_options(timeout=PATIENCE_MS)

_IDLE = """() => { const page = window.simcordPreview;
    return page && page.ready && page.viewerId && !page.pendingAction && !page.pendingQuery; }"""


@contextlib.asynccontextmanager
async def visiting(url, width=1000, height=1100):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=ARGUMENTS)
        page = await browser.new_page(viewport={"width": width, "height": height}, bypass_csp=True)
        page.set_default_timeout(PATIENCE_MS)
        await page.goto(url)
        visitor = Visitor(page)
        await visitor.idle()
        yield visitor
        await browser.close()


class Visitor:
    def __init__(self, page):
        self.page, self.name = page, "Ann"
        self.messages = page.locator(".channel-message")
        self.private = self.messages.filter(has_text="Only you can see this").last
        self.board = self.messages.filter(has_not_text="Only you can see this").last
        self.pictures = page.locator(".channel-message [data-image-count] img")

    async def idle(self):
        await self.page.wait_for_function(_IDLE)

    @contextlib.asynccontextmanager
    async def _acting(self, *sent):
        """Waits for the answer to an action, which must not have been turned away."""

        def answers(response):
            body = response.request.post_data or ""
            return response.url.endswith("/api/action") and all(f'"{each}"' in body for each in sent)

        await self.idle()
        async with self.page.expect_response(answers) as pending:
            yield
        receipt = await (await pending.value).json()
        assert receipt["settlement"] == "settled", receipt
        await self.idle()

    async def switch(self, name):
        if name != self.name:
            async with self._acting("viewer"):
                await self.page.locator("#viewer-picker").select_option(label=name)
            self.name = name

    async def slash(self, command, text=None):
        """`text` is the command's first option."""
        await self.page.locator("#channel-composer-input").fill(f"/{command}")
        await self.page.locator(".command-entry").get_by_text(f"/{command}", exact=True).click()
        if text:
            async with self._acting("autocomplete_command", text):
                await self.page.locator(".command-option-input").first.fill(text)
        async with self._acting("run_command"):
            await self.page.locator("#send-message").click()

    async def tap(self, message, label):
        async with self._acting("click"):
            exactly = re.compile(f"^{re.escape(label)}$")
            await message.locator(".button-label").filter(has_text=exactly).first.click()

    async def see_picture(self, message, alt):
        await expect(message.locator("[data-image-count] img")).to_have_attribute("alt", alt)

    async def choose(self, message, placeholder, label):
        async with self._acting("select"):
            await message.locator(".preview-select").filter(has_text=placeholder).first.click()
            await self.page.get_by_role("option").get_by_text(label, exact=True).click()

    async def labels(self, message):
        return await message.locator(".button-label").all_inner_texts()

    async def start(self, game):
        """Ann against Bob, with Ann in the first seat."""
        await self.switch("Ann")
        await self.slash("play", game)
        await expect(self.board).to_contain_text("Who wants to play")
        await self.choose(self.board, "Pace, hints and seat order", "Seats: as listed")
        await expect(self.board).to_contain_text("· Seats: as listed")
        await self.switch("Bob")
        await self.tap(self.board, "Join")
        await expect(self.board).to_contain_text("@Bob")
        await self.switch("Ann")
        await self.tap(self.board, "Start")
        await expect(self.board).to_contain_text("your move")
