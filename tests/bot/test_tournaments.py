import json
import sqlite3
from contextlib import closing

import pytest

from bot.services.clock import DAY, HOUR
from bot.services.tournaments.games import TournamentGames
from bot.storage.errors import StorageError
from bot.tournaments import plans
from tests.bot.club import labels
from tests.bot.organiser import Event, pick, words


async def test_a_swiss_runs_itself_to_a_winner_and_a_trophy(club):
    event = await Event.start(club, 3, game="martian-chess")
    for number in (1, 2, 3):
        (start,) = event.announced(f"Round {number} of 3")
        ((game, people),) = (await event.games()).items()
        assert club.pinged(start) == {"ann", "bob", "cat"} - {person.name for person in people}
        assert club.board(game).channel_id != club.channel.id, "each game has a thread"
        await event.finish_round()
        await club.wait(HOUR)
    assert await event.standings() == [
        "(1) ann: Points 3, Buchholz 6, Wins 2",
        "(2) bob: Points 2, Buchholz 6, Wins 1",
        "(3) cat: Points 1, Buchholz 6, Wins 0",
    ]
    assert "**ann** wins!" in words(event.message)
    assert club.pinged(*event.announced("Swiss** is over")) == {"ann", "bob", "cat"}
    assert "🥇 First in **Martian Chess Swiss**" in await club.bob.says("stats", player=club.ann)
    export = await club.dan.tap(await club.dan.tap(club.board(3), "Standings"), "Export")
    assert [file["filename"] for file in export.attachments] == ["standings.csv", "results.csv"]


async def test_a_championship_plays_its_games_in_turn_at_tables_scored_by_place(club):
    event = await Event.start(club, 4, game="martian-chess", more=["size=4", "add=pharaoh", "rounds=2"])
    await event.finish(1, club.ann, club.cat, club.dan)
    assert [line.partition(",")[0] for line in await event.standings()] == [
        "(1) bob: Points 3",
        "(2) dan: Points 2",
        "(3) cat: Points 1",
        "(4) ann: Points 0",
    ]
    await event.organise("Begin the next round now")
    assert "Pharaoh" in club.board(2).content


async def test_those_who_use_text_boards_get_the_standings_in_words(club):
    await club.bob.slash("settings", text_boards=True)
    event = await Event.start(club, 2)
    assert "(1) bob: Points 0" in words(event.message) and event.message.attachments
    games = words(await club.bob.tap(event.message, "Games"))
    assert "Your game is #1" in games and " v ".join(p.name for p in (await event.games())[1]) in games


async def test_its_games_allow_no_hints_computers_or_stand_ins(club):
    event = await Event.start(club, 2)
    first, _ = (await event.games())[1]
    assert "hints" in (await first.says("hint")).lower() and not club.thinker.asked
    assert "no stand-ins" in await first.says("seat", stand_in=club.dan)
    assert "no computer" in (await first.press_old(club.board(1), "away:1")).content


async def test_a_no_show_is_reminded_forfeits_and_is_withdrawn_until_they_come_back(club):
    event = await Event.start(club, 2)
    absent, present = (await event.games())[1]
    await club.wait(21 * HOUR)
    assert club.pinged(club.board(1)) == {absent.name}
    await club.wait(3 * HOUR)
    assert "runs out of time" in words(club.board(1)) and not club.thinker.asked
    assert await event.standings() == [
        f"(1) {present.name}: Points 1, Buchholz 1, Wins 0",
        f"(2) {absent.name}: Points 0, Buchholz 0, Wins 0 (withdrew)",
    ]


async def test_someone_who_was_absent_can_come_back_from_the_announcement(club):
    event = await Event.start(club, 4)
    absent = (await event.games())[1][0]
    await event.finish(2)
    await club.wait(DAY)
    (notice,) = event.announced("for never moving")
    assert club.pinged(notice) == {absent.name}
    await absent.tap(notice, "Come back")
    await club.wait(HOUR)
    assert any(absent in people for people in (await event.games()).values())


