import logging

import pytest
from PIL import Image

from render.encode import encode_quickly
from tests.bot.club import Club
from tests.threads import Threads

_drawn = {}


@pytest.fixture
def config():
    """Parametrize a test with `config` to change the bot's settings."""
    return {}


@pytest.fixture
def errors_expected():
    """Ask for this in a test that makes the bot log an error."""


@pytest.fixture
def thumbnails(monkeypatch, request):
    """Every picture is drawn in full, but only once and sent small, since that is much of a test's time."""
    if "errors_expected" not in request.fixturenames:
        monkeypatch.setattr(Threads, "results", _drawn)
    monkeypatch.setattr(
        "bot.ui.drawing.encode_quickly", lambda image: encode_quickly(image.resize((64, 64), Image.NEAREST))
    )


@pytest.fixture(autouse=True)
def no_database_pings(monkeypatch):
    """The simulator waits for the bot to be idle, which it would never be for long."""
    monkeypatch.setattr("bot.storage.postgres.backend.PING_SECONDS", 10**9)


@pytest.fixture
async def club(tmp_path, config, caplog, request, thumbnails, new_database):
    async with Club(tmp_path, **new_database(), **config).running() as running:
        yield running
    if "errors_expected" not in request.fixturenames:
        logged = [
            each for each in caplog.get_records("call") if each.levelno >= logging.ERROR or each.exc_info
        ]
        assert not logged, logging.Formatter().format(logged[0])
