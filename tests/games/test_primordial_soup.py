"""The basic rules. The genes, and the aids against waiting, have files of their own."""

import pytest

import rules
from rules.games.primordial_soup import GAME, opening
from rules.games.primordial_soup.board import ENVIRONMENT, SPACES, neighbours
from rules.games.primordial_soup.state import Amoeba, Phase
from tests.games.primordial_soup_table import BLUE, GREEN, RED, YELLOW, bp, food, offers, soup, tribe, where
from tests.table import Loaded, refusal, rolled


def test_the_soup_has_nineteen_spaces_and_twenty_six_links():
    assert len(SPACES) == 19
    assert sum(len(neighbours(space)) for space in SPACES) == 2 * 26
    assert neighbours("b5") == ["b4"]


def test_the_environment_cards():
    assert sorted(f"{drift[:3]}{ozone}" for drift, ozone in ENVIRONMENT) == sorted(
        ["wes6", "wes9", "wes12", "eas8", "eas10", "eas10", "nor9", "nor11", "sou10", "sou13", "now14"]
    )


@pytest.mark.parametrize(("players", "cubes"), [(2, "rrbbyygg"), (3, "rrbbyy"), (4, "rrbbyygg")])
def test_the_start(players, cubes):
    state = rules.new("primordial-soup", players).state
    assert set(state.food) == {cubes}
    assert {(each.bp, state.supply(index)) for index, each in enumerate(state.tribes)} == {(4, 17)}
    assert len(state.deck) == 10


def test_those_who_tie_in_the_opening_roll_throw_again():
    assert opening.by_opening_roll([0, 1, 2], Loaded(3, 4, 6, 6, 5, 2, 1, 1, 2, 2)) == [1, 2, 0]


@pytest.mark.parametrize(("players", "damage"), [(3, 0), (4, 1)])
def test_set_up_goes_up_the_ladder_and_back_down(players, damage):
    match, choosers, settlers = rules.new("primordial-soup", players, 1), [], []
    assert offers(match) == {f"start {space}" for space in range(1, players + 1)}
    for space in range(1, players):
        choosers += match.to_act
        match = match.play(f"start {space}")
    choosers += set(range(players)) - set(choosers)
    for space in SPACES[: 2 * players]:
        if settlers:
            assert "empty space" in refusal(match, "place a1")
        settlers += match.to_act
        match = match.play(f"place {space} {7 if len(settlers) <= players else 2}")
    assert settlers == choosers + choosers[::-1]
    assert {(each.number, each.damage) for each in match.state.amoebas} == {(7, damage), (2, 0)}
    assert (match.state.round, match.to_act) == (1, (choosers[0],))


def test_the_rear_marker_feeds_first_and_amoebas_go_by_number():
    match = soup(tribe("5b4 2d2"), tribe("1a1"), markers=(1, 2, 3, 4))
    assert "number 2 is next" in refusal(match, "drift 5")
    match = match.play("drift 2; drift 5")
    assert match.to_act == (BLUE,)


@pytest.mark.parametrize(
    ("start", "drift", "end"),
    [("b4", "south", "b3"), ("b3", "east", "b3"), ("a4", "north", "a4"), ("b4", "nowhere", "b4")],
)
def test_drifting_is_free_and_stops_at_the_island_and_the_shore(start, drift, end):
    match = soup(tribe(f"1{start}"), drift=drift).play("drift")
    assert (where(match, RED), bp(match, RED)) == (f"1{end}", 4)


@pytest.mark.parametrize(("die", "end"), [(1, "a2"), (2, "b3"), (3, "c2"), (4, "b1"), (5, "b2")])
def test_a_move_costs_one_bp_and_follows_the_die(die, end):
    match = rolled(soup(tribe("1b2")), "move", die)
    assert (where(match, RED), bp(match, RED)) == (f"1{end}", 3)


def test_a_six_offers_the_four_directions_even_blocked_but_not_staying():
    match = rolled(soup(tribe("1b5")), "move", 6)
    assert offers(match) == {"steer west", "steer north", "steer east", "steer south"}
    assert where(match.play("north"), RED) == "1b5"


def test_an_amoeba_cannot_just_stay_or_pick_its_way():
    assert "Holding" in refusal(soup(tribe("1b2")), "stay")
    assert "Movement II" in refusal(soup(tribe("1b2")), "move north")


def test_with_four_colours_a_meal_is_one_of_each_and_leaves_two_of_ones_own():
    assert food(soup(tribe("1b4")).play("drift"), "b4") == "rrrrbyg"


def test_with_three_colours_the_player_picks_two_and_one():
    match = soup(tribe("1b4"), players=3).play("drift")
    assert offers(match) == {"eat bby", "eat byy"}
    assert "own colour" in refusal(match, "eat rrb")
    assert "has to eat" in refusal(match, "pass")
    assert food(match.play("eat 1 blue and 2 yellow"), "b4") == "rrrrb"


