"""Moves as other Homeworlds sites and programs write them."""

import pytest

import rules
from tests.games.homeworlds_maps import galaxy, ships
from tests.table import refusal

HOME = "b1 r2: g3 y1 y2 |"


def steps_played(match, text):
    played = match.play(text).log[len(match.log) :]
    return "; ".join(" ".join(entry.step) for entry in played if entry.step != ("end",))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("build green", "build g1 first"),
        ("build g home", "build g1 first"),
        ("b g1", "build g1 first"),
        ("build green at home", "build g1 first"),
        ("trade y1 home b", "trade y1 b1 first"),
        ("trade y2 home blue", "trade y2 b2 first"),
        ("trade y2 for red at home", "trade y2 r2 first"),
        ("trade y2 home r2", "trade y2 r2 first"),
        ("convert y1 to b1 at home", "trade y1 b1 first"),
        ("convert y1 to b1", "trade y1 b1 first"),
        ("move y1 from home to Rock (r3)", "discover y1 first r3 rock"),
        ("move y1 from home to Far Rock (r3)", "discover y1 first r3 farrock"),
        ("move y1 from home to Vega (y3)", "move y1 first vega"),
        ("discover y1 home green Rock", "discover y1 first g3 rock"),
        ("discover y1 home green large", "discover y1 first g3"),
        ("capture r1", "attack r1 vega"),
        ("attack red at Vega", "attack r1 vega"),
        ("sacrifice y2", "sacrifice y2 first"),
    ],
)
def test_other_spellings(typed, meant):
    assert steps_played(galaxy(first=HOME, vega="y3: r3 | r1"), typed) == meant


@pytest.mark.parametrize("typed", ["catastrophe red at Rock", "c r Rock", "catastrophe red", "c Rock r"])
def test_a_catastrophe_may_name_its_colour_first(typed):
    assert steps_played(galaxy(rock="r3: r1 r1 | r2"), typed) == "catastrophe rock red"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("build green", "Build it where?"),
        ("sacrifice yellow home", "which size of yellow"),
        ("trade y1 home y", "has to change the ship's colour"),
        ("build blue home", "you have no blue ship"),
        ("move y1 home Vega (r3)", "Nothing follows"),
        ("move y1 home Vega build g1", "Nothing follows"),
        ("move y1 from home to Rock (r1)", "not connected"),
        ("move y1 Vega", "The whole step is"),
        ("catastrophe green at Vega", "Vega has 1 green piece"),
    ],
)
def test_what_is_unclear_or_illegal_is_refused(typed, reason):
    assert reason in refusal(galaxy(first=HOME, vega="y3: g1 |"), typed)


@pytest.mark.parametrize("rest", ["Rock pass", "pass 2", "Rock end", "Rock c Rock red", "Rock s y2"])
def test_a_further_step_never_becomes_part_of_a_name(rest):
    assert "Put `;`" in refusal(galaxy(first=HOME), f"s y2 home; discover y1 home r3 {rest}")


def test_a_home_answers_to_a_name_given_at_the_set_up():
    match = rules.new("homeworlds").play("homeworld b1 y2 g3 Earth").play("homeworld y3 b2 g3 Second")
    assert "First or Earth" in match.text(None)
    match = match.play("build g1 at Earth").play("build green")
    assert ships(match, "first") == "g1 g3"
    assert "already a system called Earth" in refusal(match, "discover g1 home r3 Earth")


@pytest.mark.parametrize("rest", ["y1", "pass", "build g1 home"])
def test_a_piece_or_a_step_after_the_set_up_is_no_name(rest):
    assert "Nothing follows" in refusal(rules.new("homeworlds"), f"homeworld b1 y2 g3 {rest}")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("discover y1 home r3 Rock, pass", "discover y1 first r3 rock"),
        ("s y2 home, discover y1 home r3 Rock, pass", "sacrifice y2 first; discover y1 first r3 rock; pass"),
        ("sacrifice y2 home, pass 2", "sacrifice y2 first; pass; pass"),
        ("sacrifice g3 home, build yellow, pass 2", "sacrifice g3 first; build y1 first; pass; pass"),
        (
            "sacrifice y2 at home, move y1 from home to Rock (r3), move y1 from Rock to Pebble (b1)",
            "sacrifice y2 first; discover y1 first r3 rock; discover y1 rock b1 pebble",
        ),
        ("trade y1, b1, home", "trade y1 b1 first"),
        ("discover y1, home, green, Rock", "discover y1 first g3 rock"),
    ],
)
def test_commas_part_steps(typed, meant):
    assert steps_played(galaxy(first=HOME), typed) == meant
