"""The short fault run, and proof that each of its checks can fail."""

import zlib
from dataclasses import replace

import msgspec
import pytest
import pytest_asyncio

import render
from benchmarks import audit, faults
from bot.model.game import HostedGame
from bot.ui import wording
from tests.standin.club import opened
from tests.standin.server import command

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_short_fault_run_is_clean(tmp_path):
    """Without computers, whose workers get no time on a machine that is busy with other tests."""
    report = await faults.run(
        tmp_path, kills=3, parties=8, seed=1, slugs=["petal-battle", "ice-dice", "ice-towers"], computers=0
    )
    assert report.findings == []
    assert report.struck["kill -9"] == 3
    assert report.checked["steps"] >= 8 and report.checked["replies that said Played"] >= 4


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def case(tmp_path_factory):
    """A real game whose last step is a secret."""
    async with opened(tmp_path_factory.mktemp("case"), forked=True) as club:
        await club.bot.start()
        game = await club.game("petal-battle")
        while not any(event.to for event in game.match.log[-1].events):
            seat = game.match.to_act[0]
            move = {"move": game.match.legal(seat)[0], "game": str(game.id)}
            await club.discord.send(command(game.user(seat), game.board.channel, "move", **move)).reply()
        await game.shown()
        (found,) = audit.cases(club)
    return found


def caught(case, position_before=-1):
    return {check for check, _ in audit.findings(case, position_before)}


def with_board(case, **changes):
    """With one more edit of the newest board."""
    *earlier, last = case.messages
    edited = replace(last, looks=[*last.looks, replace(last.look, **changes)])
    return replace(case, messages=[*earlier, edited])


async def test_an_honest_game_passes(case):
    assert caught(case, position_before=0) == set()


async def test_a_move_that_was_told_and_not_stored_is_caught(case):
    rolled_back = replace(case, history=case.history[:-1], hosted=HostedGame(case.table, case.history[-2]))
    texts = "\n".join(audit.lost(rolled_back))
    assert "was told that" in texts and "a board showed a position" in texts and "a board told of" in texts


async def test_a_position_that_its_log_does_not_lead_to_is_caught(case):
    assert "lost" in caught(replace(case, hosted=HostedGame(case.table, case.history[0])))


async def test_a_move_that_was_applied_twice_is_caught(case):
    last = case.history[-1]
    again = msgspec.structs.replace(last.log[-1], position=last.position + 1)
    twice = replace(case, history=[*case.history, replace(last, log=(*last.log, again))])
    assert caught(twice) == {"applied twice"}


async def test_a_secret_in_public_words_is_caught(case):
    (secret,) = case.said(event for event in case.log[-1].events if event.to)
    assert caught(with_board(case, embeds=({"description": secret},))) == {"leaked"}


async def test_a_private_picture_in_public_is_caught(case):
    private = render.picture(case.history[-1], case.log[-1].seat)
    assert caught(with_board(case, picture=zlib.crc32(private))) == {"leaked"}


async def test_a_board_that_is_owed_or_out_of_date_or_without_buttons_is_caught(case):
    first = next(look for look in case.looks if look.picture)
    assert caught(replace(case, owed=True)) == {"undelivered"}
    assert caught(with_board(case, alt=first.alt, picture=first.picture)) == {"undelivered"}
    assert caught(with_board(case, rows=())) == {"undelivered"}


async def test_a_board_in_words_passes_only_if_it_is_current_and_files_were_denied(case, monkeypatch):
    def in_words(match):
        words = match.text(None, wording.names(case.table))
        return with_board(case, alt=None, picture=None, embeds=({"description": words},))

    assert caught(in_words(case.history[-1])) == {"undelivered"}
    board = case.messages[-1]
    monkeypatch.setattr(board.channel.parent or board.channel, "files_denied_at", [board.look.at - 1])
    assert caught(in_words(case.history[-1])) == set()
    assert caught(in_words(case.history[0])) == {"undelivered"}


async def test_a_game_in_which_nobody_can_move_is_caught(case):
    assert caught(case, position_before=case.hosted.match.position) == {"stuck"}