async def test_leaving_forfeits_and_the_round_does_not_wait(club):
    event = await Event.start(club, 4)
    await event.finish(2)
    for person in (await event.games())[1]:
        await person.tap(await person.tap(event.message, "Leave"), "Leave the tournament")
    assert "withdraws from the tournament" in words(club.board(1))
    assert "all results are in" in event.message.content


async def test_a_drawn_knockout_game_is_replayed_with_the_seats_changed(club):
    event = await Event.start(club, 2, "format=knockout", game="martian-chess")
    first, second = (await event.games())[1]
    await first.slash("draw")
    await second.tap(club.board(1), "Agree")
    assert await event.games() == {2: [second, first]}
    await event.finish(2, club.ann)
    assert [line.partition(",")[0] for line in await event.standings()] == [
        "(1) bob: Reached Winner",
        "(2) ann: Reached Final",
    ]


async def test_a_game_that_will_not_end_is_stopped_after_a_warning_and_any_extension(club, monkeypatch):
    monkeypatch.setattr(plans, "round_seconds", lambda *_: 10 * HOUR)
    monkeypatch.setattr(plans, "warning_seconds", lambda _: HOUR)
    monkeypatch.setattr(plans, "extension_seconds", lambda _: 5 * HOUR)
    event = await Event.start(club, 2)
    await club.restart(down_for=30 * DAY)
    await club.wait(9 * HOUR)
    assert club.pinged(*event.announced("will be stopped")) == {"ann", "bob"}
    tools = await event.organise()
    (extend,) = [each["custom_id"] for each in tools.components[0]["components"]]
    await event.organiser.press(tools, extend)
    assert "moved on" in (await event.organiser.press_old(tools, extend)).content
    await club.wait(5 * HOUR)
    assert await event.result() is None
    await club.wait(HOUR)
    assert "time limit has run out" in words(club.board(1))
    assert (await event.result()).source == "time_limit"
    assert all("Points 0.5" in line for line in await event.standings())


async def test_a_vacation_pauses_the_clock_but_is_no_way_to_a_draw(club):
    event = await Event.start(club, 2, game="hijinks")
    await event.everyone_moves(1)
    away = (await event.games())[1][(await club.match(1)).to_act[0]]
    await away.slash("settings", vacation_days=20)
    await club.wait(13 * DAY)
    assert await event.result() is None
    await club.wait(DAY)
    assert "on vacation at the tournament's time limit" in words(club.board(1))
    assert (await event.standings())[1].startswith(f"(2) {away.name}: Points 0,")


async def test_a_deadline_and_a_last_move_together_count_once(club):
    event = await Event.start(club, 4)
    await event.everyone_moves(1)
    await event.finish(2)
    winner, loser = (await event.games())[1]
    asked = await loser.slash("resign", game="1")
    club.downtime += 60 * DAY
    await loser.tap(asked, "Resign")
    await club.wait(1)
    lines = await event.standings()
    assert sum(float(line.split("Points ")[1].split(",")[0]) for line in lines) == 2
    assert any(f"{winner.name}: Points 1," in line for line in lines)


async def test_a_round_paired_during_failures_and_a_restart_makes_one_game_a_pairing(club, monkeypatch):
    start = TournamentGames._start

    async def twice_at_once_then_fail(self, hosted, slot):
        if slot.table == 0:
            await start(self, hosted, slot)
            await start(self, hosted, slot)
        raise StorageError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(TournamentGames, "_start", twice_at_once_then_fail)
        event = await Event.start(club, 6)
        assert len(await event.games()) == 1
        await club.client.close_app()
    await club.restart()
    await club.wait(1)
    games = list(await event.games())
    assert len(games) == 3 and [number for number in range(1, 10) if club.public(number)] == sorted(games)
    assert len(event.announced("Round 1 of 3")) == 1


