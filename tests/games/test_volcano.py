from collections import Counter

import pytest

import rules
from rules.games.volcano import GAME
from rules.games.volcano.state import GRID
from rules.kit.pyramids import piece
from rules.menu import Menu
from tests.shared import json_lines
from tests.table import refusal, table

FOUR_TRIOS_AND_MORE = "r3 r3 g3 b3 o3 r2 g2 y2 p2 c2 r1 y1 o1 x1"


def position(caps, held="", players=2, power_play=False, **stacks):
    """Two spare smalls in a corner keep the board alive."""
    stacks = {"a5": "x1 x1", **stacks}
    return table(
        "volcano",
        players,
        {"power_play": power_play},
        stacks=tuple(tuple(stacks.get(name, "").split()) for name in GRID.names),
        caps=tuple(GRID.index[name] for name in caps.split()),
        captured=(tuple(held.split()), *[()] * (players - 1)),
    )


def on(match, squares):
    return [" ".join(match.state.stacks[GRID.index[name]]) for name in squares.split()]


def test_another_engines_cap_moves_agree():
    def pieces(names):
        return " ".join(piece(name[:-1], int(name[-1])) for name in names)

    def build(told):
        stacks = {name: pieces(told["stacks"].get(name, ())) for name in GRID.names}
        return position(" ".join(told["caps"]), **stacks)

    records = json_lines("volcano-eruptions.jsonl.gz")
    assert len(records) == 902
    for record in records:
        played, after = build(record["before"]).play(record["move"]), build(record["after"]).state
        assert (played.state.stacks, set(played.state.caps)) == (after.stacks, set(after.caps))
        assert " ".join(played.state.captured[0]) == pieces(record["captured"])
        assert played.to_act == ((1,) if record["erupted"] else (0,))


@pytest.mark.parametrize("seed", range(10))
def test_the_set_up(seed):
    state = rules.new("volcano", seed=seed).state
    assert state.stacks[GRID.index["c3"]] == ()
    assert Counter(filter(None, state.stacks)) == {(f"{c}1", f"{c}2", f"{c}3"): 3 for c in "roygcbpx"}
    assert all(state.stacks[at] != state.stacks[by] for at in GRID.squares for by in GRID.neighbours(at))
    assert [state.stacks[cap][0] for cap in state.caps] == ["r1"] * 3 + ["o1"] * 3


def test_each_piece_lands_further_than_the_last_and_the_turn_ends():
    match = position("a3", a3="r1 r2 r3", d3="g1").play("a3-b3")
    assert on(match, "a3 b3 c3 d3 e3") == ["", "", "r3", "g1 r2", "r1"]
    assert match.to_act == (1,)


def test_the_flow_stops_at_the_edge():
    assert on(position("c3", c3="r1 r2 r3").play("c3-d4"), "c3 e5") == ["r1 r2", "r3"]


def test_the_flow_stops_at_a_cap_and_does_not_jump_it():
    assert on(position("a3 d3", a3="r1 r2 r3").play("a3-b3"), "a3 c3 d3 e3") == ["r1 r2", "r3", "", ""]


@pytest.mark.parametrize(("caps", "move"), [("b3", "b3-a3"), ("b3 d3", "b3-c3"), ("b2", "b2-c2")])
def test_a_move_that_erupts_nothing_keeps_the_turn(caps, move):
    before = position(caps, b3="r1 r2 r3")
    after = before.play(move)
    assert (after.to_act, after.state.stacks) == ((0,), before.state.stacks)


def test_a_cap_may_erupt_by_going_back():
    assert on(position("b3", a3="g3").play("b3-a3; a3-b3"), "a3 c3") == ["", "g3"]


def test_the_flying_piece_is_captured_when_it_matches_the_top_piece():
    match = position("a3", a3="r1 r2 r3", c3="g3", d3="b2", e3="y1 y2").play("a3-b3")
    assert match.state.captured[0] == ("r3", "r2")
    assert on(match, "c3 d3 e3") == ["g3", "b2", "y1 y2 r1"]


def test_a_walk_is_found_only_where_nothing_erupts():
    assert position("a1", c4="g3").play("a1-c4").to_act == (0,)
    assert "without an eruption" in refusal(position("a1", a1="g3"), "a1-d1")


def test_another_cap_can_block_the_eruption_that_would_stop_a_walk():
    match = position("a1 c1", a1="g3").play("a1-d1")
    assert (on(match, "a1"), match.to_act) == (["g3"], (0,))


def test_only_caps_move_and_never_onto_a_cap():
    match = position("a1 a2", b2="g1")
    assert "on top of a cap" in refusal(match, "a1-a2")
    assert "no cap on b2" in refusal(match, "b2-b3")
    assert "no square f1" in refusal(match, "a1-f1")
    assert "something erupts" in refusal(match, "pass")


