"""Draws, take-backs, resigning, and seats changing hands."""

from tests.bot.club import controls, labels


async def test_a_draw_needs_everyone(club):
    await club.start("ice-dice", 3)
    await club.play_a_round()
    await club.ann.slash("draw")
    assert club.pinged(club.board()) == {"bob", "cat"}
    await club.bob.tap(club.board(), "Agree")
    await club.restart()
    assert "no seat" in (await club.dan.tap(club.board(), "Agree")).content
    await club.cat.slash("draw")
    assert "A draw. The players agree" in club.board().content and club.board().attachments


async def test_playing_on_declines_a_draw_and_an_old_yes_is_not_taken_for_a_new_request(club):
    await club.start("martian-chess")
    await club.bob.slash("draw")
    board, agree = club.board(), controls(club.board())[-2]["custom_id"]
    await club.ann.move("d3-d5")
    assert "Agree" not in labels(club.board())
    await club.bob.slash("draw")
    assert "has lapsed" in (await club.ann.press_old(board, agree)).content


async def test_one_cannot_ask_twice_in_one_position(club):
    await club.start("martian-chess")
    await club.ann.slash("draw")
    await club.bob.tap(club.board(), "Play on")
    assert "already asked" in await club.ann.says("draw")


async def test_a_take_back_happens_when_the_others_agree(club):
    await club.start("martian-chess")
    start = (await club.match()).state
    await club.ann.move("d3-d5")
    await club.ann.slash("undo")
    assert (await club.match()).to_act == (1,) and club.pinged(club.board()) == {"bob"}
    await club.restart()
    await club.bob.tap(club.board(), "Agree")
    assert (await club.match()).state == start and club.pinged(club.board()) == {"ann"}
    assert "takes a move back" in club.board().content


async def test_a_take_back_never_crosses_a_roll_or_a_reveal(club):
    await club.start("black-ice")
    await club.ann.move("roll")
    await club.ann.move("peek 1")
    assert "cannot cross a roll, a reveal" in await club.ann.says("undo")


async def test_against_a_computer_a_take_back_is_at_once_and_covers_its_reply(club):
    await club.start("martian-chess", 1, settings=["easy"])
    start = (await club.match()).state
    await club.ann.move("d3-d5")
    assert "taken back" in await club.ann.says("undo")
    assert (await club.match()).state == start


async def test_resigning_asks_first(club):
    await club.start("martian-chess")
    await club.play_a_round()
    question = await club.ann.slash("resign")
    assert (await club.match()).outcome is None
    await club.ann.tap(question, "Resign")
    assert "bob wins! ann resigns." in club.board().content and club.pinged(club.board()) == {"bob"}
    assert "ann resigns" in await club.cat.says("history")


async def test_with_three_a_computer_plays_a_resigned_seat_on(club):
    await club.start("ice-dice", 3)
    await club.play_a_round()
    await club.ann.tap(await club.ann.slash("resign"), "Resign")
    match = await club.match()
    assert (match.outcome, match.resigned, match.to_act) == (None, {0}, (1,))
    await club.bob.tap(await club.bob.slash("resign"), "Resign")
    assert (await club.match()).outcome.winners == (2,)


async def test_a_stand_in_has_to_accept_and_then_has_the_seat_and_its_secrets(club):
    await club.start("black-ice")
    await club.ann.move("roll")
    await club.ann.move("peek 1")
    await club.ann.slash("seat", stand_in=club.cat)
    assert club.pinged(club.board()) == {"cat"} and "Lock 1: hidden" in await club.cat.says(
        "board", text=True
    )
    assert "offered to" in (await club.dan.tap(club.board(), "Take the seat")).content
    await club.restart()
    await club.cat.tap(club.board(), "Take the seat")
    assert "Lock 1: yellow" in await club.cat.says("board", text=True)
    assert "Lock 1: hidden" in await club.ann.says("board", text=True)
    assert "knows its secrets" in await club.bob.says("seat", stand_in=club.ann)


async def test_a_computer_keeps_a_seat_until_its_player_comes_back(club):
    await club.start("black-ice")
    await club.ann.tap(await club.ann.slash("seat"), "Let a computer keep it")
    assert (await club.match()).to_act == (1,)
    assert "`/seat` takes it back" in await club.ann.says("move", move="roll")
    await club.restart()
    panel = await club.ann.slash("seat")
    await club.ann.tap(panel, "Take my seat back")
    assert "Latest moves" in panel.content and "ann rolls" in panel.content
    await club.bob.move("roll")
    await club.bob.move("end")
    assert club.pinged(club.board()) == {"ann"} and (await club.match()).to_act == (0,)