def test_a_starving_amoeba_eats_nothing_and_takes_damage():
    match = soup(tribe("1b4"), b4="rbbyy").play("drift")
    assert (where(match, RED), food(match, "b4")) == ("1b4*", "rbbyy")


def test_cubes_that_the_supply_lacks_are_not_placed():
    match = soup(tribe("1b4"), a1="r" * 18).play("drift")
    assert food(match, "b4") == "rrrbyg"


def test_a_new_card_turns_in_round_one_and_its_drift_waits_for_round_two():
    match = rolled(soup(tribe("1b4"), drift="south", round=0, alone=True), "drift 1", 0)
    assert (match.state.round, match.state.environment, where(match, RED)) == (1, ("west", 6), "1b3")


def test_there_are_no_defects_in_round_one():
    match = soup(tribe("1b4", "tentacle spores"), round=0, alone=True)
    assert rolled(match, "drift 1", 0).state.phase == Phase.GENES


def test_defects_go_from_the_leader_down_and_can_be_paid_in_bp():
    match = soup(tribe(genes="tentacle spores"), tribe(genes="speed escape"), phase=2, markers=(1, 9, 2, 3))
    match = match.play("pay", BLUE).play("pay", RED)
    assert (bp(match, RED), bp(match, BLUE), match.state.phase) == (3, 3, Phase.GENES)


def test_genes_and_bp_mix_and_no_change_is_given():
    match = soup(tribe(genes="tentacle spores holding", bp=2), phase=2)
    assert "Return a gene first" in refusal(match, "pay")
    assert bp(match.play("return spores; pay"), RED) == 0
    overpaid = match.play("return tentacle; return holding")
    assert (bp(overpaid, RED), overpaid.state.tribes[RED].genes) == (2, ("spores",))


def test_payment_stops_once_it_is_covered_and_the_card_is_on_sale_again():
    match = soup(tribe(genes="tentacle spores"), phase=2).play("return spores")
    assert "buy spores" in offers(match)
    assert "only to settle" in refusal(match, "return tentacle")


def test_several_genes_can_be_bought_but_no_duplicate_and_none_on_credit():
    match = soup(tribe(bp=9), phase=3).play("buy speed; buy intelligence")
    assert (bp(match, RED), match.state.tribes[RED].genes) == (3, ("speed", "intelligence"))
    assert "twice" in refusal(match, "buy speed")
    assert "costs 4 BP" in refusal(match, "buy escape")
    assert match.play("end").to_act == (BLUE,)


def test_a_gene_sells_out():
    assert "No copy" in refusal(soup(tribe(), tribe(genes="spores"), phase=3), "buy spores")


def test_division_pays_ten_and_costs_six_beside_ones_own():
    match = soup(tribe("1b5 2b4"), tribe("1a4"), phase=4)
    assert (bp(match, RED), bp(match, BLUE)) == (14, 4)
    assert {step.split()[1] for step in offers(match) - {"end"}} == {"a4", "b3", "c4"}
    assert "own colour" in refusal(match, "place b4")
    assert "not diagonally" in refusal(match, "place a3")
    assert "unused number" in refusal(match, "place b3 2")
    match = match.play("place b3 7; place b2")
    assert (where(match, RED), bp(match, RED), match.to_act) == ("1b5 2b4 3b2 7b3", 2, (BLUE,))


def test_a_dead_tribe_restarts_with_one_free_amoeba_and_a_second_anywhere():
    match = soup(tribe(bp=2), phase=4).play("place a1")
    assert bp(match, RED) == 12
    assert where(match.play("place a1"), RED) == "1a1 2a1"
    match = match.play("place e4")
    assert bp(match, RED) == 6
    assert "beside" in refusal(match, "place b4")


def test_with_one_amoeba_left_the_second_may_join_it_but_a_third_may_not():
    match = soup(tribe("3b4"), phase=4).play("place b4")
    assert (where(match, RED), bp(match, RED)) == ("1b4 3b4", 8)
    assert "own colour" in refusal(match, "place b4")


def test_seven_amoebas_is_the_cap():
    match = soup(tribe("1a1 2a2 3a3 4a4 5b1 6b2", bp=20), phase=4).play("place b3")
    assert (bp(match, RED), match.to_act) == (24, (BLUE,))


def test_amoebas_due_to_die_still_serve_as_neighbours():
    assert "place b4 3" in offers(soup(tribe("1b5** 2a1"), phase=4))


def test_two_damage_kills_and_leaves_two_cubes_of_each_colour():
    match = soup(tribe("1b4** 2a1*"), phase=5, b4="")
    assert (where(match, RED), food(match, "b4")) == ("2a1*", "rrbbyygg")


