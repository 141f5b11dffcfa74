import pytest

import render
import rules
from render.painters import paint, scene_of
from rules.lessons import lessons
from rules.line import Line
from rules.menu import public_buttons
from tests.games.homeworlds_maps import galaxy, offered, ships
from tests.table import refusal


@pytest.mark.parametrize(("players", "each"), [(2, 3), (3, 4), (4, 5)])
def test_the_bank_has_one_trio_more_than_there_are_players(players, each):
    assert list(rules.new("homeworlds", players).state.bank().values()) == [each] * 12


def test_a_homeworld_is_any_two_stars_and_a_large_ship():
    start = rules.new("homeworlds")
    assert start.play("homeworld r2 b1 g3").state == start.play("H B1 R2 G3 *").state
    assert "a large one" in refusal(start, "homeworld b1 r2 g2")
    assert "First set up" in refusal(start, "pass")
    assert "only 1 small blue" in refusal(start.play("homeworld b1 b1 g3"), "homeworld b1 b1 g3")


def test_suggested_set_ups_are_one_tap_and_avoid_a_small_universe():
    start = rules.new("homeworlds")
    assert ("homeworld", "b1", "r2", "g3") in [button.words for button in public_buttons(start)]
    second = public_buttons(start.play("homeworld b1 r2 g3"))
    assert len(second) == 3
    assert all({star[1] for star in button.words[1:3]} != {"1", "2"} for button in second)


def test_a_set_up_that_can_never_grow_needs_confirming():
    start = rules.new("homeworlds")
    for seat, match in enumerate((start, start.play("homeworld b1 r2 g3"))):
        assert "no green" in Line.begin(match, seat).then_line("homeworld r1 y2 r3").warning
        assert Line.begin(match, seat).then_line("homeworld r1 b2 r3").warning is None


def test_a_build_is_the_smallest_of_a_colour_that_you_have_there():
    assert offered(galaxy(first="b1 r2: g3 y2 |"), "build") == {"g1 first", "y1 first"}
    assert offered(galaxy(vega="g1: | g1 g1"), "build") == {"g2 first"}


def test_an_enemy_ship_lends_no_power_but_a_star_does():
    assert "you need green" in refusal(galaxy(vega="b3: y1 | g1"), "build y1 vega")
    assert ships(galaxy(vega="g2: y1 |").play("build y1 vega"), "vega") == "y1 y1"


def test_a_trade_keeps_the_size_and_needs_the_piece_in_the_bank():
    assert offered(galaxy(vega="r3: | r3 r3"), "trade") == {"g3 y3 first", "g3 b3 first"}


@pytest.mark.parametrize(
    ("stars", "sizes"), [("b1 r2", "3"), ("b1 r3", "2"), ("b2 r3", "1"), ("b2 r2", "13")]
)
def test_a_binary_leads_only_to_the_sizes_that_it_lacks(stars, sizes):
    assert {step[-1] for step in offered(galaxy(first=f"{stars}: g3 y1 |"), "discover")} == set(sizes)


def test_stars_of_one_size_are_not_connected():
    match = galaxy(vega="y2: g1 |", mira="b2: | r1", rigel="b1: | r1")
    assert offered(match, "move") == {"g1 vega second", "g1 vega rigel"}
    assert "both have a medium star" in refusal(match, "move g1 vega mira")


def test_an_abandoned_star_goes_back_to_the_bank():
    match = galaxy(vega="y3: g1 |").play("move g1 vega home")
    assert match.state.system("vega") is None and match.state.bank()["y3"] == 3


def test_a_medium_yellow_borrows_the_power_of_a_small_red():
    assert ships(galaxy(vega="g2: r1 y2 | r2").play("attack r2 vega"), "vega") == "r1 r2 y2"
    assert "too big" in refusal(galaxy(vega="g2: r1 | r2"), "attack r2 vega")
    assert "you need red" in refusal(galaxy(vega="g2: y2 | r2"), "attack r2 vega")


def test_a_star_cannot_be_attacked():
    assert "Stars cannot be attacked" in refusal(galaxy(vega="g2: r3 | y1"), "attack g2 vega")


