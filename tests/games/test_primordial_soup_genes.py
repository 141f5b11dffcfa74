"""The twenty genes, and how they meet."""

import pytest

import rules
import rules.manual
from rules.games.primordial_soup.genes import GENES
from rules.games.primordial_soup.state import Phase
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

CARDS = """intelligence 2 3 1 2; movement1 3 2 2 2; spores 3 3 1 1; speed 4 3 1 2; defense 4 4 1 1;
escape 4 4 1 2; substitution 4 4 1 1; rayprotection 5 -2 1 2; streamlining 5 4 1 1; tentacle 5 4 1 2;
holding 5 4 1 1; longevity 5 5 1 2; frugality 6 5 0 1; struggle 6 4 2 2; parasitism 6 5 0 1;
divisionrate 6 5 1 2; persistence 4 4 1 1; movement2 5 5 1 2; aggression 5 5 1 1; armor 6 6 1 1"""
FEAST = "bbbbyyyygggg"


def attacked(attacker="struggle", defender="", blue="1b2", defender_bp=4, **cubes):
    """Red 1 starves on b2 and attacks blue 1."""
    match = soup(tribe("1b2", attacker), tribe(blue, defender, defender_bp), **{"b2": "", **cubes})
    return match.play("drift 1; attack blue 1")


def struck(attacker="aggression", defender="", blue="1b2"):
    """In phase 5, red 1 attacks blue 1."""
    return soup(tribe("1b2", attacker), tribe(blue, defender), phase=5, b2="").play("attack blue 1")


def meals(genes, cubes=FEAST, players=4, blue=None):
    return soup(tribe("1b4", genes), blue or tribe(), players=players, b4=cubes).play("drift 1")


def shapes(match, verb="eat"):
    eaten = [step.split()[-1] for step in offers(match) if step.startswith(verb)]
    return {"".join(sorted((str(meal.count(cube)) for cube in "byg"), reverse=True)) for meal in eaten}


def test_prices_mutation_points_and_copies():
    printed = {word: tuple(map(int, figures)) for word, *figures in map(str.split, CARDS.split(";"))}
    assert {word: (gene.price, gene.mutation, *gene.copies) for word, gene in GENES.items()} == printed
    assert [sum(gene.copies[size] for gene in GENES.values()) for size in (0, 1)] == [20, 30]
    assert "not in play" in refusal(soup(tribe(bp=9), players=3, phase=3), "buy frugality")


@pytest.mark.parametrize("gene", GENES.values(), ids=list(GENES))
def test_a_search_for_a_gene_finds_its_price_and_mutation_points(gene):
    _, topic = rules.manual.search("primordial-soup", gene.name)[0]
    assert f"**{gene.name}** ({gene.price} BP, {gene.mutation} MP" in topic.text.replace("−", "-")


def test_the_shop_shows_price_mutation_points_copies_and_effect():
    match = soup(tribe(), tribe(genes="speed"), phase=3)
    shelf = "Speed: 4 BP, 3 MP, 1 left. A free second move"
    assert match.game.label(match.state, RED, ("buy", "speed")) == shelf
    assert shelf in match.text()


@pytest.mark.parametrize(
    ("typed", "gene"),
    [("Movement I", "movement1"), ("ray protection", "rayprotection"), ("Struggle for Survival", "struggle")],
)
def test_genes_are_typed_by_name(typed, gene):
    assert soup(tribe(bp=6), phase=3).play(f"buy {typed}").state.tribes[RED].genes == (gene,)


@pytest.mark.parametrize(
    ("genes", "steps"),
    [("intelligence spores speed", 1), ("rayprotection spores speed", 0), ("armor movement2", 2)],
)
def test_intelligence_counts_one_ray_protection_none_and_advanced_genes_two(genes, steps):
    assert soup(tribe(genes=genes), phase=6).state.scores[RED] == 4 + steps


def test_movement_one_rolls_two_dice_for_one_bp():
    match = rolled(soup(tribe("1b2", "movement1")), "move", 1, 5)
    assert (offers(match), bp(match, RED)) == ({"steer west", "steer nowhere"}, 3)
    assert where(rolled(soup(tribe("1b2", "movement1")), "move", 2, 2), RED) == "1b3"


