"""The aids against waiting."""

import pytest

from rules.games.primordial_soup.state import Phase
from rules.menu import public_buttons
from tests.games.primordial_soup_table import (
    BLUE,
    GREEN,
    RED,
    YELLOW,
    bp,
    food,
    offers,
    soup,
    tribe,
    where,
)
from tests.table import refusal, rolled

SEVEN = "1a4 2b4 3c4 4d4 5e4 6a3 7b3"


def hunted(genes, *orders):
    """Blue gives its orders and stays on b2, where red is then starving."""
    match = soup(tribe("1b2", "struggle"), tribe("1b2", genes), markers=(2, 1, 3, 4), b2="")
    return match.play("; ".join([*(f"order {order}" for order in orders), "drift 1"])).play("drift 1")


@pytest.mark.parametrize(("players", "genes"), [(3, "substitution"), (4, "frugality tentacle struggle")])
def test_under_a_meal_order_one_tap_drifts_a_whole_tribe(players, genes):
    match = soup(tribe(SEVEN, genes), tribe("1a1 2b2"), players=players, drift="south", b2="")
    match = match.play("order meals auto")
    assert ("drift", "all") in [button.words for button in public_buttons(match)]
    match = match.play("drift all")
    assert match.to_act == (BLUE,)
    assert where(match, RED).replace("*", "") == "1a3 2b3 3c4 4d3 5e3 6a2 7b2"


def test_with_no_order_drifting_all_stops_at_each_real_choice_and_then_goes_on():
    match = soup(tribe("1a4 2b4"), players=3, drift="south").play("drift all")
    assert where(match, RED) == "1a3 2b4"
    match = match.play("eat bby")
    assert (where(match, RED), offers(match)) == ("1a3 2b3", {"eat bby", "eat byy"})


def test_drifting_all_does_not_reach_the_next_tribe():
    assert where(soup(tribe("1a4 2b4"), tribe("1d4"), drift="south").play("drift all"), BLUE) == "1d4"


def test_an_order_answers_the_question_at_hand_with_the_most_plentiful_colours():
    match = soup(tribe("1b4"), players=3, b4="bbyyyy").play("drift; order meals auto")
    assert (food(match, "b4"), match.to_act) == ("rrbyy", (YELLOW,))


@pytest.mark.parametrize(("cubes", "left"), [("byg", 4), ("yg", 3)])
def test_a_meal_order_uses_a_host_as_a_last_resort(cubes, left):
    match = soup(tribe("1b4", "parasitism"), tribe("1b4"), b4=cubes).play("order meals auto; drift")
    assert (where(match, RED), bp(match, BLUE)) == ("1b4", left)


def test_a_meal_order_attacks_the_leader_only_while_all_drift():
    match = soup(tribe("1b2", "struggle"), tribe("1b2"), tribe("1b2* 2b2"), b2="").play("order meals auto")
    assert "attack blue 1" in offers(match.play("drift 1"))
    assert where(match.play("drift all"), YELLOW) == "1b2*"


def test_a_meal_order_spares_a_players_other_colour():
    match = soup(tribe("1b2", "struggle"), tribe(), tribe("1b2"), players=2, b2="")
    match = match.play("order meals auto; drift all")
    assert (where(match, RED), where(match, YELLOW)) == ("1b2*", "1b2")


def test_orders_resist_without_asking_and_try_the_escape_first():
    match = hunted("defense escape", "defense always", "escape always")
    assert match.is_final(("attack", "blue", "1"), RED)
    match = rolled(match, "attack blue 1", 5, 1, 6)
    assert (where(match, BLUE), bp(match, BLUE), match.to_act) == ("1b2*", 2, (GREEN,))


def test_orders_can_give_in_without_asking():
    match = hunted("defense escape", "defense never", "escape never").play("attack blue 1")
    assert (where(match, BLUE), bp(match, BLUE)) == ("", 4)


def test_a_gene_with_no_order_is_still_asked_about():
    assert hunted("defense escape", "defense never").play("attack blue 1").to_act == (BLUE,)


@pytest.mark.parametrize(("setting", "blue"), [("always", "1b3"), ("never", "1b4")])
def test_a_holding_order(setting, blue):
    match = soup(tribe("1b4"), tribe("1b4", "holding"), markers=(2, 1, 3, 4), drift="south")
    match = match.play(f"order holding {setting}; stay").play("drift")
    assert (where(match, BLUE), match.to_act) == (blue, (GREEN,))


def test_an_order_changes_once_a_turn():
    match = soup(tribe("1b4", "defense"), phase=3).play("order defence always")
    assert "once a turn" in refusal(match, "order defense never")
    while match.state.phase == Phase.GENES:
        match = match.play("end")
    assert "order defense ask" in match.legal(RED)


def test_an_order_is_offered_only_when_it_could_answer_something():
    assert "no choices about meals" in refusal(soup(tribe("1b4")), "order meals auto")


def test_whatever_leaves_no_choice_plays_itself():
    match = soup(tribe("1b4 2a4", "defense", bp=0), drift="south")
    assert (where(match, RED), match.to_act) == ("1b3 2a3", (GREEN,))
    assert soup(tribe(genes="defense", bp=1), phase=3).to_act == (BLUE,)
