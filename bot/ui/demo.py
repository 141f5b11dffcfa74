"""`parlor demo`: the real client on simcord's simulated server, shown in a browser page."""

import asyncio
import contextvars
import tempfile
import threading
import webbrowser
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any

import discord
import simcord

import rules
from bot.config import Config
from bot.errors import CommandError
from bot.manager.background import Background
from bot.manager.parlor import Surroundings
from bot.model import Sitting
from bot.ui.client import ParlorClient
from bot.ui.demo_page import DemoPage, catch_up
from bot.ui.serve import until_stopped

SEATS = ("Ann", "Bob", "Cat", "Dan")
SLOWEST_ANSWER_SECONDS = 120

WELCOME = """\
## Welcome to Parlor
This is the real bot on a make-believe server. You are all four of its members: \
switch between them with **Viewing as**, at the top. Nothing is kept when you stop it.
- **Play the computer:** type `/play` in the box below, pick a game and send it. \
In its lobby, choose **Add a computer**, then **Start**.
- **Play both sides:** `/play` a game, press **Join** as Bob, then **Start** as Ann.
- **Learn a game:** `/learn`. `/help` lists the games and the other commands.
-# Enter picks from a list. Press it once more to send the command."""


class Unwatched(Background):
    """simcord ends a tap only when all the work that it caused is done, and runs its timers on a still clock.

    Work that starts from here is not counted as a tap's, so computers think and timers run in real time.
    """

    env: simcord.Env

    def _context(self) -> contextvars.Context:
        def simulated() -> contextvars.Context:
            with self.env.time_context():  # It also keeps interaction tokens' requests inside simcord.
                return contextvars.copy_context()

        return contextvars.Context().run(simulated)

    def create_task(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        return self._context().run(asyncio.create_task, work)

    def call(self, listener: Callable[[Sitting], None], sitting: Sitting) -> None:
        self._context().run(listener, sitting)


async def demo(port: int, seed: int | None, *, open_browser: bool) -> None:
    async with running(port, seed) as page:
        print(f"Parlor's demo is at {page.url}\nPress Ctrl+C to stop it.", flush=True)
        if open_browser:  # A text-mode browser would block until it is closed.
            threading.Thread(target=webbrowser.open, args=(page.url,), daemon=True).start()
        await until_stopped(page.keep_fresh())


@asynccontextmanager
async def running(port: int = 0, seed: int | None = None) -> AsyncIterator[DemoPage]:
    rules.catalog()
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="parlor-demo-")))
        config = Config(database=str(folder / "demo.db"), commands_per_minute=9999, taps_per_minute=9999)
        background = Unwatched()
        client = ParlorClient(config, Surroundings(seeds=lambda: seed, background=background))
        env = background.env = simcord.Env(client, shard_count=1, settle_timeout=SLOWEST_ANSWER_SECONDS)
        catch_up(env)
        env.backend.bot_user.name = "Parlor"
        stack.push_async_callback(env.shutdown)
        stack.push_async_callback(client.close_parlor)
        await env.start()
        listeners = client.parlor.tables.listeners
        listeners[:] = [partial(background.call, listener) for listener in listeners]
        page = await _page(env, client, port)
        try:
            await stack.enter_async_context(page)
        except (OSError, simcord.SetupError) as error:
            raise CommandError(f"The demo cannot start: {error}. Try another --port.") from None
        yield page


async def _page(env: simcord.Env, client: ParlorClient, port: int) -> DemoPage:
    """The page shows one channel, so the bot is not allowed threads."""
    guild = env.create_guild("Parlor demo")
    no_threads = discord.PermissionOverwrite(create_public_threads=False)
    channel = guild.create_text_channel("games", overwrites={guild.default_role: no_threads})
    managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    people = [guild.add_member(env.create_user(name), roles=[managers]) for name in SEATS]
    env.backend.create_message(channel.id, env.backend.bot_user.id, WELCOME)
    await env.settle()
    return DemoPage(env, channel, people, port, lambda: bool(client.parlor.delivery.senders))
