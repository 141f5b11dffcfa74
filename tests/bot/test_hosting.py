"""Duels, removing a player, full tables, saying that one is ready, and rematches."""

import pytest

from tests.bot.acts import MINUTE, forget, resign
from tests.bot.club import labels


async def test_a_challenge_is_a_duel_until_the_host_opens_it(club):
    await club.ann.slash("play", game="homeworlds", opponent=club.bob)
    lobby = club.board()
    assert "only for those who were invited" in (await club.cat.tap(lobby, "Join")).content
    await club.bob.tap(lobby, "Leave or decline")
    assert "only for those who were invited" in (await club.cat.tap(lobby, "Join")).content
    await club.ann.choose(lobby, "open=on")
    assert await club.cat.tap(lobby, "Join") is None


async def test_the_host_is_pinged_when_the_table_fills_and_can_start_from_there(club):
    await club.ann.slash("play", game="ice-dice", players=3)
    lobby = club.board()
    await club.bob.tap(lobby, "Join")
    assert club.public() == [lobby]
    await club.cat.tap(lobby, "Join")
    assert club.pinged(club.public()[-1]) == {"ann"}
    await club.ann.tap(club.public()[-1], "Start")
    assert (await club.match()).players == 3


async def test_an_accepted_duel_is_full_and_a_host_who_wants_no_pings_gets_none(club):
    await club.ann.slash("settings", pings="none")
    await club.ann.slash("play", game="homeworlds", opponent=club.bob)
    await club.bob.tap(club.board(), "Join")
    assert len(club.public()) == 1 and "Everyone is here" in club.board().content


async def test_only_the_host_removes_a_player_who_then_stays_out(club):
    await club.ann.slash("play", game="ice-dice")
    lobby = club.board()
    for person in (club.bob, club.cat):
        await person.tap(lobby, "Join")
    assert "Only the host" in (await club.cat.choose(lobby, str(club.bob.id))).content
    await club.ann.choose(lobby, str(club.bob.id))
    assert "**Players:** ann and cat" in lobby.content
    assert "has removed you" in (await club.bob.tap(lobby, "Join")).content
    await forget(club.bob)
    assert str(club.bob.id) not in repr((await club.hosted()).table)


@pytest.mark.parametrize("options", [{"game": "martian-chess", "pace": "live"}, {"game": "ice-towers"}])
async def test_a_live_game_starts_only_when_all_have_just_said_that_they_are_ready(club, options):
    await club.ann.slash("play", **options)
    lobby = club.board()
    await club.bob.tap(lobby, "Join")
    await club.restart(down_for=3 * MINUTE)
    await club.ann.tap(lobby, "Start")
    asking = club.board()
    assert club.pinged(asking) == {"bob"} and not (await club.hosted()).started
    await club.ann.tap(asking, "Ready")
    assert club.board() is asking
    await club.wait(3 * MINUTE)
    await club.bob.tap(asking, "Ready")
    assert club.pinged(club.board()) == {"ann"} and not (await club.hosted()).started
    await club.ann.tap(club.board(), "Ready")
    assert (await club.hosted()).started


async def test_joining_a_slow_game_is_not_being_ready_for_a_live_one(club):
    await club.ann.slash("play", game="ice-dice")
    lobby = club.board()
    await club.bob.tap(lobby, "Join")
    await club.ann.choose(lobby, "pace=live")
    await club.ann.tap(lobby, "Start")
    assert "Ready" in labels(club.board())
    await club.ann.choose(club.board(), "pace=daily")
    await club.ann.tap(club.board(), "Start")
    assert (await club.hosted()).started


async def test_a_rematch_keeps_the_number_of_players(club):
    await club.start("ice-dice")
    await resign(club.bob)
    await club.ann.tap(club.board(), "Rematch")
    assert "is full" in (await club.cat.tap(club.board(), "Join")).content


async def test_a_rematch_keeps_a_handicap_with_the_person_who_had_it(club, monkeypatch):
    monkeypatch.setattr("random.SystemRandom.sample", lambda _, seats, count: seats)
    await club.start("homeworlds", settings=["order=shuffled", "timewarp=2"])
    await resign(club.ann)
    final = club.board()
    await club.bob.tap(final, "Rematch")
    await club.ann.tap(final, "Rematch")
    assert club.pinged(club.public()[-1]) == {"bob"}
    await club.bob.tap(club.board(), "Start")
    again = await club.hosted(2)
    assert again.table.names == ("ann", "bob") and again.match.options["timewarp"] == 2


async def test_a_rematch_leaves_a_computer_its_seat(club):
    await club.ann.slash("play", game="homeworlds", options="timewarp=1")
    lobby = club.board()
    for choice in ("easy", "order=reversed"):
        await club.ann.choose(lobby, choice)
    await club.ann.tap(lobby, "Start")
    await resign(club.ann)
    await club.ann.tap(club.board(), "Rematch")
    assert (await club.hosted(2)).table.names == ("Easy bot", "ann")