def test_a_sacrifice_gives_its_pips_in_its_colour_anywhere():
    match = galaxy(first="b1 r2: g3 r2 |", vega="b2: y2 | g1 b1").play("sacrifice r2 home")
    assert "you can only attack" in refusal(match, "build g1 home")
    match = match.play("attack g1 vega; attack b1 vega")
    assert ships(match, "vega") == "b1 g1 y2" and match.to_act == (1,)


def test_pass_gives_up_one_action_and_end_the_rest():
    match = galaxy(first="b1 r2: g3 y3 |").play("sacrifice y3 home; pass")
    assert (match.to_act, match.state.actions) == ((0,), 2)
    assert match.play("end").to_act == galaxy().play("pass").to_act == (1,)


def test_the_star_of_a_last_ship_is_in_the_bank_before_the_first_action():
    match = galaxy(first="b1 r2: g3 y2 |", vega="y1: g1 |", mira="b2: | y1")
    assert "y3 first" not in offered(match, "build") and "y2 first" in offered(match, "build")
    assert offered(match.play("sacrifice g1 vega"), "build") == {"g1 first", "y1 first"}


def test_the_factory_rebuilds_the_large_green():
    match = galaxy(first="b1 r2: g1 g3 y1 |", vega="g1: | g1 g2", mira="g2: | g2 g3")
    match = match.play("sacrifice g3 home; build g3 home; build y1 home; build y2 home")
    assert ships(match, "first") == "g1 g3 y1 y1 y2"


def test_terraforming_makes_a_star_of_the_sacrificed_yellow():
    match = galaxy(first="b1 r2: g1 g3 y3 |", vega="y3: | y3")
    assert match.play("s y3 home; d g1 home y3 terra; end").state.system("terra").stars == ("y3",)


def test_a_catastrophe_is_optional_free_and_needs_no_ship_there():
    match = galaxy(vega="b2: | r1 r1 r2 r3 y1")
    assert ships(match.play("build g1 home; end"), "vega", 1) == "r1 r1 r2 r3 y1"
    assert ships(match.play("catastrophe vega red; build g1 home"), "vega", 1) == "y1"
    assert "has 3 red pieces" in refusal(galaxy(vega="b2: | r1 r1 r3"), "catastrophe vega red")


def test_a_lone_star_takes_every_ship_with_it_but_half_a_binary_does_not():
    assert galaxy(vega="r2: y3 | r1 r1 r3").play("c vega r").state.system("vega") is None
    home = galaxy(second="b3 y1: y2 y2 y3 | g3").play("c second y").state.system("second")
    assert (home.stars, home.fleets) == (("b3",), ((), ("g3",)))


def test_a_catastrophe_can_come_between_a_sacrifices_moves():
    match = galaxy(first="b1 r2: g3 y2 |", second="b3 y1: | g3 y1 y2", vega="g2: y3 |", mira="g1: r3 |")
    assert "not connected" in refusal(match, "s y2 home; m r3 mira second")
    match = match.play("s y2 home; m y3 vega second; c second y; m r3 mira second")
    assert ships(match, "second") == "r3" and match.outcome is None


def test_the_turn_can_be_ended_at_once_for_the_win():
    match = galaxy(first="b1 r2: g3 y3 |", second="b3 y1: | r1 r2 r3", vega="g2: r1 |")
    match = match.play("s y3 home; m r1 vega second; c second r")
    assert match.outcome is None and [button.words for button in public_buttons(match)] == [("end",)]
    assert match.play("end").outcome.winners == (0,)


def test_direct_assault_and_star_demolition_both_win():
    assert galaxy(second="b3 y1: r3 | g3").play("attack g3 second").outcome.winners == (0,)
    assert galaxy(second="b3: b1 b2 b2 | g3").play("c second b; end").outcome.winners == (0,)


def test_a_home_may_stand_empty_within_its_owners_turn():
    match = galaxy(vega="b3: y2 r1 |").play("s y2 vega; m g3 home vega")
    assert match.state.system("first").fleets == ((), ()) and render.picture(match, 0)
    assert set(match.legal(0)) == {"move r1 vega first", "move g3 vega first"}
    assert ships(match.play("m r1 vega home"), "first") == "r1"


