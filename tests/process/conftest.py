import sys

import pytest

from tests.standin.club import opened

collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture
async def idle(tmp_path):
    """A club whose bot has not been started."""
    async with opened(tmp_path) as club:
        yield club
        await club.bot.stop()
        print(club.bot.log)
        assert club.discord.rest.mistakes == []


@pytest.fixture
async def club(idle):
    await idle.bot.start()
    return idle
