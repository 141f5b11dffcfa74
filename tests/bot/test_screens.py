"""The obvious tap is the right one, and a board tells the turn within a phone's screen."""

import pytest

import rules
from bot.ui import actions, menus
from bot.ui.reply import MOST_ALT, Select, whole_sentences
from bot.ui.wording import Players
from render.painters import paint, scene_of
from rules.menu import Choice
from tests.bot.club import controls, labels
from tests.bot.tapping import pick
from tests.games.primordial_soup_table import RED, soup, tribe
from tests.games.test_give_or_take import L, S, position
from tests.rules.test_repetition import homes, passed

GREY = 2


def bright(message):
    return [each["label"] for each in controls(message) if each.get("style", GREY) != GREY]


def story(message):
    return [line for line in message.content.splitlines() if line.startswith("> ")]


@pytest.mark.parametrize("phase", [3, 4])
async def test_giving_up_is_never_bright_in_soups_shop_or_division(club, phase):
    board = await club.start_at(soup(tribe("1b4 2c4", bp=12), tribe("1b2"), phase=phase))
    panel = await club.ann.press(board, "panel:1")
    assert bright(board) and not [label for label in bright(board) + bright(panel) if "Done" in label]


async def test_nor_is_it_at_the_start_of_ice_towers(club):
    board = await club.start("ice-towers")
    panel = await club.ann.press(board, "panel:1")
    assert "I'm done" in labels(panel) and (bright(board), bright(panel)) == (["Move"], ["Cap"])


async def test_end_turn_turns_bright_once_something_is_drafted(club):
    board = await club.start("growth-medium")
    await club.play_a_round()
    panel = await club.ann.press(club.board(), "panel:1")
    assert "End turn" in labels(panel) and "End turn" not in bright(panel) + bright(board)
    await pick(club.ann, panel, (await club.match()).steps(0)[0])
    assert "End turn" in bright(panel)


async def test_done_buying_on_the_board_keeps_a_purchase_drafted_in_the_panel(club):
    board = await club.start_at(soup(tribe("1b4 2c4", bp=7), tribe("1b2"), phase=3))
    await pick(club.ann, await club.ann.press(board, "panel:1"), ("buy", "speed"))
    reply = await club.ann.press_old(board, f"step:1:{(await club.match()).position}:end")
    await club.ann.tap(reply, "Confirm")
    match = await club.match()
    assert match.state.tribes[RED].genes == ("speed",) and RED not in match.to_act


async def test_a_tap_on_the_board_that_loses_at_once_asks_first(club):
    board = await club.start_at(position((S,), (), (S, L, L, L)))
    panel = await club.ann.press_old(board, "step:1:0:take small player2")
    assert "⚠️ That hands bob the game" in panel.content and (await club.match()).position == 0
    await club.ann.tap(panel, "Confirm")
    assert (await club.match()).outcome.winners == (1,)


async def test_a_warning_in_mid_turn_has_one_way_to_finish(club):
    await club.start("homeworlds")
    await club.ann.move("homeworld g1 b2 g3")
    await club.bob.move("homeworld b3 y1 g3")
    for text in ("build g1 home", "trade g1 y1 home", "build g1 home"):
        await club.ann.move(text)
        await club.bob.move("pass")
    panel = await club.ann.move("build g1 home")
    assert "⚠️" in panel.content and "End turn" in labels(panel)
    assert not [each for each in controls(panel) if each["custom_id"].startswith("confirm")]


@pytest.mark.parametrize(
    ("label", "number", "as_buttons"),
    [
        ("b4", 10, True),
        ("b4", 12, False),
        ("Take a medium from the bank", 5, True),
        ("Take a medium from the bank", 6, False),
        ("Medium on b2 to c3", 10, False),
    ],
)
def test_many_or_long_choices_go_into_a_drop_down(label, number, as_buttons):
    choices = [Choice((str(at),), label, True, False) for at in range(number)]
    rows = menus.choice_rows(choices, lambda words: actions.PlayStep(1, 0, words), Players(()))
    assert sum(map(len, rows)) == number and isinstance(rows[0], Select) != as_buttons


