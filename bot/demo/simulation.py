"""Runs a client on simcord in real time.

simcord is made for tests: a tap returns only when all the work that it caused is done, and that work's timers
run on a clock that stands still. So the client's tasks are started outside simcord's tracking. A tap then
returns at once, as on Discord, while computers think and deadlines pass by themselves.
"""

import asyncio
import contextvars
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Any, TypeVar, cast

import discord
import simcord

T = TypeVar("T")


class _UntrackedLoop:
    """Stands in for `client.loop`, with which discord.py starts every event handler and command."""

    def __init__(self, env: simcord.Env) -> None:
        self._env, self._loop = env, asyncio.get_running_loop()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loop, name)

    def create_task(self, work: Coroutine[Any, Any, T], *, name: str | None = None) -> asyncio.Task[T]:
        def start() -> asyncio.Task[T]:
            with self._env.time_context():  # It also sends the task's interaction responses to simcord.
                return self._loop.create_task(work, name=name)

        return contextvars.Context().run(start)


@asynccontextmanager
async def simulate(client: discord.Client) -> AsyncIterator[simcord.Env]:
    """Log the client in to a simulated Discord."""
    env = simcord.Env(client, shard_count=1 if isinstance(client, discord.AutoShardedClient) else None)
    loop, setup_hook = _UntrackedLoop(env), client.setup_hook

    async def untracked_setup_hook() -> None:
        client.loop = cast(asyncio.AbstractEventLoop, loop)
        await loop.create_task(setup_hook())

    client.setup_hook = untracked_setup_hook  # type: ignore[method-assign]
    await env.start()
    try:
        await catch_up(env)
        yield env
    finally:
        await env.shutdown()


async def catch_up(env: simcord.Env) -> None:
    """Move simcord's clock to the real time. It stands still in between, so a slow machine is never late."""
    await env.advance_time(max(0, (datetime.now(UTC) - env.now()).total_seconds()))
