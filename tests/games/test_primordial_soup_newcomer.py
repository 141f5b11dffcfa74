"""What the questions and the picture tell a player who does not know the game."""

import pytest
from msgspec.structs import replace

import rules
from render.games.primordial_soup.soup import GRID
from render.painters import paint, scene_of
from rules import lessons
from rules.menu import public_buttons
from tests.games.primordial_soup_table import RED, soup, tribe, where


def question(match):
    return match.game.prompt(match.state, match.to_act[0], ())


@pytest.mark.parametrize(("players", "told"), [(2, True), (3, False), (4, False)])
def test_two_players_are_told_that_the_colour_behind_counts(players, told):
    assert ("the one that is behind counts" in question(rules.new("primordial-soup", players, 1))) == told


@pytest.mark.parametrize(("genes", "told"), [("", True), ("longevity", False)])
def test_whoever_divides_is_told_who_is_about_to_die(genes, told):
    assert ("Red 2 will die" in question(soup(tribe("1b4* 2a4**", genes), phase=4))) == told


def test_set_up_offers_no_standing_orders():
    match = rules.new("primordial-soup", 3, 1).play("start 1").play("start 2")
    assert {step[0] for step in match.steps(match.to_act[0])} == {"place"}


def test_the_public_board_keeps_the_soup_while_the_buyers_panel_shows_the_shop():
    def shows_amoebas(**marks):
        matches = (soup(tribe(amoebas), phase=3).play("buy intelligence") for amoebas in ("1b2", "1d2"))
        x, y = GRID["b2"].at(0.5, 0.15)
        return len({paint(scene_of(match, 0, **marks)).getpixel((x, y)) for match in matches}) > 1

    assert shows_amoebas()
    assert not shows_amoebas(offered=["buy", "end"])


def test_the_last_shop_warns_of_no_defect():
    match = soup(tribe("1b4"), phase=3)
    assert "next ozone" in question(match)
    assert "next ozone" not in match.game.prompt(replace(match.state, deck=()), 0, ())


@pytest.mark.parametrize("phase", [3, 4])
def test_giving_up_is_never_the_only_button(phase):
    assert public_buttons(soup(tribe("1b4", bp=10), phase=phase)) == []


def test_a_division_with_few_spaces_is_on_the_board_with_done_last():
    labels = [button.label for button in public_buttons(soup(tribe("1b5 2b4"), phase=4))]
    assert labels == [*(f"Place on {space} as no. 3" for space in ("a4", "b3", "c4")), "Done dividing"]


def test_the_scoring_says_what_was_gained_by_leapfrogging():
    match = soup(tribe("1a1 2a2 3a3 4a4", bp=0), tribe("1b1"), phase=4, markers=(1, 2, 3, 9))
    while match.state.round == 2:
        match = match.play("end")
    assert any("{player1} +4 (2 by leapfrogging)" in event.text for event in match.log[-1].events)


def lesson_named(name):
    lesson = next(each for each in lessons.lessons("primordial-soup") if each.name == name)
    return lesson, lessons.position("primordial-soup", lesson)


def test_the_drifting_lesson_takes_the_amoebas_one_at_a_time():
    assert lesson_named("drift")[0].judge([("drift", "1"), ("drift", "2")]) == "right"


def test_the_moving_lesson_shows_the_move_and_the_meal_that_it_tells_of():
    assert where(lesson_named("move")[1].play("move"), RED) == "1c4* 2c2"
