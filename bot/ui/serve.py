"""Runs the bot until it is told to stop."""

import asyncio
import contextlib
import gc
import logging
import signal
import ssl
import sys
from collections.abc import Coroutine, Iterator
from typing import Any

import aiohttp
import discord

from bot import health, memory
from bot.app import Environment
from bot.config import Config, ConfigError
from bot.errors import CommandError, DiscordUnreachable
from bot.services.clock import AwakeTime
from bot.ui.client import ParlorClient
from bot.ui.requests import FAILURES

log = logging.getLogger(__name__)

LOGIN_SECONDS = 120
SWITCH_SECONDS = 0.001
"""How long another thread may keep the GIL from the event loop, which needs it many times for each reply."""
_AUTHENTICATION_FAILED = 4004
_REFUSED = "Discord refused the token. Reset it on the Bot page and copy it again."
_BAD_CERTIFICATE = (
    "Discord's certificate cannot be verified. On macOS, run Install Certificates.command in Python's folder "
    "under Applications. Elsewhere, install the system's CA certificates, and check its date and any proxy."
)

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def _without_traceback(record: logging.LogRecord) -> bool:
    """discord.py logs each failed connection with a traceback, though it tries again by itself."""
    if record.exc_info and isinstance(error := record.exc_info[1], FAILURES):
        record.msg, record.exc_info = f"{record.msg} ({cause_of(error)})", None
    return True


async def serve(config: Config) -> None:
    logging.getLogger(ParlorClient.__module__).setLevel(logging.INFO)  # It logs the invite link.
    logging.getLogger("discord.shard").addFilter(_without_traceback)
    memory.tune_allocator()
    sys.setswitchinterval(SWITCH_SECONDS)
    awake = AwakeTime()
    awake.keep_ticking()
    async with ParlorClient(config, Environment(elapsed=awake)) as client:
        await client.open_app()
        gc.freeze()  # So that a full collection does not stall the loop by walking all that was imported.

        def connected() -> bool:
            return bool(client.shards) and not any(shard.is_closed() for shard in client.shards.values())

        async with health.endpoints(config, client.app.status, connected):
            await until_stopped(_stay_connected(client, config), client.app.displaced)
        if client.app.displaced.done():
            raise client.app.displaced.result()
        log.info("Shutting down")


async def until_stopped(work: Coroutine[Any, Any, None], stop: asyncio.Future[Any] | None = None) -> None:
    """Run `work` until it ends, or until SIGTERM, Ctrl+C or the end of `stop` cancels it."""
    task = asyncio.create_task(work)
    if stop:
        stop.add_done_callback(lambda _: task.cancel())
    for number in (signal.SIGTERM, signal.SIGINT):
        with contextlib.suppress(NotImplementedError):  # Windows has only Ctrl+C, which cancels the caller.
            asyncio.get_running_loop().add_signal_handler(number, task.cancel)
    with contextlib.suppress(asyncio.CancelledError):
        await task


async def _stay_connected(client: ParlorClient, config: Config) -> None:
    """Once it has logged in, discord.py reconnects by itself."""
    with explained_failures():
        async with asyncio.timeout(LOGIN_SECONDS):
            await client.login(config.token)
        log.info("Logged in. The database is %s", config.database_name)
        if not config.own_shards.whole:
            log.info("This process serves %s", config.own_shards)
        await client.connect()


@contextlib.contextmanager
def explained_failures() -> Iterator[None]:
    """Turn a failure to reach Discord into one line for the operator."""
    try:
        yield
    except (aiohttp.ClientConnectorCertificateError, ssl.SSLCertVerificationError):
        raise CommandError(_BAD_CERTIFICATE) from None
    except discord.LoginFailure:
        raise ConfigError(_REFUSED) from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise ConfigError(_REFUSED) from None
        raise CommandError(f"Discord closed the connection for good, with code {error.code}.") from None
    except (*FAILURES, discord.GatewayNotFound) as error:
        raise DiscordUnreachable(
            f"Discord cannot be reached ({cause_of(error)}). Check the network, and try again."
        ) from None


def cause_of(error: Exception) -> str:
    """Never the error's own text, which can quote the request."""
    if isinstance(error, discord.HTTPException | aiohttp.ClientResponseError):
        return f"HTTP {error.status}"
    if isinstance(error, TimeoutError):
        return "no answer"
    return (isinstance(error, OSError) and error.strerror) or type(error).__name__
