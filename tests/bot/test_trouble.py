"""Discord, the database or a game's own code failing."""

import asyncio
import sqlite3

import pytest

from rules.games.martian_chess import GAME
from tests.bot.club import labels

SEND = ("POST", "/channels/*/messages")
EDIT = ("PATCH", "/channels/*/messages/*")


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_a_move_stands_and_its_board_arrives_after_discord_fails(club, status):
    await club.start("martian-chess")
    club.env.inject_error(*SEND, status=status, code=0, times=1)
    await club.ann.move("d3-d5")
    await club.env.advance_time(10)
    assert (await club.match()).position == 1 and club.pinged(club.board()) == {"bob"}


async def test_a_move_counts_even_if_it_is_acknowledged_too_late(club):
    await club.start("martian-chess")
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=1)
    await club.ann.actor.slash(club.channel, "move", move="d3-d5")
    assert "d3 → d5" in club.board().content


@pytest.mark.parametrize("code", [10008, 50083], ids=["deleted", "archived"])
async def test_a_board_that_cannot_be_edited_is_posted_anew(club, code):
    first = await club.start("ice-dice")
    club.env.inject_error(*EDIT, status=404 if code == 10008 else 400, code=code, times=1)
    await club.ann.move("roll")
    assert club.board().id != first.id and "ann rolls" in club.board().content


async def test_when_its_thread_is_deleted_a_game_goes_on_wherever_board_is_called(club):
    board = await club.start("martian-chess")
    club.env.backend.delete_channel(board.channel_id)
    await club.ann.move("d3-d5")
    await club.restart()
    assert "has been deleted. Use `/board`" in await club.bob.says("move", move="d5-c5")
    await club.ann.slash("board")
    assert club.board().channel_id == club.channel.id and "d5 → c5" in club.board().content
    assert "cannot post" not in (await club.ann.move("b2-a1")).content


@pytest.mark.parametrize(
    ("code", "said"), [(160005, "thread is locked"), (50013, "**Send Messages in Threads**")]
)
async def test_a_closed_channel_is_named_and_not_tried_again_until_board(club, code, said):
    await club.start("martian-chess")
    club.env.inject_error(*SEND, status=403, code=code, times=2)
    await club.ann.move("d3-d5")
    sent = len(club.env.http_requests)
    assert said in (await club.bob.move("d5-c5")).content
    assert not [each for each in club.env.http_requests[sent:] if each.path.startswith("/channels")]
    await club.bob.slash("board")
    assert club.board().channel_id == club.channel.id and club.pinged(club.board()) == {"ann"}


async def test_board_from_elsewhere_leaves_a_game_in_its_thread_while_that_is_open(club):
    first = await club.start("martian-chess")
    await club.bob.slash("board")
    assert club.board().id != first.id and club.board().channel_id == first.channel_id


async def test_a_message_that_a_filter_blocks_goes_again_without_names(club, errors_expected):
    await club.start("martian-chess")
    club.env.inject_error(*SEND, status=400, code=200000, times=1)
    await club.ann.move("d3-d5")
    assert "ann" not in club.board().content and labels(club.board()) == ["Move"]


async def test_an_unexpected_error_is_logged_and_answered_and_harms_no_game(
    club, monkeypatch, caplog, errors_expected
):
    await club.start("martian-chess")
    await club.start("ice-dice", among=[club.cat, club.dan])
    with monkeypatch.context() as patch:
        patch.setattr(type(GAME), "apply", lambda *_: 1 / 0)
        assert "Something went wrong" in (await club.ann.move("d3-d5")).content
        assert "rolls" in (await club.cat.move("roll")).content
    assert "ZeroDivisionError" in caplog.text
    assert "Played" in (await club.ann.move("d3-d5")).content


async def test_when_a_painter_fails_words_carry_the_game(club, monkeypatch, errors_expected):
    monkeypatch.setattr("render.games.martian_chess.paint", lambda scene: 1 / 0)
    board = await club.start("martian-chess")
    assert not board.attachments and "queens c1 d1 d2" in board.embeds[0]["description"]


@pytest.mark.sqlite_only
async def test_a_move_that_cannot_be_saved_is_refused_and_not_shown(club, errors_expected):
    board = await club.start("martian-chess")
    other = sqlite3.connect(club.config.database, isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    assert "could not save" in (await club.ann.move("d3-d5")).content
    other.close()
    assert club.board() is board and "Played" in (await club.ann.move("d3-d5")).content


async def test_after_a_rule_is_corrected_a_game_opens_at_the_same_position(club, monkeypatch):
    await club.start("martian-chess")
    await club.ann.move("d3-d5")
    before = await club.cat.says("board", text=True)
    monkeypatch.setattr(type(GAME), "apply", None)
    await club.restart()
    assert await club.cat.says("board", text=True) == before
    assert "d3 → d5" in await club.cat.says("history")


async def test_autocomplete_answers_with_nothing_when_the_database_is_slow(club, monkeypatch):
    await club.start("martian-chess")
    monkeypatch.setattr("bot.ui.completion.PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr("bot.services.finder.Finder.mine", lambda *_: asyncio.sleep(20))
    assert await club.ann.suggestions("move", "move", "d3") == []


@pytest.mark.parametrize(
    ("status", "code", "logged"), [(404, 10062, False), (403, 40333, False), (400, 50035, True)]
)
async def test_suggestions_that_come_too_late_are_no_error(club, caplog, status, code, logged):
    await club.start("martian-chess")
    club.env.inject_error("POST", "/interactions/*", status=status, code=code, times=1)
    await club.ann.suggestions("move", "move", "d3")
    assert ("exception in autocomplete" in caplog.text) == logged
    caplog.clear()


async def test_board_does_not_repeat_an_old_obstacle_while_it_tries_again(club, monkeypatch):
    await club.start("martian-chess")
    club.env.inject_error(*SEND, status=403, code=160005, times=1)
    await club.ann.move("d3-d5")
    monkeypatch.setattr("bot.background.delivery.PATIENCE_SECONDS", 0)
    club.env.inject_error(*SEND, status=503, code=0, times=1)
    assert "locked" not in await club.bob.says("board")
