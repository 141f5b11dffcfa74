"""The bot's services on a database, with nothing running in the background and no Discord."""

from contextlib import asynccontextmanager

from bot.app import App, Environment
from bot.config import Config


@asynccontextmanager
async def headless_app(database, **config):
    app = await App.open(Config(database=str(database), **config), None, Environment())
    app.games.listeners.clear()
    try:
        yield app
    finally:
        await app.close()