def test_movement_two_picks_the_direction_or_stays_and_still_pays():
    match = soup(tribe("1b2", "movement2"), drift="south")
    assert [(where(m, RED), bp(m, RED)) for m in map(match.play, ("move east", "move nowhere"))] == [
        ("1c2", 3),
        ("1b2", 3),
    ]


def test_speed_is_a_free_second_move_with_one_meal_at_the_end():
    match = rolled(soup(tribe("1b2", "speed")), "move", 2)
    assert where(match.play("stop"), RED) == "1b3"
    match = rolled(match, "move", 1)
    assert (where(match, RED), bp(match, RED), match.to_act) == ("1a3", 3, (GREEN,))
    assert (food(match, "b3"), food(match, "a3")) == ("rrbbyygg", "rrrrbyg")


def test_speed_never_follows_a_drift():
    assert soup(tribe("1b2", "speed"), drift="north").play("drift").to_act == (GREEN,)


@pytest.mark.parametrize("die", [4, 5])
def test_a_wasted_move_is_paid_for_carries_nothing_takes_no_riders_and_allows_speed(die):
    match = rolled(soup(tribe("1b1", "speed tentacle"), tribe("1b1", "holding")), "move", die)
    assert (match.to_act, offers(match), bp(match, RED)) == ((RED,), {"move", "stop"}, 3)


def test_streamlining_moves_and_escapes_for_nothing():
    assert bp(rolled(soup(tribe("1b2", "streamlining", bp=0)), "move", 2), RED) == 0
    match = rolled(attacked(defender="escape streamlining", defender_bp=0), "escape", 2)
    assert (where(match, BLUE), bp(match, BLUE)) == ("1b3", 0)


def test_a_tentacle_carries_three_cubes_of_any_colour_in_time_for_the_meal():
    match = soup(tribe("1b4", "tentacle"), drift="south", b3="b").play("drift 1")
    assert "3 cubes at most" in refusal(match, "carry rbyg")
    assert "b4 has 2 red" in refusal(match, "carry rrr")
    match = match.play("carry red yellow green")
    assert (food(match, "b4"), food(match, "b3"), bp(match, RED)) == ("rbbyg", "rrr", 4)


def test_with_three_colours_a_tentacle_carries_two():
    match = soup(tribe("1b4", "tentacle"), drift="south", players=3).play("drift 1")
    assert "2 cubes at most" in refusal(match, "carry rby")


def test_holding_stays_put_for_nothing():
    match = soup(tribe("1b4", "holding"), drift="south").play("stay")
    assert (where(match, RED), bp(match, RED), food(match, "b4")) == ("1b4", 4, "rrrrbyg")


def test_each_holder_decides_for_itself_and_a_rider_keeps_its_go_without_eating():
    match = soup(tribe("1b4"), tribe("1b4 2b4", "holding tentacle"), drift="south").play("drift")
    match = match.play("ride", BLUE).play("pass", BLUE)
    assert (where(match, BLUE), food(match, "b3"), food(match, "b4")) == ("1b3 2b4", "rrrrbyg", "rrbbyygg")
    assert "drift 1" in offers(match)


def test_nobody_rides_with_their_own_colour():
    match = soup(tribe("1b4 2b4", "holding"), drift="south").play("drift 1")
    assert "ride" not in offers(match)


def test_each_step_of_speed_has_its_own_load_and_then_its_own_riders():
    match = soup(tribe("1b2", "speed tentacle movement2"), tribe("1b2 2b3", "holding"))
    match = match.play("move north; carry rr").play("ride", BLUE)
    match = match.play("move west; carry rrb", RED).play("pass; ride", BLUE)
    assert (where(match, BLUE), food(match, "b2"), food(match, "b3")) == ("1b3 2a3", "bbyygg", "rrbyygg")


@pytest.mark.parametrize(
    ("genes", "patterns"),
    [
        ("substitution", {"111", "220", "310"}),
        ("frugality", {"111", "110"}),
        ("substitution frugality", {"111", "220", "310", "110", "210", "300"}),
    ],
)
def test_diets_with_four_colours(genes, patterns):
    assert shapes(meals(genes)) == patterns


