import sys

import pytest_asyncio

from tests.standin.club import opened
from tests.standin.visitor import Visitor

collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest_asyncio.fixture(loop_scope="module")
async def idle(tmp_path, new_database):
    """A club of its own, whose bot has not been started."""
    async with opened(tmp_path, forked=True, **new_database()) as club:
        yield club
        print(club.bot.log)
        assert club.discord.rest.mistakes == []


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_club(tmp_path_factory, new_database):
    config = {
        "cooldown_seconds": 0,
        "thinking_seconds": 1,
        "thinking_workers": 1,
        "commands_per_minute": 9999,
    }
    async with opened(tmp_path_factory.mktemp("club"), forked=True, **new_database(), **config) as club:
        yield club


@pytest_asyncio.fixture(loop_scope="module")
async def club(shared_club):
    """A running bot, which the tests of one file share."""
    if not shared_club.bot.running:
        await shared_club.bot.start()
    shared_club.bot.output.clear()
    shared_club.discord.limits.broken.clear()
    yield shared_club
    shared_club.bot.fill_disk(None)
    print(shared_club.bot.log)
    assert shared_club.discord.rest.mistakes == []


@pytest_asyncio.fixture(loop_scope="module")
async def ann(club):
    """Someone in a new text channel of a new server, on which the bot has all that its invitation asks."""
    discord = club.discord
    return Visitor(discord, discord.user("Ann"), discord.channel(discord.guild()))
