"""Starts the bot, the simulated server and the web server, and stops them."""

import asyncio
import tempfile
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.app import Environment
from bot.config import Config
from bot.demo.guild import DemoGuild
from bot.demo.simulation import simulate
from bot.demo.web import serve_page
from bot.demo.welcome import post_welcome
from bot.ui.client import ParlorClient
from bot.ui.serve import until_stopped

NO_QUOTA = 9999


async def demo(port: int, seed: int | None, *, open_browser: bool) -> None:
    """Run the demo until SIGTERM or Ctrl+C."""
    async with running(port, seed) as (guild, url):
        print(f"Parlor's demo is at {url}\nPress Ctrl+C to stop it.", flush=True)
        if open_browser:  # A text-mode browser would block until it is closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        await until_stopped(asyncio.wait_for(guild.watcher, None))


@asynccontextmanager
async def running(port: int = 0, seed: int | None = None) -> AsyncIterator[tuple[DemoGuild, str]]:
    """The demo's guild and its page's address."""
    with tempfile.TemporaryDirectory(prefix="parlor-demo-") as folder:
        async with (
            _client(Path(folder) / "demo.db", seed) as client,
            simulate(client) as env,
            DemoGuild.open(env, client.tree) as guild,
        ):
            await post_welcome(guild)
            async with serve_page(guild, port) as url:
                yield guild, url


@asynccontextmanager
async def _client(database: Path, seed: int | None) -> AsyncIterator[ParlorClient]:
    config = Config(database=str(database), commands_per_minute=NO_QUOTA, taps_per_minute=NO_QUOTA)
    client = ParlorClient(config, Environment(seeds=lambda: seed))
    try:
        yield client
    finally:
        await client.close_app()
