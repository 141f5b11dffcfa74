"""The list of moves, transcripts, and uploaded games."""

import gzip
import io
import json

import pytest
from PIL import Image

import rules
from bot import record_files
from rules.step import with_names
from tests import playthrough
from tests.bot.club import controls, labels, shown
from tests.bot.test_looking_back import play_out


def items(message, placeholder):
    return next(each["options"] for each in controls(message) if each.get("placeholder") == placeholder)


def record_of(slug, names=("Ada", "Ben")):
    return playthrough.matches(slug)[-1].record(names).encode()


async def downloaded(club, message):
    return await club.handle(message).attachments[0].read()


async def test_the_history_lists_moves_and_jumps_to_any_turn(club):
    await club.start("martian-chess")
    for turn in range(28):
        await club.people[turn % 2].move((await club.match()).legal(turn % 2)[0])
    page = await club.cat.slash("history", turn=2)
    moves = items(page, "Jump to a move")
    assert "page 3 of 29\n> bob" in page.content and len(moves) == 25
    assert moves[0]["label"] == "The start" and moves[2]["label"].startswith("Turn 2: bob moves")
    await club.cat.choose(page, moves[9]["value"])
    assert "page 10 of 29" in page.content
    last = items(page, "List other turns")[-1]
    assert last["label"] == "Turns 25 to 28"
    await club.cat.choose(page, last["value"])
    assert items(page, "Jump to a move")[-1]["label"].startswith("Turn 28: ")
    assert "only turn 29" in await club.cat.says("history", turn=30)


async def test_the_list_of_moves_and_the_transcript_keep_a_secret(club):
    await club.start("petal-battle")
    await club.ann.move("sequence 231")
    (secret,) = [event.text for event in (await club.match()).log[-1].events if event.to == (0,)]
    page = await club.bob.slash("history")
    text = (await downloaded(club, await club.bob.tap(page, "Transcript"))).decode()
    assert text.startswith("Petal Battle\nPlayers: ann and bob")
    assert with_names(secret, ("ann", "bob")) not in text + shown(page)


async def test_a_running_game_that_is_exported_and_uploaded_again_gets_no_advice(club):
    await club.start("homeworlds")
    await club.ann.move("homeworld b1 y2 g3")
    await club.bob.move("homeworld b3 y2 g3")
    text = await downloaded(club, await club.ann.tap(await club.ann.slash("history"), "Transcript"))
    assert rules.load(text).state.systems == (await club.match()).state.systems
    for data in (text, text.replace(b"\n\n", b"\nWinner: ann\n\n", 1)):
        page = await club.ann.slash("explore", file=("game.txt", data))
        await club.ann.tap(page, "Latest")
        board = await club.ann.tap(page, "Explore")
        assert "You move for **ann**" in board.content
        assert not {"Hint", "Review"} & {*labels(page), *labels(board)}
    assert "my opinion only" in (await club.ann.press_old(board, "studyhint:2:0:0")).content


async def test_an_upload_is_paged_through_after_a_restart_until_the_next_replaces_it(club):
    page = await club.ann.slash("explore", file=("game.json.gz", gzip.compress(record_of("volcano"))))
    assert "**Volcano** from your file, page 1" in page.content
    await club.restart()
    await club.ann.tap(page, "Later")
    assert "page 2" in page.content and "> Ada" in page.content
    await club.ann.slash("explore", file=("game.json", record_of("hijinks")))
    assert "only your latest upload" in (await club.ann.tap(page, "Later")).content


async def test_a_record_from_replay_is_animated_again(club):
    await play_out(club, "black-ice")
    record = await club.handle(await club.ann.slash("replay")).attachments[1].read()
    saved_by_notepad = record.decode().replace("\n", "\r\n").encode("utf-16")
    again = await club.bob.slash("replay", file=("game.json", saved_by_notepad))
    assert Image.open(io.BytesIO(await downloaded(club, again))).n_frames > 5


@pytest.mark.parametrize("command", ["explore", "replay"])
async def test_a_bad_file_is_refused_with_its_cause(club, command, monkeypatch):
    monkeypatch.setattr(record_files, "MOST_BYTES", 5000)
    causes = {
        b"": "empty",
        b"Dear diary": "neither a record",
        b'{"parlor": 1, "game"': "damaged at line 1",
        b"\x1f\x8b broken": "cannot be read",
        b" " * 5001: "too large",
        gzip.compress(b" " * 5001): "too large",
    }
    for data, cause in causes.items():
        assert cause in await club.ann.says(command, file=("game.txt", data))


async def test_an_uploads_words_stay_text(club):
    record = json.loads(record_of("hijinks", ("@everyone", "[x](http://a.example)")))
    for entry in record["log"][1:]:
        entry["events"] = [{"text": "# <@&1> **{player1}** {player2}"}]
    page = await club.ann.slash("explore", file=("game.json", json.dumps(record).encode()))
    await club.ann.tap(page, "Later")
    board = await club.ann.tap(page, "Explore")
    for active in ("@everyone", "<@&1>", "](http", "> # "):
        assert active not in page.content + board.content


async def test_exploring_the_last_page_of_a_game_played_out_opens_the_position_before(club):
    await play_out(club, "martian-chess")
    hosted = await club.ann.slash("history")
    uploaded = await club.ann.slash("explore", file=("game.json", record_of("martian-chess")))
    for page in (hosted, await club.ann.tap(uploaded, "Latest")):
        board = await club.ann.tap(page, "Explore")
        assert "before its last move" in board.content and "You move for" in board.content


async def test_a_page_and_the_list_of_moves_name_their_turns(club):
    await club.start("martian-chess")
    await club.ann.move("d3-d4")
    await club.bob.move("a6-a5")
    page = await club.ann.slash("history", turn=2)
    assert "turn 2, page 3 of 3" in page.content
    assert items(page, "Jump to a move")[2]["label"] == "Turn 2: bob moves a drone a6 → a5."
