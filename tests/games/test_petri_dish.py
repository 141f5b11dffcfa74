import pytest

import rules
from tests.table import refusal, rolled, table

RED = {"r2": [1], "r3": [11], "r1": [21, 22]}
BLUE = {"b2": [4], "b3": [14], "b1": [27, 28]}


def dish(dice="", players=2, **spaces):
    on = {space: piece for piece, each in spaces.items() for space in each}
    board = tuple(on.get(space, "") for space in range(1, 41))
    return table("petri-dish", players, board=board, dice=tuple(dice.split()))


def on(match, *spaces):
    return [match.state.board[space - 1] for space in spaces]


def verbs(match):
    return {step[0] for step in match.steps(0)}


@pytest.mark.parametrize(
    ("players", "wedges"),
    [(2, {0, 3}), (3, {0, 3, 7}), (4, {0, 2, 5, 7}), (5, {0, 2, 4, 6, 8})]
    + [(players, {0, 1, 3, 5, 6, 8}) for players in range(6, 11)],
)
def test_each_player_fills_a_wedge(players, wedges):
    match = rules.new("petri-dish", players, 1)
    filled = {each: on(match, each + 1, each + 11, 2 * each + 21, 2 * each + 22) for each in range(10)}
    filled = {each: pieces for each, pieces in filled.items() if any(pieces)}
    assert wedges <= set(filled) and len({pieces[0] for pieces in filled.values()}) == len(filled) == players
    assert all(pieces == [pieces[0][0] + size for size in "2311"] for pieces in filled.values())


def test_wedges_are_not_dealt_in_turn_order():
    assert len({rules.new("petri-dish", 6, seed).state.board for seed in range(5)}) > 1


@pytest.mark.parametrize(
    ("roll", "dice"),
    [
        ("zap grow move", "grow move zap"),
        ("zap grow zap", "grow zap wild"),
        ("wild zap wild", "zap wild wild"),
        ("zap zap wild", "zap wild wild"),
        ("zap zap zap", "zap wild wild wild"),
        ("wild wild wild", "wild wild wild wild"),
    ],
)
def test_duplicates_turn_wild_and_triples_earn_a_bonus(roll, dice):
    assert rolled(dish(**RED, **BLUE), "roll", *roll.split()).state.dice == tuple(dice.split())


def test_every_die_is_spent_in_any_order():
    match = dish("grow move zap", **RED, **BLUE).play("zap 27; move 21 2")
    assert "no passing" in refusal(match, "pass")
    assert match.play("grow 1").to_act == (1,)


def test_dividing_makes_two_of_the_next_size_down():
    match = dish("wild wild", r3=[11], **BLUE).play("divide 11 1")
    assert on(match, 11, 1) == ["r2", "r2"]
    assert on(match.play("divide 1 2"), 1, 2) == ["r1", "r1"]


def test_growing_enlarges_a_piece_or_spawns_beside_a_large():
    match = dish("wild wild", r3=[11], r2=[1], r1=[21], **BLUE)
    assert on(match.play("grow 21; grow 1"), 21, 1) == ["r2", "r3"]
    assert on(match.play("spawn 22"), 22) == ["r1"]


def test_infection_crosses_the_hub_and_keeps_the_size():
    match = dish("infect", **RED, b3=[6], b1=[5, 7])
    assert match.legal(0) == ["infect 6"]
    assert on(match.play("infect 6"), 6) == ["r3"]


def test_a_piece_splorfs_to_the_edge_of_its_own_group_only():
    match = dish("move", r3=[11], r2=[1], r1=[21, 33], **BLUE)
    assert {int(step[2]) for step in match.steps(0) if step[1] == "21"} == {2, 6, 10, 22, 40}
    assert on(match.play("move 21 6"), 21, 6) == ["", "r1"]


def test_a_zap_shrinks_any_piece_anywhere():
    match = dish("wild wild wild wild", **RED, **BLUE).play("zap 14; zap 4; zap 27; zap 21")
    assert on(match, 14, 4, 27, 21) == ["b2", "b1", "", ""]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("divide 21 40", "small cannot divide"),
        ("divide 1 10", "two spare smalls"),
        ("divide 11 22", "22 is not empty"),
        ("divide 11 40", "does not touch"),
        ("grow 11", "no bigger"),
        ("grow 30", "small red, and all three"),
        ("grow 4", "only your own"),
        ("infect 3", "small red, and all three"),
        ("infect 14", "None of your pieces touches"),
        ("zap 4", "small blue, and all three"),
        ("move 21 30", "does not touch"),
        ("roll", "rolled already"),
    ],
)
def test_actions_need_room_reach_and_spare_pieces(text, reason):
    match = dish("wild", r3=[11], r2=[1], r1=[21, 22, 2], b2=[4], b3=[14], b1=[3, 27, 28])
    assert reason in refusal(match, text)


def test_an_action_needs_its_die():
    assert "no zap die" in refusal(dish("grow move", **RED, **BLUE), "zap 27")


def test_a_die_is_wild_only_while_it_cannot_be_used():
    match = dish("infect move", r3=[11], r2=[1, 2], r1=[21], **BLUE)
    assert {"grow", "zap"} <= verbs(match)
    assert match.play("move 21 3").legal(0) == ["infect 4"]


def test_the_player_chooses_which_die_pays():
    match = dish("infect move wild", **RED, **BLUE)
    assert match.play("move 21 2").state.dice == ("infect", "wild")
    assert match.play("use infect move 21 2").state.dice == ("move", "wild")
    assert match.play("zap 27").state.dice == match.play("use infect zap 27").state.dice == ("move", "wild")


@pytest.mark.parametrize("text", ["zap 2", "infect 2"])
def test_wiping_out_a_rival_earns_a_wild_and_skips_their_turns(text):
    match = dish("wild", 3, **RED, b1=[2], y1=[30]).play(text)
    assert (match.to_act, match.state.dice) == ((0,), ("wild",))
    assert match.play("grow 1").to_act == (2,)


def test_zapping_your_own_last_piece_ends_your_turn():
    match = dish("zap move", 3, r1=[21], b1=[2], y1=[30]).play("zap 21")
    assert (match.to_act, match.state.dice) == ((1,), ())


def test_the_last_colony_wins():
    assert dish("zap", **RED, b1=[30]).play("zap 30").outcome.winners == (0,)


def test_a_ninth_piece_wins_at_once():
    match = dish("grow zap", r3=[1, 11, 12], r2=[2, 20, 40], r1=[21, 22], **BLUE).play("grow 23")
    assert (match.outcome.winners, match.outcome.scores) == ((0,), (9, 4))


def test_a_colony_with_no_pieces_is_eliminated():
    match = dish("zap move", 3, **RED, b1=[27], y1=[35])
    assert not match.game.eliminated(match.state)
    assert list(match.game.eliminated(match.play("zap 27").state)) == [1]
