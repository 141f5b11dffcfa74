"""Nudges, last warnings, claims, stand-ins, and what a manager can do about an absent player."""

import pytest

from tests.bot.acts import DAY, HOUR, MINUTE, forget, resign
from tests.bot.club import labels
from tests.bot.test_slow_games import any_move


async def nudge(club, person):
    return (await person.press_old(club.board(), "nudge:1")).content


async def abandoned(club, players=2, game="martian-chess"):
    """A game in which ann has let a last warning run out."""
    await club.start(game, players)
    await club.play_a_round()
    await club.wait(7 * DAY)
    await nudge(club, club.bob)
    await club.wait(3 * DAY)
    return club.board()


async def history(club, person):
    page = await person.slash("history", game="1")
    return (await person.press_old(page, "history:1:999")).content


async def test_the_board_offers_a_nudge_after_a_day_which_works_once_a_day(club):
    board = await club.start("martian-chess")
    assert "Nudge" not in labels(board) and "Nudge" in labels(await club.bob.tap(board, "Move"))
    await club.wait(DAY)
    assert club.board() is board
    assert "**ann** is nudged" in (await club.bob.tap(board, "Nudge")).content
    nudged = club.board()
    assert nudged is not board and club.pinged(nudged) == {"ann"} and "warning" not in nudged.content
    await club.restart()
    await club.wait(20 * HOUR)
    assert "only once a day. Try again in 4 hours" in await nudge(club, club.bob)
    assert "no other person" in await nudge(club, club.ann) and "no seat" in await nudge(club, club.cat)
    assert club.board() is nudged
    await club.wait(4 * HOUR)
    assert "is nudged" in await nudge(club, club.bob)


async def test_a_nudge_waits_for_quiet_hours_and_lapses_with_a_move(club):
    for person in (club.ann, club.bob):
        await person.slash("settings", quiet_hours="23-8")
    board = await club.start("martian-chess")
    assert "when their quiet hours end" in await nudge(club, club.bob) and club.board() is board
    await any_move(club, club.ann)
    board = club.board()
    await nudge(club, club.ann)
    await club.wait(8 * HOUR)
    assert [club.pinged(each) for each in club.public() if each.id > board.id] == [{"bob"}]


async def test_a_game_with_a_clock_needs_no_nudge(club):
    await club.start("martian-chess", pace="weekly")
    assert "has a clock" in await nudge(club, club.bob)


async def test_a_win_is_claimed_only_after_the_wait_and_the_warning(club):
    await club.start("martian-chess")
    await club.play_a_round()
    await club.wait(13 * DAY)
    assert "needs a last warning" in (await club.bob.press_old(club.board(), "forfeit:1:0")).content
    assert "last warning runs out" in await nudge(club, club.bob)
    assert "Last warning" in club.board().content and club.pinged(club.board()) == {"ann"}
    await club.restart(down_for=5 * DAY)
    await club.wait(3 * DAY - MINUTE)
    assert "needs a last warning" in (await club.bob.press_old(club.board(), "forfeit:1:0")).content
    await club.wait(MINUTE)
    assert club.pinged(club.board()) == {"ann", "bob"} and "you may claim" in club.board().content
    assert "waiting for you" in (await club.ann.tap(club.board(), "Claim…")).content
    await club.bob.tap(await club.bob.tap(club.board(), "Claim…"), "Claim the win")
    assert "bob wins! ann forfeits" in club.board().content
    assert "0 won of 1, rating" in await club.ann.says("stats")


async def test_nobody_is_told_to_claim_when_everyone_is_overdue(club):
    await club.start("ice-towers")
    await club.wait(7 * DAY)
    for person in (club.ann, club.bob):
        await nudge(club, person)
    await club.wait(3 * DAY)
    assert "has run out" in club.board().content and "you may claim" not in club.board().content


async def test_a_move_ends_the_claim(club):
    choices = await club.bob.tap(await abandoned(club), "Claim…")
    await any_move(club, club.ann)
    await any_move(club, club.bob)
    assert "needs a last warning" in (await club.bob.tap(choices, "Claim the win")).content


async def test_a_game_that_was_put_away_can_still_be_claimed(club):
    board = await club.start("martian-chess")
    await club.wait(15 * DAY)
    await club.bob.tap(board, "Pick it up")
    await club.bob.tap(club.board(), "Nudge")
    await club.wait(3 * DAY)
    await club.bob.tap(await club.bob.tap(club.board(), "Claim…"), "Claim the win")
    assert "called off" in club.board().content


async def test_a_vacation_stops_nudges_and_pauses_a_last_warning(club):
    await club.start("martian-chess")
    await club.wait(7 * DAY)
    await nudge(club, club.bob)
    await club.wait(DAY)
    await club.ann.slash("settings", vacation_days=20)
    assert "ann is on vacation until" in await nudge(club, club.bob)
    await club.wait(22 * DAY - MINUTE)
    assert "Claim…" not in labels(club.board())
    await club.wait(MINUTE)
    assert "Claim…" in labels(club.board())