def test_substitution_with_three_colours():
    assert shapes(meals("substitution", "bbbbyyyy", 3)) == {"210", "400"}


def test_every_meal_leaves_two_cubes():
    assert food(meals("frugality", "byg").play("eat by"), "b4") == "rrg"


def test_a_gene_diet_can_be_declined_but_not_when_the_plain_meal_is_there():
    assert where(meals("frugality", "by").play("pass"), RED) == "1b4*"
    assert "pass" not in offers(meals("frugality", "byg"))


def test_parasitism_takes_a_cube_off_any_meal_and_a_bp_off_the_host():
    assert shapes(meals("parasitism frugality", blue=tribe("1b4")), "leech") == {"110", "100"}
    match = meals("parasitism", "byg", blue=tribe("1b4", "armor")).play("leech blue yellow green")
    assert (food(match, "b4"), bp(match, RED), bp(match, BLUE)) == ("rrb", 4, 3)


@pytest.mark.parametrize(("cubes", "blue", "money"), [("yg", "1b4", 0), ("yg", "1a1", 4), ("y", "1b4", 4)])
def test_parasitism_needs_a_host_with_bp_and_the_rest_of_the_meal(cubes, blue, money):
    match = meals("parasitism", cubes, blue=tribe(blue, bp=money))
    assert (where(match, RED), bp(match, BLUE)) == ("1b4*", money)


def test_spores_need_no_neighbour():
    match = soup(tribe("1a1 2a2", "spores"), phase=4)
    assert where(match.play("place e4"), RED) == "1a1 2a2 3e4"
    assert "own colour" in refusal(match, "place a1")


def test_division_rate_makes_an_amoeba_cost_four():
    assert bp(soup(tribe("1a1 2a2", "divisionrate"), phase=4).play("place a3"), RED) == 10


def test_longevity_dies_at_three():
    assert where(soup(tribe("1a1** 2a2***", "longevity"), phase=5), RED) == "1a1**"


def round_ended(match):
    while match.state.phase != Phase.FEEDING:
        match = match.play("end")
    return match


def test_the_limit_in_force_in_phase_five_decides():
    saved = soup(tribe("1a1**", bp=5), phase=3).play("buy longevity")
    assert where(round_ended(saved), RED) == "1a1**"
    doomed = soup(tribe("1a1** 2a2", "longevity spores"), phase=2).play("return longevity")
    assert where(round_ended(doomed), RED) == "2a2"


def test_ray_protection_lowers_the_total_by_two():
    assert soup(tribe(genes="rayprotection tentacle holding"), phase=2).state.phase == Phase.GENES


def test_returned_ray_protection_settles_four_and_the_excess_is_not_worked_out_again():
    match = soup(tribe(genes="rayprotection tentacle holding escape"), phase=2)
    assert bp(match.play("pay"), RED) == 0
    match = match.play("return ray protection")
    assert (match.state.phase, bp(match, RED)) == (Phase.GENES, 4)


def test_a_lost_advanced_gene_does_not_bring_back_its_base():
    match = soup(tribe(genes="movement2 spores"), phase=2).play("return movement 2")
    assert match.state.tribes[RED].genes == ("spores",)


@pytest.mark.parametrize(
    ("base", "advanced", "left"),
    [
        ("speed", "persistence", 16),
        ("movement1", "movement2", 15),
        ("struggle", "aggression", 15),
        ("defense", "armor", 14),
        ("escape", "armor", 14),
    ],
)
def test_an_advanced_gene_costs_its_price_and_a_base_from_an_earlier_round(base, advanced, left):
    assert "earlier round" in refusal(soup(tribe(bp=20), phase=3).play(f"buy {base}"), f"buy {advanced}")
    match = soup(tribe(genes=base, bp=20), tribe(bp=6), phase=3).play(f"buy {advanced}")
    assert (match.state.tribes[RED].genes, bp(match, RED)) == ((advanced,), left)
    assert "cannot own both" in refusal(match, f"buy {base}")
    assert f"buy {base}" in offers(match.play("end"))


