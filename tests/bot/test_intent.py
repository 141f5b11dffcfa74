"""Nothing happens to a person or a game that they did not mean."""

import shutil
from pathlib import Path

import pytest

from bot.storage.sqlite import file as sqlite_file
from tests.bot.acts import resign, step_away
from tests.bot.club import controls


async def test_the_moves_of_someone_who_is_away_cannot_be_taken_back(club):
    await club.start("martian-chess")
    await club.ann.move("d3-d5")
    await club.bob.move("b6-c5")
    await step_away(club.bob)
    assert "bob's, who is not here to agree" in await club.ann.says("undo")
    assert (await club.match()).to_act == (0,)


@pytest.mark.parametrize("settings", [{"pings": "none"}, {"quiet_hours": "22-8"}], ids=["never", "quiet"])
async def test_invitations_rematches_and_seat_offers_obey_a_persons_settings(club, settings):
    await club.bob.slash("settings", **settings)  # The simulated day begins at midnight, UTC.
    await club.ann.slash("play", game="ice-dice", opponent=club.bob, opponent2=club.cat)
    assert club.pinged(club.board()) == {"cat"} and "bob" in club.board().content
    await club.start("black-ice", among=[club.dan, club.bob])
    await resign(club.dan)
    await club.dan.tap(club.board(), "Rematch")
    assert "invites" in club.board().content
    await club.start("martian-chess", among=[club.cat, club.people[4]])
    await club.cat.slash("seat", stand_in=club.bob)
    assert "stand in" in club.board().content
    assert not any("bob" in club.pinged(message) for message in club.public())


async def test_a_move_in_a_finished_games_thread_is_not_played_in_another(club):
    finished = await club.start("martian-chess")
    await resign(club.bob)
    await club.start("martian-chess")
    assert "#1 is over" in await club.ann.says("move", club.thread_of(finished), move="d3-d5")
    assert (await club.match(2)).position == 0


async def test_a_bare_replay_gives_the_game_that_ended_last(club):
    for _ in range(2):
        await club.start("martian-chess")
    await resign(club.bob, game="2")
    await club.wait(60)
    await resign(club.bob, game="1")
    assert "** #1, from start to finish" in await club.ann.says("replay")


@pytest.mark.parametrize("machine", ["the same", "a new one"])
@pytest.mark.sqlite_only
async def test_a_button_from_after_a_restored_backup_does_nothing_to_another_game(club, tmp_path, machine):
    database = Path(club.config.database)
    sqlite_file.backup(database, tmp_path / "backup")
    await club.start("martian-chess")
    question = await club.ann.slash("resign")
    await club.client.close_app()
    for file in tmp_path.glob("parlor.db*"):
        if machine == "a new one" or file.suffix != ".last-game":
            file.unlink()
    shutil.copy(tmp_path / "backup", database)
    await club.env.advance_time(60)
    await club.restart()
    await club.start("ice-dice")
    number = 2 if machine == "the same" else 1
    assert f"** #{number}" in club.board().content
    await club.ann.press_old(question, controls(question)[0]["custom_id"])
    assert (await club.hosted(number)).table.status == "playing"
