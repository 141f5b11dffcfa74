"""The optional `/health` and `/metrics` endpoints."""

import contextlib
import sqlite3
from collections.abc import AsyncIterator, Callable

from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler

from bot import metrics
from bot.config import Config, ConfigError
from bot.storage import inspection
from bot.storage.database import Database


def _application(db: Database, connected: Callable[[], bool]) -> web.Application:
    exposition = make_aiohttp_handler(metrics.REGISTRY)

    async def measure() -> bool:
        """Whether the database could be read."""
        metrics.CONNECTED.set(connected())
        try:
            counts = await inspection.counts(db)
        except sqlite3.Error:
            return False
        metrics.OPEN_GAMES.set(counts.open)
        metrics.OWED_BOARDS.set(counts.owed)
        metrics.SET_ASIDE.set(counts.set_aside)
        return True

    async def health(request: web.Request) -> web.StreamResponse:
        checks = {"gateway": connected(), "database": await measure()}
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    async def figures(request: web.Request) -> web.StreamResponse:
        await measure()
        return await exposition(request)

    application = web.Application()
    application.add_routes([web.get("/health", health), web.get("/metrics", figures)])
    return application


@contextlib.asynccontextmanager
async def endpoints(config: Config, db: Database, connected: Callable[[], bool]) -> AsyncIterator[None]:
    if not config.health_port:
        yield
        return
    runner = web.AppRunner(_application(db, connected), access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, config.health_host, config.health_port).start()
        except (OSError, ValueError) as error:
            raise ConfigError(
                f"The health endpoint cannot listen: {getattr(error, 'strerror', None) or error}. "
                "Change health_port or health_host."
            ) from None
        yield
    finally:
        await runner.cleanup()