def test_a_base_gene_can_be_handed_in_from_the_next_round_on():
    match = round_ended(soup(tribe("1a1", bp=4), phase=3).play("buy speed"))
    assert "buy persistence" in offers(match.play("drift"))


def test_armor_takes_both_bases_with_no_refund_and_bars_both():
    match = soup(tribe(genes="defense", bp=20), phase=3).play("buy escape; buy armor")
    assert (match.state.tribes[RED].genes, bp(match, RED)) == (("armor",), 10)
    assert not {"buy defense", "buy escape"} & offers(match)


@pytest.mark.parametrize("gene", ["struggle", "aggression"])
def test_a_kill_feeds_the_attacker_and_leaves_one_cube_of_each_colour(gene):
    match = attacked(gene)
    assert (where(match, RED), where(match, BLUE), food(match, "b2"), bp(match, RED)) == (
        "1b2",
        "",
        "rbyg",
        3,
    )


@pytest.mark.parametrize(("cubes", "money", "red"), [("byg", 4, "1b2"), ("", 0, "1b2*")])
def test_an_attack_needs_hunger_and_a_bp(cubes, money, red):
    match = soup(tribe("1b2", "struggle holding", money), tribe("1b2"), b2=cubes).play("stay")
    assert (where(match, RED), where(match, BLUE), match.to_act) == (red, "1b2", (BLUE,))


def test_ones_own_colour_cannot_resist_and_loses_its_go():
    match = soup(tribe("1b2 2b2", "struggle defense escape"), b2="").play("drift 1; attack red 2")
    assert (where(match, RED), match.to_act) == ("1b2", (GREEN,))


def test_armor_cannot_be_attacked_in_phase_one_even_by_its_own_colour():
    assert where(soup(tribe("1b2", "struggle"), tribe("1b2", "armor"), b2="").play("drift 1"), RED) == "1b2*"
    assert where(soup(tribe("1b2 2b2", "struggle armor"), b2="").play("drift 1"), RED) == "1b2* 2b2"


def test_a_higher_defending_die_wins_the_duel_and_ties_are_thrown_again():
    match = rolled(attacked(defender="defense"), "defend", 4, 4, 2, 3)
    assert (where(match, RED), where(match, BLUE), bp(match, BLUE)) == ("1b2*", "1b2", 3)
    assert where(rolled(attacked(defender="defense"), "defend", 3, 2), BLUE) == ""


def test_resisting_needs_a_bp_and_is_optional():
    assert where(attacked(defender="defense escape", defender_bp=0), BLUE) == ""
    assert where(attacked(defender="defense escape").play("pass"), BLUE) == ""


def test_an_escaper_does_not_eat_and_keeps_its_go():
    match = rolled(attacked(defender="escape"), "escape", 2)
    assert (where(match, RED), where(match, BLUE), food(match, "b3")) == ("1b2*", "1b3", "rrbbyygg")
    assert (bp(match, BLUE), match.to_act, offers(match)) == (3, (BLUE,), {"drift 1", "move"})


def test_an_escape_that_ends_where_it_began_fails():
    match = rolled(attacked(defender="escape"), "escape", 5)
    assert (where(match, BLUE), bp(match, BLUE)) == ("", 3)
    assert where(attacked(defender="escape speed movement2").play("escape north; move south"), BLUE) == ""


def test_an_escape_uses_movement_speed_and_tentacle():
    match = rolled(attacked(defender="escape movement1 speed tentacle", b2="rr"), "escape", 2, 5)
    match = rolled(match.play("north; carry r"), "move", 1, 1).play("carry nothing")
    assert (where(match, BLUE), food(match, "b2"), bp(match, BLUE)) == ("1a3", "r", 3)


def test_defense_and_escape_can_each_be_tried_once_in_either_order():
    match = attacked(defender="defense escape")
    duelled, fled = rolled(match, "defend", 6, 1), rolled(match, "escape", 5)
    assert (offers(duelled), offers(fled)) == ({"escape", "pass"}, {"defend", "pass"})
    assert "once" in refusal(duelled, "defend")
    assert where(rolled(fled, "defend", 6, 1), BLUE) == ""


