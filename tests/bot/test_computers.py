"""Computer seats and hints."""

import asyncio
import errno
from types import SimpleNamespace

import pytest

from bot import processes
from bot.background import tasks
from bot.services import thinking
from bot.services.workers import Workers
from bot.ui import lobby_message
from rules.ai.player import LEVELS
from tests.bot.club import labels


async def test_play_with_a_computer_starts_at_once_and_fills_the_seats(club):
    await club.ann.slash("play", game="ice-dice", computer="hard", players=4)
    hosted = await club.hosted()
    assert sorted(str(seat.computer) for seat in hosted.table.seats) == ["None", "hard", "hard", "hard"]
    assert hosted.match.to_act == (hosted.table.seat_of(club.ann.id),)
    assert len(set(hosted.table.names)) == 4


async def test_a_computer_can_have_the_first_seat(club):
    board = await club.start("martian-chess", 1, settings=["normal", "order=reversed"])
    assert (await club.match()).to_act == (1,) and "Normal bot moves" in board.content


async def test_computers_consecutive_turns_arrive_as_one_message(club):
    await club.start("martian-chess", 1, settings=["easy", "normal", "hard"])
    before = len(club.public())
    await club.ann.move("c3-d4")
    assert len(club.public()) == before + 1 and club.pinged(club.board()) == {"ann"}
    assert all(f"{level} bot moves" in club.board().content for level in ("Easy", "Normal", "Hard"))


async def test_a_computer_is_shown_only_its_own_view(club):
    await club.start("black-ice", 1, settings=["hard"])
    for text in ("roll", "peek 1", "end"):
        await club.ann.move(text)
    game = (await club.match()).game
    assert club.thinker.asked and all(
        game.view(view, seat) == view for view, seat, _, _ in club.thinker.asked
    )
    assert "Lock 1: hidden" in game.describe(club.thinker.asked[0][0], 1)


async def test_the_time_limit_is_for_the_whole_turn(club):
    await club.start("black-ice", 1, settings=["hard"])
    await club.ann.move("roll")
    await club.ann.move("end")
    allowed = [seconds for *_, seconds in club.thinker.asked]
    assert len(allowed) > 1 and allowed == sorted(set(allowed), reverse=True)
    assert allowed[0] <= club.config.thinking_seconds


async def test_every_level_is_offered_in_the_lobby_and_by_play(club):
    assert tuple(lobby_message.LEVELS) == LEVELS
    board = await club.start("martian-chess", 1, settings=["expert", "order=reversed"])
    assert "Expert bot moves" in board.content
    await club.bob.slash("play", game="volcano", computer="expert")
    assert {seat.computer for seat in (await club.hosted(2)).table.seats} == {None, "expert"}


async def seconds_for_reply(club, person, table_id=1):
    await person.move((await club.match(table_id)).legal(0)[0])
    return club.thinker.asked[-1][-1]


@pytest.mark.parametrize(
    ("level", "pace", "seconds"),
    [("expert", "daily", 10), ("expert", "none", 2.5), ("expert", "live", 2.5), ("hard", "daily", 2.5)],
)
async def test_only_an_expert_in_a_daily_game_thinks_longer(club, level, pace, seconds):
    await club.start("martian-chess", 1, settings=[level], pace=pace)
    assert await seconds_for_reply(club, club.ann) == seconds


async def test_extra_time_runs_out_for_one_person_and_not_for_another(club, monkeypatch):
    def thought_so_far():
        return sum(seconds for *_, seconds in club.thinker.asked)

    monkeypatch.setattr(thinking, "time", SimpleNamespace(perf_counter=thought_so_far))
    monkeypatch.setattr(thinking, "EXTRA_SECONDS_AN_HOUR", 15)
    await club.start("martian-chess", 1, settings=["expert"], pace="daily")
    assert [await seconds_for_reply(club, club.ann) for _ in range(3)] == [10, 10, 2.5]
    await club.start("martian-chess", among=[club.bob], settings=["expert"], pace="daily")
    assert await seconds_for_reply(club, club.bob, 2) == 10


async def test_there_is_no_extra_time_while_other_work_waits(club):
    await club.start("martian-chess", 1, settings=["expert"], pace="daily")
    service, game = club.client.app.thinking, await club.hosted()
    async with service._queue.turn(club.ann.id):
        both = asyncio.gather(*(service.move(game, 0, "expert", 2.5) for _ in range(2)))
        await asyncio.sleep(0)
    await both
    assert [seconds for *_, seconds in club.thinker.asked] == [2.5, 10]


async def test_a_crash_in_thought_costs_a_retry_and_never_the_game(club, errors_expected):
    async def crash(*_):
        raise MemoryError

    await club.start("martian-chess", 1, settings=["hard"])
    club.thinker.think = crash
    await club.ann.move("d3-d4")
    assert (await club.match()).turn == 3


@pytest.fixture
def no_processes(monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(processes, "ProcessPoolExecutor", refuse)


async def test_a_computer_waits_for_a_worker_and_does_not_move_at_random(club, no_processes, monkeypatch):
    monkeypatch.setattr(tasks, "FIRST_RETRY_SECONDS", 0.01)
    await club.start("martian-chess", 1, settings=["hard"])
    think, workers, tries = club.thinker.think, Workers(1), []

    async def think_at_the_fifth_try(*arguments):
        tries.append(arguments)
        return await (think if len(tries) == 5 else workers.think)(*arguments)

    club.thinker.think = think_at_the_fifth_try
    await club.ann.move("d3-d4")
    assert (await club.match()).turn == 3 and len(tries) == 5


async def test_a_hint_without_a_worker_is_refused_in_plain_words(club, no_processes, errors_expected):
    await club.start("martian-chess", 1, settings=["easy"])
    club.thinker.think = Workers(1).think
    assert "too busy" in await club.ann.says("hint")


async def test_a_computer_that_was_up_at_a_stop_moves_after_the_restart(club):
    await club.start("martian-chess", 1, settings=["easy"])
    club.client.app.computers.players.wake = lambda table_id, urgent: None
    await club.ann.move("d3-d4")
    assert "a computer is moving" in club.board().content
    await club.restart()
    assert (await club.match()).turn == 3


async def test_a_hint_is_a_legal_step_that_one_tap_plays(club):
    await club.start("martian-chess", 1, settings=["easy"])
    hint = await club.ann.slash("hint")
    suggested = hint.content.split("`")[1]
    assert suggested in (await club.match()).legal(0) and hint.attachments
    await club.ann.tap(hint, "Play it")
    assert "-".join((await club.match()).log[1].step) == suggested


async def test_among_people_hints_need_the_lobbys_leave(club):
    await club.start("martian-chess")
    assert "where the lobby allowed them" in await club.ann.says("hint")
    board = await club.start("martian-chess", among=[club.cat, club.dan], settings=["hints=on"])
    assert "Hint" in labels(await club.cat.tap(board, "Move"))
    assert "not your turn" in await club.dan.says("hint")
