"""Deadlines, reminders and putting games away. The simulated clock starts at midnight, UTC."""

from tests.bot.club import labels

MINUTE, HOUR, DAY = 60, 3600, 86400


async def test_a_reminder_comes_before_the_deadline_and_then_an_easy_computer_moves(club):
    first = await club.start("black-ice", settings=["pace=daily"])
    assert f"due <t:{int(club.wall()) + DAY}:R>" in first.content
    await club.wait(20 * HOUR - MINUTE)
    assert club.board() is first
    await club.restart()
    await club.wait(MINUTE)
    assert club.board().content.startswith("⏰") and club.pinged(club.board()) == {"ann"}
    await club.wait(4 * HOUR)
    assert (await club.match()).to_act == (1,) and club.pinged(club.board()) == {"bob"}
    assert "ann misses the deadline" in club.board().content
    assert {level for _, _, level, _ in club.thinker.asked} == {"easy"}


async def test_the_alarm_rings_by_itself(club):
    await club.start("martian-chess", settings=["pace=live"])
    await club.env.advance_time(5 * MINUTE + 1)
    assert (await club.match()).to_act == (1,)


async def test_the_third_miss_in_a_row_costs_the_seat_and_last_place(club):
    await club.start("martian-chess", settings=["pace=live"])
    await club.play_a_round()
    for _ in range(2):
        await club.wait(5 * MINUTE)
        await club.bob.move((await club.match()).legal(1)[0])
        await club.restart()
    await club.wait(5 * MINUTE)
    assert "bob wins! ann misses a third deadline" in club.board().content
    assert "0 won of 1, rating" in await club.ann.says("stats")


async def test_moving_clears_ones_misses(club):
    await club.start("martian-chess", settings=["pace=live"])
    await club.wait(5 * MINUTE)
    assert (await club.hosted()).table.seats[0].clock.misses == 1
    for person, seat in ((club.bob, 1), (club.ann, 0)):
        await person.move((await club.match()).legal(seat)[0])
    assert (await club.hosted()).table.seats[0].clock.misses == 0


async def test_the_bots_downtime_is_charged_to_nobody(club):
    await club.start("black-ice", settings=["pace=live"])
    await club.wait(2 * MINUTE)
    await club.restart(down_for=3 * DAY)
    await club.wait(2 * MINUTE)
    assert (await club.match()).position == 0
    await club.wait(MINUTE)
    assert (await club.match()).to_act == (1,)


async def test_nor_is_the_time_that_the_gateway_is_down(club):
    await club.start("black-ice", settings=["pace=live"])
    await club.client.on_shard_disconnect(0)
    await club.wait(HOUR)
    await club.client.on_shard_resumed(0)
    await club.wait(4 * MINUTE)
    assert (await club.match()).position == 0


async def test_a_reminder_waits_for_quiet_hours_to_end_and_the_deadline_waits_for_it(club):
    await club.ann.slash("settings", quiet_hours="8pm-3am", time_zone="paris")
    await club.wait(3 * HOUR)
    await club.start("black-ice", settings=["pace=daily"])
    await club.wait(20 * HOUR)
    assert "⏰" not in club.board().content
    await club.restart()
    await club.wait(3 * HOUR)
    assert "⏰" in club.board().content and club.pinged(club.board()) == {"ann"}
    await club.wait(4 * HOUR - MINUTE)
    assert (await club.match()).position == 0


async def test_there_is_no_deadline_without_a_clock_or_against_computers(club):
    await club.start("martian-chess")
    await club.cat.slash("play", game="martian-chess", computer="easy", pace="live")
    positions = [(await club.match(each)).position for each in (1, 2)]
    await club.wait(13 * DAY)
    assert [(await club.match(each)).position for each in (1, 2)] == positions


async def test_a_forgotten_game_is_put_away_and_can_be_picked_up(club):
    board = await club.start("black-ice")
    await club.wait(14 * DAY)
    assert "put away" in board.content and "put away" in await club.ann.says("games")
    await club.restart()
    await club.bob.tap(board, "Pick it up")
    assert "Roll" in labels(club.board()) and "your move" in await club.ann.says("games")


async def test_a_forgotten_lobby_is_put_away_and_can_be_picked_up(club):
    await club.ann.slash("play", game="black-ice")
    await club.wait(DAY)
    assert labels(club.board()) == ["Pick it up"]
    await club.restart()
    await club.ann.tap(club.board(), "Pick it up")
    assert "Join" in labels(club.board())


async def test_a_games_own_timer_fires_after_a_restart(club):
    board = await club.start("color-wheel", 1, options="timer=5")
    assert f"timer runs out <t:{int(club.wall()) + 5 * MINUTE}:R>" in board.content
    await club.restart(down_for=HOUR)
    await club.wait(5 * MINUTE)
    assert "is over" in club.board().content


async def test_moving_ones_quiet_hours_postpones_a_deadline_only_once(club):
    await club.ann.slash("settings", quiet_hours="19-2")
    await club.start("black-ice", settings=["pace=daily"])
    await club.wait(20 * HOUR)
    await club.ann.slash("settings", quiet_hours="1-12")
    await club.wait(6 * HOUR)
    await club.wait(4 * HOUR)
    assert (await club.match()).to_act == (1,)
