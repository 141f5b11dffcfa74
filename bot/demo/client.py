"""All that the demo knows of the bot's inside: how to build its client, and how to stop it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.app import Environment
from bot.config import Config
from bot.ui.client import ParlorClient
from bot.ui.serve import until_stopped

__all__ = ["parlor_client", "until_stopped"]

NO_QUOTA = 9999


@asynccontextmanager
async def parlor_client(database: Path, seed: int | None) -> AsyncIterator[ParlorClient]:
    config = Config(database=str(database), commands_per_minute=NO_QUOTA, taps_per_minute=NO_QUOTA)
    client = ParlorClient(config, Environment(seeds=lambda: seed))
    try:
        yield client
    finally:
        await client.close_app()