async def test_three_play_on_without_the_absent_one(club):
    board = await abandoned(club, 3, "treehouse")
    await club.cat.tap(await club.cat.tap(board, "Claim…"), "Play on without them")
    assert (await club.match()).resigned == {0} and (await club.hosted()).table.open


async def test_an_opened_seat_goes_to_the_first_taker_and_its_loss_to_who_left_it(club):
    choices = await club.bob.tap(await abandoned(club), "Claim…")
    await club.bob.tap(choices, "Open the seat to a stand-in")
    board = club.board()
    assert "seat in this game already" in (await club.bob.tap(board, "Stand in")).content
    assert "The seat is yours" in (await club.cat.tap(board, "Stand in")).content
    assert "no longer open" in (await club.dan.press_old(board, "vacant:1:0")).content
    await resign(club.cat)
    assert "0 won of 1, rating" in await club.ann.says("stats")
    assert "1 won of 1, rating" in await club.bob.says("stats")
    assert "has not finished" in await club.cat.says("stats")


async def handed_to_cat(club):
    await club.start("martian-chess")
    await club.play_a_round()
    await club.ann.slash("seat", stand_in=club.cat)
    await club.cat.tap(club.board(), "Take the seat")


async def test_a_stand_in_who_deletes_their_data_spares_nobody_the_loss(club):
    await handed_to_cat(club)
    await forget(club.cat)
    await club.manager().slash("admin award", game="1", winner=club.bob)
    assert "0 won of 1, rating" in await club.ann.says("stats")


async def test_a_stand_ins_win_is_theirs_and_unrated(club):
    await handed_to_cat(club)
    await resign(club.bob)
    said = await club.cat.says("stats")
    assert "1 won of 1" in said and "1, rating" not in said
    assert "has not finished" in await club.ann.says("stats")


async def test_a_manager_awards_a_result_and_the_history_says_so(club):
    await club.start("martian-chess")
    manager = club.manager()
    assert "either a `winner` or" in await manager.says("admin award", game="1")
    assert "has no seat" in await manager.says("admin award", game="1", winner=club.cat)
    await manager.slash("admin award", game="1", winner=club.bob)
    assert "bob wins!" in club.board().content and "1 won of 1" in await club.bob.says("stats")
    assert "A manager awards the game to bob" in await history(club, club.ann)
    assert "over already" in await manager.says("admin award", game="1", draw=True)


async def test_a_manager_gains_no_rating_by_an_award(club):
    manager = club.manager()
    club.people.append(manager)
    await club.start("martian-chess", among=[manager, club.bob])
    await club.play_a_round()
    await manager.slash("admin award", game="1", winner=manager)
    assert "Nobody here" in await manager.says("leaderboard", game="martian-chess")


async def test_a_manager_gives_a_seat_to_someone_who_accepts_it(club):
    await club.start("martian-chess", pace="daily")
    await club.manager().slash("admin seat", game="1", player=club.ann, stand_in=club.cat)
    assert club.pinged(club.board()) == {"cat"} and (await club.hosted()).table.names == ("ann", "bob")
    assert "A manager made that" in (await club.ann.tap(club.board(), "Decline or withdraw")).content
    await club.cat.tap(club.board(), "Take the seat")
    assert (await club.hosted()).table.names == ("cat", "bob")
    await any_move(club, club.cat)
    assert "A manager offers" in await history(club, club.bob)


async def test_a_seat_that_a_manager_opened_closes_when_its_player_moves(club):
    await club.start("martian-chess")
    await club.manager().slash("admin seat", game="1", player=club.bob)
    await any_move(club, club.ann)
    assert "Stand in" in labels(club.board())
    await any_move(club, club.bob)
    assert "Stand in" not in labels(club.board())


@pytest.mark.parametrize(
    "ending", ["bob resigns", "ann runs out of time", "agree to end", "declares it drawn"]
)
async def test_the_board_and_the_history_draw_an_ending_that_is_no_move(club, ending):
    await club.start("martian-chess", settings=["pace=daily", "computers=off"])
    await club.play_a_round()
    match ending:
        case "bob resigns":
            await resign(club.bob)
        case "ann runs out of time":
            await club.wait(DAY)
        case "agree to end":
            await club.ann.slash("draw")
            await club.bob.slash("draw")
        case _:
            await club.manager().slash("admin award", game="1", draw=True)
    page = await club.cat.press_old(await club.cat.slash("history", game="1"), "history:1:999")
    for message in (club.board(), page):
        assert ending in message.content and message.attachments
