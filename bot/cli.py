"""The `parlor` command."""

import argparse
import asyncio
import logging
import sys
from collections.abc import Sequence
from pathlib import Path

from bot import config
from bot.storage.schema import DatabaseError


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="parlor", description="A Discord bot that hosts tabletop games.")
    parser.add_argument("--config", type=Path, help="the config file; by default config.toml")
    given = parser.parse_args(arguments)
    try:
        settings = config.load(given.config)
        if not settings.token:
            raise config.ConfigError("There is no token. Set DISCORD_TOKEN, or `token` in config.toml.")
        logging.basicConfig(level=settings.log_level.upper())
        from bot.ui.serve import serve

        asyncio.run(serve(settings))
    except (config.ConfigError, DatabaseError) as error:
        print(f"parlor: {error}", file=sys.stderr)
        return 1
    return 0
