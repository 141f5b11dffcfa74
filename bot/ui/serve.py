"""Runs the bot until it is told to stop."""

import asyncio
import contextlib
import logging
import signal

import discord

from bot.config import Config, ConfigError
from bot.ui.client import ParlorClient

log = logging.getLogger(__name__)


async def serve(config: Config) -> None:
    client = ParlorClient(config)
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with contextlib.suppress(NotImplementedError):  # Windows has only Ctrl+C, which cancels this task.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with client:
        await client.open_parlor()
        running, stopping = asyncio.create_task(client.start(config.token)), asyncio.create_task(stop.wait())
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        if running.done():
            try:
                running.result()
            except discord.LoginFailure:
                raise ConfigError(
                    "Discord refused the token. Reset it on the Bot page and copy it again."
                ) from None
        running.cancel()
        log.info("Shutting down")
