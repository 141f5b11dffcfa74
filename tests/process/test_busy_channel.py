"""The busy-channel benchmark, with short games for one."""

from random import Random

import pytest

from benchmarks import busy_channel
from tests.standin.limits import THREADS

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_more_games_than_a_channel_may_make_threads_for_all_start_and_end(club):
    games = THREADS.requests + 1
    results = await busy_channel.run(club, games, "verticality", Random(1), players=1)
    threads = [each for each in club.discord.channels.values() if each.parent]
    assert sum(each.in_thread for each in results) == len(threads) == THREADS.requests
    assert len(results) == games and all(each.steps for each in results)
    assert not club.discord.limits.broken["messages"]