async def test_a_solo_board_tells_only_the_last_move(club):
    await club.start_at(rules.new("color-wheel", 1, seed=1))
    for _ in range(4):
        await club.ann.move((await club.match()).legal(0)[0])
    assert len(story(club.board())) == 1


async def test_a_note_is_added_to_the_last_move(club):
    await club.start("martian-chess")
    await club.ann.move("d3-d5")
    (move,) = story(club.board())
    await club.ann.tap(await club.ann.slash("seat"), "Let a computer keep it")
    await club.ann.tap(await club.ann.slash("seat"), "Take my seat back")
    assert story(club.board())[0] == move and story(club.board())[-1] == "> ann is back."
    assert move in (await club.bob.press(club.board(), "panel:1")).content


async def test_who_was_ready_for_the_last_throw_does_not_head_the_next(club):
    await club.start_at(rules.new("pyramid-sham-bo", 3, seed=1))
    await club.ann.move("challenge bob")
    for person in (club.ann, club.bob):
        await person.move("rock")
    assert "rock" in club.board().content and "ready" not in club.board().content


async def test_a_third_repetition_can_be_claimed_on_the_board_by_a_player(club):
    assert "Claim the end" not in labels(await club.start_at(passed(homes(), 3)))
    await club.people[(await club.match()).to_act[0]].move("pass")
    assert "come up three times" in club.board().content
    assert "no seat" in (await club.cat.tap(club.board(), "Claim the end")).content
    await club.bob.tap(club.board(), "Claim the end")
    assert "is over" in club.board().content and "bob claims the end" in club.board().content


async def test_a_game_that_someone_never_moved_in_is_called_off(club):
    await club.start("martian-chess")
    await club.ann.move("d3-d5")
    await club.bob.tap(await club.bob.slash("resign"), "Resign")
    assert "called off, since bob never moved" in club.board().content
    assert "has not finished a game" in await club.ann.says("stats")


async def test_long_alt_text_ends_with_a_whole_sentence_or_line(club):
    match = rules.new("primordial-soup", 4, seed=1).play("start 1")
    whole = match.text(None, ["ann", "bob", "cat", "dan"])
    while len(whole) <= MOST_ALT:
        match = match.play(match.legal(match.to_act[0])[0])
        whole = match.text(None, ["ann", "bob", "cat", "dan"])
    alt = (await club.start_at(match)).attachments[0]["description"].removesuffix(" …")
    assert whole.startswith(alt) and (alt.endswith(".") or whole[len(alt)] == "\n")
    assert whole_sentences("One. Two three.", 12) == "One. …"


async def test_lessons_and_hints_come_with_words_for_those_who_use_text_boards(club):
    await club.ann.slash("settings", text_boards=True)
    assert not (await club.bob.slash("learn", game="martian-chess")).embeds
    page = await club.ann.slash("learn", game="martian-chess")
    assert "to play" in page.embeds[0]["description"]
    await club.ann.tap(page, "Show me")
    assert page.embeds
    await club.start("martian-chess", 1, settings=["easy"])
    assert "ann to play" in await club.ann.says("hint")


async def test_a_lone_way_on_beside_end_turn_costs_no_tap(club):
    await club.start("growth-medium")
    await club.play_a_round()
    panel = await club.ann.press(club.board(), "panel:1")
    top = labels(panel)
    assert top[0].startswith("To ") and "End turn" in top and "Back" not in top
    await club.ann.tap(panel, top[0])
    await club.ann.tap(panel, "Back")
    assert labels(panel) == top


async def test_the_last_board_against_a_computer_tells_only_the_last_turn(club):
    await club.start("pyramid-sham-bo", 1, settings=["easy"])
    while not (match := await club.match()).outcome:
        await club.ann.move(match.legal(0)[0])
    assert match.turn > 1 and sum(" beats " in line for line in story(club.board(1))) == 1


@pytest.mark.parametrize(("computers", "near"), [((0,), 1), ((1,), 0), ((), 0)])
def test_the_public_board_faces_a_lone_person_as_their_panel_does(computers, near):
    match = rules.new("hijinks", 2, seed=1)
    assert paint(scene_of(match, None, computers=computers)) == paint(scene_of(match, near))
    assert paint(scene_of(match, None, computers=computers)) != paint(scene_of(match, 1 - near))
