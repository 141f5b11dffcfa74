"""Slow paces, the time bank and vacations."""

import json

import pytest

from tests.bot.acts import DAY, HOUR, MINUTE, forget


async def any_move(club, person, table_id=1):
    game = await club.hosted(table_id)
    await person.move(game.match.legal(game.table.seat_of(person.id))[0], game=str(table_id))


async def time_left(club, table_id=1):
    """By the board, to the nearest hour."""
    due = int(club.board(table_id).content.split("is due <t:")[1].split(":")[0])
    return round((due - club.wall()) / HOUR) * HOUR


@pytest.mark.parametrize(("pace", "days", "warning"), [("three_days", 3, 12 * HOUR), ("weekly", 7, DAY)])
async def test_a_slow_pace_reminds_and_then_runs_out(club, pace, days, warning):
    first = await club.start("martian-chess", pace=pace)
    await club.wait(days * DAY - warning - MINUTE)
    assert club.board() is first
    await club.wait(MINUTE)
    assert club.board().content.startswith("⏰") and club.pinged(club.board()) == {"ann"}
    await club.wait(warning)
    assert "ann misses the deadline" in club.board().content


async def test_a_weekly_game_that_everyone_has_left_ends_and_is_not_put_away(club):
    await club.start("martian-chess", pace="weekly")
    await club.play_a_round()
    for _ in range(5):
        await club.wait(7 * DAY)
    assert "bob wins! ann misses a third deadline" in club.board().content


async def test_a_time_bank_keeps_what_is_left_and_gains_the_increment(club):
    await club.start("martian-chess", pace="bank")
    assert await time_left(club) == 3 * DAY
    await club.wait(2 * DAY)
    await any_move(club, club.ann)
    assert "ann: 1 day 12 hours" in club.board().content
    await club.restart(down_for=DAY)
    await any_move(club, club.bob)
    assert await time_left(club) == DAY + 12 * HOUR and "bob: 3 days 12 hours" in club.board().content
    await club.wait(DAY + 12 * HOUR)
    await any_move(club, club.bob)
    assert await time_left(club) == 12 * HOUR


async def test_a_time_bank_holds_a_week_at_most(club):
    await club.start("martian-chess", pace="bank")
    for _ in range(9):
        await any_move(club, club.ann)
        await any_move(club, club.bob)
    assert await time_left(club) == 7 * DAY


async def test_steps_within_a_turn_earn_no_increment(club):
    await club.start("black-ice", pace="bank")
    await club.wait(DAY)
    await club.ann.move("roll")
    assert await time_left(club) == 2 * DAY


async def test_where_no_computer_moves_for_a_person_running_out_of_time_loses(club):
    board = await club.start("martian-chess", settings=["pace=daily", "computers=off"])
    assert "Running out of time loses" in board.content
    await club.play_a_round()
    refused = await club.ann.tap(await club.ann.slash("seat"), "Let a computer keep it")
    assert "no computer may move" in refused.content
    await club.wait(DAY)
    assert "bob wins! ann runs out of time" in club.board().content and not club.thinker.asked
    assert "0 won of 1, rating" in await club.ann.says("stats")


async def test_nor_does_one_move_for_a_person_who_deletes_their_data(club):
    await club.start("martian-chess", settings=["computers=off"])
    await club.play_a_round()
    await forget(club.ann)
    assert "bob wins!" in club.board().content and not club.thinker.asked


async def test_a_deadline_and_a_last_move_that_arrive_together_count_once(club):
    await club.start("martian-chess", settings=["pace=daily", "computers=off"])
    await club.play_a_round()
    asked = await club.ann.slash("resign")
    club.downtime += DAY
    with club.env._bot_scope():
        club.client.app.timers.ring()
    await club.ann.tap(asked, "Resign")
    assert sum("is over" in each.content for each in club.public()) == 1
    assert "after 1 game" in await club.bob.says("leaderboard", game="martian-chess")
    assert "1 won of 1" in await club.bob.says("stats")


async def test_a_vacation_ends_by_itself_and_every_clock_resumes_with_what_was_left(club):
    await club.start("martian-chess", pace="daily")
    await club.start("martian-chess", pace="bank")
    await club.wait(10 * HOUR)
    assert "with 10 days left this year" in await club.ann.says("settings", vacation_days=20)
    assert "vacation of **ann** ends" in club.board(1).content
    await club.restart()
    await club.wait(20 * DAY)
    assert [await time_left(club, each) for each in (1, 2)] == [14 * HOUR, 3 * DAY - 10 * HOUR]
    assert "Vacation: **off**" in await club.ann.says("settings")
    await club.wait(14 * HOUR - MINUTE)
    assert (await club.match()).position == 0 and club.board(1).content.startswith("⏰")
    await club.wait(MINUTE)
    assert (await club.match()).to_act == (1,)


async def test_switching_a_vacation_on_and_off_gains_no_time_and_costs_each_day_begun(club):
    await club.start("martian-chess", pace="daily")
    for left in (29, 28):
        await club.wait(5 * HOUR)
        await club.ann.slash("settings", vacation_days=7)
        await club.wait(HOUR)
        assert f"**off**, with {left} days left" in await club.ann.says("settings", vacation_days=0)
    assert await time_left(club) == 14 * HOUR and "vacation" not in club.board().content
    assert "You have 28 vacation days left" in await club.ann.says("settings", vacation_days=29)


async def test_a_vacation_covers_turns_and_games_that_begin_during_it_but_no_live_game(club):
    await club.bob.slash("settings", vacation_days=5)
    await club.start("martian-chess", pace="bank")
    assert await time_left(club) == 3 * DAY
    await any_move(club, club.ann)
    assert await time_left(club) == 8 * DAY
    await club.wait(DAY)
    await any_move(club, club.bob)
    assert "bob: 3 days 12 hours" in club.board().content
    await club.start("martian-chess", among=[club.bob, club.cat], pace="live")
    await club.wait(5 * MINUTE)
    assert (await club.match(2)).to_act == (1,)


async def test_a_vacation_that_a_crash_kept_from_a_game_still_saves_it(club, monkeypatch):
    await club.start("martian-chess", pace="daily")

    async def nothing(*_):
        return []

    monkeypatch.setattr("bot.storage.lookups.LookupQueries.playing_anywhere", nothing)
    await club.ann.slash("settings", vacation_days=5)
    await club.wait(2 * DAY)
    assert (await club.match()).position == 0


async def test_vacation_days_come_back_each_year_and_are_in_the_export(club):
    await club.ann.slash("settings", vacation_days=30)
    exported = json.loads(await club.client.app.privacy.export(club.ann.id))
    assert exported["settings"]["vacation"]["days_used"] == 30
    await club.wait(366 * DAY)
    assert "with 30 days left" in await club.ann.says("settings")
