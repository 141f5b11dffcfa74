"""One Chromium for a module's tests. It can reach nothing but this machine."""

import shutil

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.demo.tab import DESKTOP, Tab

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
ARGUMENTS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-gpu", "--disable-quic"]
PATIENCE_MS = 60_000


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    if not CHROMIUM:
        pytest.skip("the browser tests need chromium on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=CHROMIUM, args=ARGUMENTS)


@pytest_asyncio.fixture(loop_scope="module")
async def visit(browser):
    """Opens an address in a new tab. An error in the page's scripts fails the test."""
    context, errors = await browser.new_context(locale="en-GB", timezone_id="UTC"), []
    context.set_default_timeout(PATIENCE_MS)
    context.on("weberror", lambda error: errors.append(error.error))

    async def opened(url, size=DESKTOP):
        page = await context.new_page()
        await page.set_viewport_size(size)
        await page.goto(url)
        await expect(page.locator("#title")).not_to_be_empty()
        return Tab(page)

    yield opened
    await context.close()
    assert not errors