def test_when_cubes_are_short_the_leader_and_low_numbers_die_first():
    short = {"a1": "r" * 22, "b4": "", "c4": "", "d4": ""}
    match = soup(tribe("1b4**"), tribe("2c4** 1d4**"), phase=5, markers=(1, 9, 2, 3), **short)
    assert [food(match, space).count("r") for space in ("d4", "c4", "b4")] == [2, 1, 0]


@pytest.mark.parametrize(("amoebas", "steps"), [(2, 0), (3, 1), (4, 2), (5, 4), (6, 5), (7, 6)])
def test_steps_for_amoebas(amoebas, steps):
    red = tribe(" ".join(f"{number + 1}a1" for number in range(amoebas)))
    assert soup(red, phase=6).state.scores[RED] == 4 + steps


@pytest.mark.parametrize(("genes", "steps"), [(2, 0), (3, 1), (4, 2), (5, 3), (6, 4), (7, 4)])
def test_steps_for_genes(genes, steps):
    owned = ["intelligence", "spores", "speed", "escape", "defense", "holding", "tentacle"][:genes]
    assert soup(tribe(genes=" ".join(owned)), phase=6).state.scores[RED] == 4 + steps


def test_markers_leapfrog_and_scoring_keeps_the_order_that_it_began_with():
    three, five = tribe("1a1 2a1 3a1"), tribe("1a1 2a1 3a1 4a1 5a1")
    match = soup(three, five, three, five, phase=6, markers=(10, 9, 8, 7))
    assert match.state.scores == (11, 14, 9, 13)


def test_the_game_ends_in_the_finish_zone_once_everyone_has_scored():
    seven = tribe("1a1 2a1 3a1 4a1 5a1 6a1 7a1")
    assert not soup(tribe("1a1 2a1 3a1"), phase=6, markers=(40, 3, 2, 1)).outcome
    outcome = soup(tribe("1a1 2a1 3a1"), seven, phase=6, markers=(41, 40, 2, 1)).outcome
    assert (outcome.winners, outcome.scores) == ((BLUE,), (42, 47, 2, 1))


def test_markers_keep_counting_past_the_end_of_the_ladder():
    best = tribe("1a1 2a1 3a1 4a1 5a1 6a1 7a1", "armor movement2 persistence")
    second = tribe("1a1 2a1 3a1 4a1 5a1 6a1 7a1", "aggression movement2 speed escape")
    third = tribe("1a1 2a1 3a1 4a1 5a1 6a1 7a1", "spores speed escape holding tentacle longevity")
    match = soup(best, second, third, phase=6, markers=(41, 40, 39, 1))
    assert match.outcome.scores[:3] == (51, 50, 49)
    assert soup(best, second, phase=6, markers=(42, 41, 2, 1)).outcome.scores[:2] == (52, 51)


def test_the_last_card_ends_the_game_in_round_ten():
    match = rules.new("primordial-soup", 4, 1)
    while not match.outcome:
        steps = match.legal(match.to_act[0])
        match = match.play("end" if "end" in steps else steps[0])
    assert (match.state.round, match.state.deck) == (10, ())
    assert "last environment card" in match.outcome.reason


def test_an_earlier_finish_zone():
    assert rules.new("primordial-soup", options={"finish_zone": 20}).state.finish == 20
    assert soup(tribe("1a1 2a1 3a1"), phase=6, markers=(19, 3, 2, 1), finish=20).outcome.winners == (RED,)


def test_two_players_run_two_colours_each_and_the_rear_marker_counts():
    match = soup(tribe(), tribe(), tribe(), tribe(), players=2, phase=3, markers=(4, 2, 3, 1))
    match = match.play("buy spores", 0).play("end", 0)
    assert [bp(match, each) for each in (RED, BLUE, YELLOW, GREEN)] == [1, 4, 4, 4]
    assert match.to_act == (1,)
    outcome = soup(players=2, phase=6, markers=(45, 31, 30, 32)).outcome
    assert (outcome.winners, outcome.scores) == ((1,), (30, 31))


def test_only_a_step_that_rolls_or_turns_a_card_is_final():
    match = soup(tribe("1b4 2a1"), alone=True)
    finals = {" ".join(step) for step in match.steps(RED) if match.is_final(step, RED)}
    assert finals == {"drift all", "move"}


def test_the_census_notices_a_twin_amoeba():
    match = soup(tribe("1b4"))
    twins = soup(tribe("1b4 1a1")).state
    assert Amoeba(RED, 1, "a1") in twins.amoebas
    assert GAME.census(twins) != GAME.census(match.state)


def test_the_forecast_prefers_more_amoebas_less_damage_and_food_ahead():
    def worth(amoebas, **cubes):
        return GAME.evaluate(soup(tribe(amoebas), **cubes).state, RED)

    assert worth("1b4 2a1 3d2") > worth("1b4 2a1") > worth("1b4* 2a1") > worth("1b4* 2a1", b4="")
