"""The optional `/health` and `/metrics` endpoints."""

import contextlib
from collections.abc import AsyncIterator, Callable

from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler

from bot import metrics
from bot.config import Config, ConfigError
from bot.services.status import Status


def _application(status: Status, connected: Callable[[], bool]) -> web.Application:
    exposition = make_aiohttp_handler(metrics.REGISTRY)

    async def health(request: web.Request) -> web.StreamResponse:
        checks = {"gateway": connected(), "database": await status.database_works()}
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    async def figures(request: web.Request) -> web.StreamResponse:
        metrics.CONNECTED.set(connected())
        await status.measure()
        return await exposition(request)

    application = web.Application()
    application.add_routes([web.get("/health", health), web.get("/metrics", figures)])
    return application


@contextlib.asynccontextmanager
async def endpoints(config: Config, status: Status, connected: Callable[[], bool]) -> AsyncIterator[None]:
    if not config.health_port:
        yield
        return
    runner = web.AppRunner(_application(status, connected), access_log=None, shutdown_timeout=1)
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
