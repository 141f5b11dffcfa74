"""Time counts only while a player can see the board and move."""

from unittest.mock import AsyncMock

import pytest

from bot.app import App, Environment
from bot.services import clock
from tests.bot.acts import HOUR, MINUTE

SEND = ("POST", "/channels/*/messages")


async def seconds_left(club, seat=0):
    return (await club.hosted()).table.seats[seat].clock.deadline - club.client.app.clock.now()


async def test_starts_that_never_connect_use_up_no_time(club):
    await club.start("martian-chess", settings=["pace=live"])
    await club.client.close_app()
    for _ in range(5):
        app = await App.open(club.config, None, Environment(club.wall, club.elapsed))
        club.downtime += 2 * MINUTE
        await app.close()
    await club.restart()
    assert await seconds_left(club) == pytest.approx(5 * MINUTE, abs=1)


async def test_the_time_in_which_a_board_is_being_retried_is_given_back(club):
    await club.start("martian-chess", settings=["pace=live"])
    club.env.inject_error(*SEND, status=503, code=0, times=9)
    moved_at = club.wall()
    await club.ann.move("d3-d5")
    while club.pinged(club.board()) != {"bob"}:
        await club.env.advance_time(8)
    assert club.wall() - moved_at > 6 * MINUTE and (await club.match()).position == 1
    assert await seconds_left(club, 1) == pytest.approx(5 * MINUTE, abs=10)


async def test_a_shard_that_is_down_stops_its_games_timers(club):
    await club.start("color-wheel", 1, options="timer=5")
    await club.client.on_shard_disconnect(0)
    await club.wait(HOUR)
    await club.client.on_shard_resumed(0)
    await club.wait(4 * MINUTE)
    assert (await club.match()).outcome is None
    await club.wait(MINUTE + 1)
    assert (await club.match()).outcome


def test_a_sleep_of_the_host_counts_as_a_few_seconds(monkeypatch):
    readings = iter([100, 101, 101 + HOUR, 102 + HOUR])
    with monkeypatch.context() as patched:
        patched.setattr(clock.time, "monotonic", lambda: next(readings))
        awake = clock.AwakeTime()
        totals = [awake(), awake(), awake()]
    assert totals == [1, 6, 7]


@pytest.mark.parametrize("config", [{"commands_per_minute": 2}])
@pytest.mark.parametrize("jump", [-HOUR, HOUR])
async def test_setting_the_system_clock_moves_no_limit_and_no_deadline(club, jump):
    await club.start("martian-chess", settings=["pace=live"])
    await club.ann.slash("games")
    club.clock_error = jump
    assert "Try again in 60 seconds" in await club.ann.says("games")
    await club.wait(MINUTE)
    assert await seconds_left(club) == pytest.approx(4 * MINUTE, abs=1)


@pytest.mark.parametrize("noticed", [True, False], ids=["told by the gateway", "found by the next board"])
async def test_a_game_in_a_deleted_thread_does_not_play_itself_out(club, noticed):
    board = await club.start("pyramid-sham-bo", 3)
    await club.ann.move((await club.match()).legal(0)[0])
    assert "timer runs out" in club.board().content
    if not noticed:
        club.client.app.delivery.channel_closed = AsyncMock()
    club.env.backend.delete_channel(board.channel_id)
    await club.env.settle()
    before = await club.match()
    for _ in range(5):
        await club.wait(10 * MINUTE)
    after = await club.match()
    assert sum(entry.kind == "time" and entry.position > before.position for entry in after.log) <= (
        not noticed
    )