def test_a_turn_cannot_wander_for_ever():
    match = position("a1 e1", e1="g1").play("; ".join(["a1-b1; b1-a1"] * 10))
    assert match.legal(0) == ["e1-d1", "e1-d2", "e1-e2"]
    assert "has to erupt" in refusal(match, "a1-b1")


def test_the_walk_limit_never_leaves_a_player_stuck():
    assert "a1-a5" in position("a1").play("; ".join(["a1-b1; b1-a1"] * 10)).legal(0)


@pytest.mark.parametrize(
    ("held", "won"),
    [
        (FOUR_TRIOS_AND_MORE, True),
        ("r1 r2 r3 g1 g2 g3 b2 b3", True),
        ("b1 b2 b3 b1 b2 b3 b2 b3", True),
        ("r1 r2 r3 g1 g2 g3 b2 y3", False),
    ],
)
def test_five_mixed_or_three_monochrome_trios_win(held, won):
    outcome = position("a1", held, a1="b1", c1="y1").play("a1-b1").outcome
    assert (outcome and outcome.winners) == ((0,) if won else None)


def test_one_capture_may_go_past_the_trios_needed():
    match = position("a1", FOUR_TRIOS_AND_MORE + " y3 x2", a1="b1 p1", c1="y1", d1="g1").play("a1-b1")
    assert (match.outcome.winners, match.outcome.scores) == ((0,), (6, 0))


def test_a_board_with_no_two_pieces_of_a_size_is_a_draw():
    assert position("a1", a1="b1", c1="y1", a5="g2 g3").play("a1-b1").outcome.winners == ()


def test_a_power_play_can_still_win_on_such_a_board():
    match = position("a1 e1", "r1 r2 r3 g1 g2 g3 y2 y3", power_play=True, a1="b1", c1="y1", a5="", e1="p2")
    match = match.play("a1-b1").play("e1-e2")
    assert match.play("place b1 c3; b1-c1; c1-c2").outcome.winners == (0,)


def test_three_players_take_turns():
    match = position("a1 a2 a3", players=3, a1="r1", a2="r2", a3="r3").play("a1-b1").play("a2-b2")
    assert (match.to_act, match.play("a3-b3").to_act) == ((2,), (0,))


def test_a_power_play_captures_nothing_but_sets_up_a_capture():
    match = position("a1", "g2 y1", power_play=True, a1="r2", c1="b2").play("place g2 c1")
    assert (on(match, "c1"), match.state.captured[0]) == (["b2 g2"], ("y1",))
    assert "already" in refusal(match, "place y1 d1")
    assert match.play("a1-b1").state.captured[0] == ("y1", "r2")


def test_what_a_power_play_needs():
    assert "without power plays" in refusal(position("a1", "g2"), "place g2 c1")
    match = position("a1", "g2", power_play=True)
    assert "on top of a cap" in refusal(match, "place g2 a1")
    assert "not captured a small red" in refusal(match, "power play small red c1")


def test_a_needed_size_is_worth_more_than_a_spare_one():
    spare, needed = (position("a1", f"r3 g3 b3 y3 o3 {extra}").state for extra in ("p3", "p1"))
    assert GAME.evaluate(needed, 0) > GAME.evaluate(spare, 0) > 0.5


def test_eruptions_come_first_and_many_walks_are_grouped_by_column():
    menu = Menu.of(position("b1", b1="r3", d1="g3"), 0)
    assert [choice.label for choice in menu.choices(("b1",))] == [
        "to b2: erupts",
        "to c1: takes large red",
        "to c2: erupts",
        *(f"walks in column {column}" for column in "abcde"),
    ]
    assert [choice.label for choice in menu.choices(("b1", "c"))] == ["to c3", "to c4", "to c5"]


def test_a_walk_and_a_power_play_are_typed_and_listed_without_their_column():
    match = position("a1", "g2", power_play=True)
    assert {"a1-d4", "place g2 c1"} <= set(match.legal(0))
    assert match.play("a1 d4").state.caps == (GRID.index["d4"],)
    assert "only the start of a move" in refusal(match, "a1 d")


def test_a_turn_that_comes_round_three_times_can_be_claimed_as_a_draw():
    match = position("a1", a1="g3")
    there, back = "a1-b1", "b1-c1; c1-b1"
    match = match.play(there).play(back)
    assert not match.may_claim
    for _ in range(3):
        match = match.play(f"b1-a1; {there}").play(back)
    assert match.claimed(0).outcome.winners == ()