async def test_the_organiser_withdraws_a_player_corrects_a_result_and_cancels(club):
    event = await Event.start(club, 4)
    (first, second), (third, fourth) = (await event.games()).values()
    await event.organise("Withdraw a player…", first.name, "Withdraw them")
    assert "organiser has withdrawn you" in (await first.tap(event.message, "Join")).content
    await event.organise("Correct a result…", f"{third.name} v", f"{fourth.name} wins")
    assert "settled this game's result" in words(club.board(2))
    assert club.pinged(*event.announced("has set a result")) == {third.name, fourth.name}
    assert {line.split()[1] for line in (await event.standings())[:2]} == {
        f"{second.name}:",
        f"{fourth.name}:",
    }
    await event.organise("Begin the next round now", "Cancel it…", "Cancel the tournament")
    assert "Its tournament has ended" in words(club.board(3))
    assert "cancelled" in event.message.content and "Join" not in labels(event.message)


async def test_a_corrected_table_moves_the_trophy(club):
    event = await Event.start(club, 3, "format=knockout", game="martian-chess", more=["size=3"])
    await event.finish_round()
    first = (await event.games())[1][0].name
    await event.organise("Correct a result…", first, "cat is first", "bob is next", "The rest forfeit")
    assert "🥇" in await club.cat.says("stats") and "🥇" not in await club.ann.says("stats")


async def test_a_ladder_is_climbed_by_challenges(club):
    event = await Event.start(club, 3, "format=ladder", game="martian-chess")
    await pick(club.cat, await club.cat.tap(event.message, "Challenge"), "ann")
    assert "in a game" in (await club.bob.tap(event.message, "Challenge")).content
    await event.finish(1, club.ann)
    assert [line.split()[1] for line in await event.standings()] == ["cat:", "ann:", "bob:"]
    await event.organise("Close the ladder…", "Close the ladder")
    assert "**cat** wins!" in words(event.message)


@pytest.mark.sqlite_only
async def test_an_entrant_who_deletes_their_data_is_gone_and_the_standings_are_whole(club):
    event = await Event.start(club, 4, by=club.ann)
    await club.ann.slash("tournament", game="volcano")
    await event.finish_round()
    await club.wait(HOUR)
    exported = json.loads(await club.client.app.privacy.export(club.ann.id))
    assert exported["tournaments"][0]["points"] == 1 and len(exported["tournament_drafts"]) == 1
    await club.ann.tap(
        await club.ann.tap(await club.ann.slash("privacy"), "Delete it…"), "Delete everything about me"
    )
    await event.finish_round()
    await club.wait(HOUR)
    assert all(None not in people for people in (await event.games()).values()) and not club.thinker.asked
    assert len(lines := await event.standings()) == 4
    assert any("Anonymous" in line and "Points 1," in line for line in lines)
    stored = club.dump()
    assert str(club.ann.id) not in stored and '"ann"' not in stored


async def test_a_deleted_message_is_posted_again_and_a_tournament_can_change_channel(club):
    event = await Event.open(club, 0, "pace=daily")
    old = event.message
    del club.env.backend.messages[club.channel.id][old.id]
    await club.ann.tap(await pick(club.ann, await club.ann.slash("tournament"), "Volcano"), "Join")
    assert "1 signed up" in club.board().content and club.board().id != old.id
    other = club.guild.create_text_channel("events")
    tools = await event.organiser.tap(
        await pick(event.organiser, await event.organiser.slash("tournament", other), "Volcano"), "Organise"
    )
    await event.organiser.tap(tools, "Post it here")
    assert club.board().channel_id == other.id and "1 signed up" in club.board().content


@pytest.mark.sqlite_only
@pytest.mark.usefixtures("errors_expected")
@pytest.mark.sqlite_only
async def test_a_damaged_tournament_stops_no_game(club):
    event = await Event.start(club, 2)
    with closing(sqlite3.connect(club.config.database, isolation_level=None)) as db:
        db.execute("UPDATE tournaments SET doc = '{'")
    await club.ann.tap(await club.ann.slash("resign"), "Resign")
    assert "is over" in club.board(1).content
    assert "cannot be read" in (await club.ann.tap(event.message, "Standings")).content