def test_one_turn_that_destroys_both_homes_is_a_draw():
    line = Line.begin(galaxy(first="b1 r2: r1 |", second="b3 y1: y3 | g3"), 0)
    line = line.then_line("s r1 home; a g3 second")
    assert "a draw" in line.warning
    match = line.played().settled()
    assert match.outcome.winners == () and match.to_act == ()


def test_a_step_that_can_only_lose_your_own_home_is_refused():
    assert "would lose you the game" in refusal(galaxy(), "sacrifice g3 home")
    assert "would lose you the game" in refusal(galaxy(first="b1 r2: g1 g2 g3 | g1"), "c home green")
    assert "y1 first" not in offered(galaxy(first="b1 r2: y1 |", vega="g2: g1 |"), "sacrifice")
    assert "y2 first" in offered(galaxy(first="b1 r2: y2 |", vega="g2: g1 |"), "sacrifice")


def test_leaving_your_home_overpopulated_needs_confirming():
    match = galaxy(first="b1 r2: g1 g1 g3 y1 |")
    assert "overpopulated in green" in Line.begin(match, 0).then_line("build g1 home").warning
    assert "overpopulated in green" in Line.begin(match, 0).then_line("build g1 home; end").warning
    assert Line.begin(match, 0).then_line("build y1 home").warning is None
    assert ("end",) not in [button.words for button in public_buttons(match.play("build g1 home"))]


@pytest.mark.parametrize(
    "text",
    [
        "B G1 First",
        "Construct G1N home",
        "Con g1 player1 (s)",
        "build small green at home",
        "Buil G1 First *",
    ],
)
def test_spellings_of_a_build(text):
    assert ships(galaxy().play(text), "first") == "g1 g3"


def test_a_home_answers_to_its_players_name():
    line = Line.begin(galaxy(vega="y2: g1 |"), 0).then_line("move g1 Vega Bo Peep", ["Ada", "Bo Peep"])
    assert line.steps == (("move", "g1", "vega", "second"),)


def test_a_new_system_gets_a_free_name_or_the_one_given():
    match = galaxy(first="b1 r2: g3 y1 |", vega="g2: | r1")
    assert ships(match.play("discover y1 home b3"), "rigel") == "y1"
    assert ships(match.play("discover y1 home b3 North"), "north") == "y1"
    assert "already a system" in refusal(match, "discover y1 home b3 Vega")
    assert "already means" in refusal(match, "discover y1 home b3 Second")
    assert "up to 20" in refusal(match, "discover y1 home b3 " + "z" * 21)


@pytest.mark.parametrize("players", [2, 4])
def test_the_fullest_maps_fit_the_picture(players):
    bank = galaxy(players).state.bank()
    pieces = [piece for piece, left in bank.items() for _ in range(left)]
    pairs = zip(pieces[::2], pieces[1::2], strict=False)
    scattered = {
        f"averylongsystemname{chr(97 + n)}": f"{star}: {ship}" for n, (star, ship) in enumerate(pairs)
    }
    for systems in (scattered, {"vega": f"{pieces[0]}: {' '.join(pieces[1:])}"}):
        assert paint(scene_of(galaxy(players, **systems), 0)).height <= 1300


@pytest.mark.parametrize(("players", "passes"), [(2, 4), (3, 6), (2, 40)])
def test_a_game_of_passes_can_be_ended_by_a_claim(players, passes):
    match = galaxy(players)
    for _ in range(passes):
        assert match.may_claim == (match.turn - 9 >= 2 * players)
        match = match.play("pass")
    assert match.claimed(1).outcome.winners == ()


def test_the_first_lesson_asks_for_a_sound_home():
    lesson = lessons("homeworlds")[0]
    assert lesson.judge([("homeworld", "y3", "b2", "g3")]) == "right"
    for stars in (("r1", "r1"), ("g1", "g2"), ("b2", "r2"), ("r1", "y2")):
        assert lesson.judge([("homeworld", *stars, "g3")]) == "wrong"
