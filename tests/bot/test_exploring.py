"""Study boards."""

import json

import pytest

from bot.services import studies
from bot.services.clock import DAY
from tests.bot.club import controls, labels, shown
from tests.bot.tapping import pick

QUICK = pytest.mark.parametrize("config", [{"thinking_seconds": 0.05}])


def button_id(message, label):
    return next(each["custom_id"] for each in controls(message) if each.get("label") == label)


async def explored(club, person):
    return await person.tap(await person.tap(club.board(), "Move"), "Explore")


async def test_one_moves_both_sides_by_taps_and_typing_and_the_game_stays_as_it_was(club):
    await club.start("martian-chess")
    before, board = await club.match(), await explored(club, club.ann)
    assert "Study board" in board.content and "You move for **ann**" in board.content
    await pick(club.ann, board, ("d3", "d5"), "studypick")
    assert "You move for **bob**" in board.content
    await club.restart()
    typed = await club.ann.slash("explore", move="a6-a4")
    assert "a6 → a4" in typed.content and "You move for **ann**" in typed.content
    await club.ann.tap(typed, "Back")
    assert "a6 → a4" not in typed.content and "d3 → d5" in typed.content
    await club.ann.tap(typed, "Start again")
    assert "d3 → d5" not in typed.content
    assert (await club.match()).position == before.position


async def test_a_study_button_plays_no_real_move_once_the_opponent_has_moved(club):
    await club.start("martian-chess")
    board = await explored(club, club.bob)
    await pick(club.bob, board, ("d3", "d5"), "studypick")
    await club.ann.move("d3-d5")
    await pick(club.bob, board, ("a6", "a4"), "studypick")
    assert (await club.match()).to_act == (1,)


async def test_a_second_tap_is_not_the_next_move(club):
    await club.start("martian-chess")
    board = await club.ann.slash("explore", move="d3-d5")
    await pick(club.ann, board, ("a6", "a4"), "studypick")
    back = button_id(board, "Back")
    await club.ann.press(board, back)
    await club.ann.press_old(board, back)
    assert "did nothing" in board.content and "d3 → d5" in board.content


async def test_a_wrong_move_gets_its_reason(club):
    await club.start("martian-chess")
    assert "A drone moves one or two" in await club.ann.says("explore", move="d3-d6")


async def test_the_first_turn_becomes_a_draft_that_still_has_to_be_confirmed(club):
    await club.start("martian-chess")
    await club.ann.slash("explore", move="d3-d5")
    board = await club.ann.slash("explore", move="a6-a4")
    panel = await club.ann.tap(board, "Draft my turn in the game")
    assert "Preview" in panel.content and (await club.match()).position == 0
    await club.ann.tap(panel, "Confirm")
    assert [entry.step for entry in (await club.match()).log[1:]] == [("d3", "d5")]
    assert "present position" in (await club.ann.tap(board, "Draft my turn in the game")).content


async def test_a_line_is_left_in_private_and_answers_the_move_that_it_expected(club):
    await club.start("martian-chess")
    await club.ann.move("d3-d5")
    assert "Queue my answers" not in labels(await club.ann.slash("explore", move="a6-a4"))
    queued = await club.ann.tap(await club.ann.slash("explore", move="c3-d4"), "Queue my answers")
    assert "d4" in queued.content and (await club.match()).position == 1
    page = await club.bob.slash("history")
    transcript = await club.handle(await club.bob.tap(page, "Transcript")).attachments[0].read()
    assert b"d4" not in transcript.partition(b"1. ")[2] and "→ d4" not in shown(page) + shown(club.board())
    await club.restart()
    await club.bob.move("a6-a4")
    assert (await club.match()).log[-1].step == ("c3", "d4")


async def test_a_history_page_can_be_explored_by_a_spectator(club):
    await club.start("martian-chess")
    await club.ann.move("d3-d5")
    await club.bob.move("a6-a4")
    page = await club.cat.slash("history", turn=1)
    assert "You move for **bob**" in (await club.cat.tap(page, "Explore")).content


async def test_a_board_holds_nothing_from_beyond_the_viewers_view(club):
    await club.start("twin-win")
    real, goals = await club.match(), []
    for _ in range(6):
        assert "made up" in await club.ann.says("explore")
        export = await club.ann.tap(await club.ann.slash("privacy"), "Export it")
        data = json.loads(await club.handle(export).attachments[0].read())
        record = json.loads(data["study_boards"][0]["record"])
        assert record["seed"] is None
        goals.append(tuple(map(tuple, record["state"]["goals"])))
    assert {each[0] for each in goals} == {real.state.goals[0]}
    assert len({each[1] for each in goals}) > 1


@QUICK
async def test_the_computer_gives_no_advice_until_a_game_without_hints_is_over(club):
    await club.start("martian-chess")
    await club.ann.move("d3-d5")
    await club.bob.move("a6-a4")
    board = await club.ann.slash("explore")
    assert "Hint" not in labels(board)
    assert "my opinion only" in (await club.ann.press_old(board, "studyhint:1:0:0")).content
    await club.bob.tap(await club.bob.slash("resign"), "Resign")
    await club.ann.press_old(board, "studyhint:1:0:0")
    assert "I would play" in board.content and "chance to win" in board.content


@QUICK
async def test_a_game_against_the_computer_has_advice(club):
    await club.ann.slash("play", game="martian-chess", computer="easy")
    board = await club.ann.slash("explore")
    await club.ann.tap(board, "Hint")
    assert "I would play" in board.content


async def test_a_board_is_its_owners_alone(club):
    await club.start("martian-chess")
    await club.ann.slash("explore")
    assert "is gone" in (await club.bob.press_old(await club.bob.slash("help"), "studyback:1:0")).content


async def test_seats_that_are_up_together_are_moved_in_any_order(club):
    await club.start("petal-battle")
    board = await club.bob.slash("explore")
    assert "You move for **bob**" in board.content
    await club.bob.tap(board, "Move for ann")
    assert "You move for **ann**" in board.content


async def test_old_boards_make_room_and_expire(club, monkeypatch):
    monkeypatch.setattr(studies, "MOST_EACH", 2)
    await club.start("petal-battle")
    first, second, _ = [await club.ann.slash("explore") for _ in range(3)]
    assert "is gone" in (await club.ann.tap(first, "Move for bob")).content
    await club.ann.tap(second, "Move for bob")
    assert "You move for **bob**" in second.content
    await club.wait(31 * DAY)
    assert "is gone" in (await club.ann.tap(second, "Move for ann")).content


async def test_someone_who_is_forgotten_leaves_other_peoples_boards(club):
    await club.start("martian-chess", 4)
    await club.ann.slash("explore", move=(await club.match()).legal(0)[0])
    await club.bob.slash("explore")
    ask = await club.bob.slash("privacy")
    await club.bob.tap(ask, "Delete it…")
    await club.bob.tap(ask, "Delete everything about me")
    assert "bob" not in shown(await club.ann.slash("explore", move="nonsense"))
    assert await club.client.app.studies._store.studies.ids_of(club.bob.id) == []