def test_riding_with_the_victim_ends_the_attack_but_may_bring_a_meal():
    match = attacked("struggle holding persistence", "escape", "1b2 2b2", a2="")
    fed = rolled(match, "escape", 2).play("ride")
    assert (where(fed, RED), where(fed, BLUE), food(fed, "b3")) == ("1b3", "1b3 2b2", "rrrrbyg")
    hungry = rolled(match, "escape", 1).play("ride")
    assert (where(hungry, RED), hungry.to_act) == ("1a2*", (BLUE,))


def test_persistence_keeps_speed():
    assert offers(rolled(soup(tribe("1b2", "persistence")), "move", 2)) == {"move", "stop"}


def test_persistence_retries_once_for_nothing_on_any_target_and_the_defender_pays_again():
    match = rolled(attacked("struggle persistence", "defense", "1b2 2b2"), "defend", 1, 6)
    assert offers(match) == {"attack blue 1", "attack blue 2", "pass"}
    match = rolled(match.play("attack blue 1"), "defend", 1, 6)
    assert (where(match, RED), bp(match, RED), bp(match, BLUE), match.to_act) == ("1b2*", 3, 2, (BLUE,))


def test_a_retry_cannot_follow_a_victim_that_got_away():
    match = rolled(attacked("struggle persistence", "escape", "1b2 2b2"), "escape", 2)
    assert offers(match) == {"attack blue 2", "pass"}


def test_persistence_throws_a_lost_duel_once_more_but_not_a_failed_escape():
    match = attacked(defender="defense persistence")
    saved = rolled(match, "defend", 6, 1, 1, 6)
    assert (where(saved, BLUE), bp(saved, BLUE)) == ("1b2", 3)
    assert where(rolled(match, "defend", 6, 1, 6, 1), BLUE) == ""
    assert where(rolled(attacked(defender="escape persistence"), "escape", 5).play("stop"), BLUE) == ""


def test_aggression_strikes_rivals_after_the_deaths_once_a_round():
    red, blue = tribe("1b2 2b2 3a1** 4d2", "aggression"), tribe("1b2 2b2** 3a1 4d2")
    match = soup(red, blue, tribe("1c4"), phase=5)
    assert offers(match) == {"attack blue 1", "attack blue 4", "pass"}
    match = match.play("attack blue 4")
    assert (where(match, BLUE), where(match, YELLOW), bp(match, RED)) == ("1b2 3a1", "1c4", 3)
    assert (food(match, "d2"), match.state.phase) == ("rrrrbbbbyyyygggg", Phase.FEEDING)


def test_a_failed_attack_in_phase_five_does_no_damage_and_is_spent():
    for match in (
        rolled(struck(defender="defense"), "defend", 1, 6),
        rolled(struck(defender="escape"), "escape", 2),
    ):
        assert (where(match, RED), len(match.state.living(BLUE)), match.state.phase) == (
            "1b2",
            1,
            Phase.FEEDING,
        )


def test_persistence_retries_aggression_in_the_same_space():
    match = soup(tribe("1b2 2a1", "aggression persistence"), tribe("1b2 2a1", "defense"), phase=5)
    assert offers(rolled(match.play("attack blue 1"), "defend", 1, 6)) == {"attack blue 1", "pass"}


def test_riding_with_the_victim_in_phase_five_brings_no_meal():
    match = rolled(struck("aggression holding persistence", "escape"), "escape", 2).play("ride")
    assert (where(match, RED), food(match, "b3"), match.state.phase) == ("1b3", "rrbbyygg", Phase.FEEDING)


@pytest.mark.parametrize(
    ("genes", "before", "after"),
    [("armor", "1b2", "1b2*"), ("armor", "1b2*", ""), ("armor longevity", "1b2*", "1b2**")],
)
def test_armor_turns_a_kill_into_one_damage_with_no_retry(genes, before, after):
    match = struck("aggression persistence", genes, before)
    assert (where(match, BLUE), match.state.phase) == (after, Phase.FEEDING)
    assert food(match, "b2") == ("" if after else "rrbbyygg")
