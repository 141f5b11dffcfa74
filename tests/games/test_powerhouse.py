from collections import Counter

import pytest

import rules
from rules.games.powerhouse import GAME
from rules.line import Line
from tests.table import refusal, rolled, table

SMALLS, MEDIUMS, LARGES = "r1 y1 g1 b1 p1", "r2 y2 g2 b2 p2", "r3 y3 g3 b3 p3"


def position(*grids, **fields):
    return table("powerhouse", len(grids), grids=tuple(tuple(sorted(g.split())) for g in grids), **fields)


def grid(match, seat):
    return " ".join(match.state.grids[seat])


def test_everyone_starts_with_one_of_each_size_from_45_pyramids():
    match = rules.new("powerhouse", 4, seed=3)
    assert all(sorted(piece[1] for piece in grid) == ["1", "2", "3"] for grid in match.state.grids)
    assert Counter(GAME.census(match.state).values()) == {3: 15}
    assert match.legal(0) == ["draw small", "draw medium", "draw large", "draw cube"]


def test_a_draw_with_no_reaction_ends_the_turn():
    match = rolled(position("r1", "b2"), "draw large", "g3")
    assert (grid(match, 0), match.to_act) == ("g3 r1", (1,))


def test_a_size_that_has_run_out_cannot_be_drawn():
    match = position(*[f"{SMALLS} r2", f"{SMALLS} b2", f"{SMALLS} g2"])
    assert "no small" in refusal(match, "draw small")


def test_the_first_example_a_battery_stabilises_a_reactor():
    match = rolled(position("g3 y1 y2 y3", "g3 r1"), "draw large", "g3")
    assert "Reactor" in refusal(match, "end")
    match = match.play("battery y1; transform y2 player2 g3")
    assert (grid(match, 0), grid(match, 1)) == ("g3 g3 g3 y3", "r1 y2")
    assert match.play("end").to_act == (1,)

    cleared = match.play("transform g3 player2 r1")
    assert "Reactor" in refusal(cleared, "end")
    cleared = cleared.play("give g3 player2")
    assert (grid(cleared, 0), cleared.to_act) == ("g3 r1 y3", (1,))

    robbed = rolled(match.play("end"), "draw small", "r1").play("transform r1 player1 g3")
    assert "Reactor" in refusal(rolled(robbed, "draw medium", "b2"), "end")


def test_the_second_example_a_reactor_and_a_battery_win():
    match = rolled(position("r2 y2 g2 p2 p1 p3", f"{SMALLS} b2 r3"), "draw medium", "g2")
    assert "powerhouse" in refusal(match, "transform g2 player2 b1")
    match = match.play("transform g2 player2 b2")
    assert not match.outcome
    assert match.play("battery p1; transform p3 player2 nothing").outcome.winners == (0,)


def test_a_reactor_that_is_given_waits_for_its_owners_draw():
    match = position("r1 r1", "r1", drawn=True).play("give r1 player2")
    assert "Draw first" in refusal(match, "give r1 player1")
    assert "Reactor" in refusal(rolled(match, "draw large", "b3"), "end")


def test_one_reaction_sets_off_another():
    match = position("r1 r1 b2", "b2", drawn=True).play("transform r1 player2 b2")
    assert "Reactor" in refusal(match, "end")
    assert grid(match.play("give b2 player2"), 0) == "b2 r1"


def test_reactors_cannot_trade_in_a_circle():
    match = position("r1 r1 b2", "b2 r1 g3", drawn=True)
    assert "gets nowhere" in refusal(match, "transform r1 player2 r1")
    match = match.play("transform r1 player2 b2")
    assert match.legal(0) == ["transform b2 player2 g3", "transform b2 player2 nothing"]


def test_a_battery_may_be_saved_but_not_half_used():
    match = position("y1 y2 y3 r1", "b2", drawn=True)
    assert grid(match.play("end"), 0) == "r1 y1 y2 y3"
    assert {step[:2] for step in match.play("battery y2").steps(0)} == {
        ("transform", "y1"),
        ("transform", "y3"),
    }


def test_a_spare_copy_of_a_powerhouse_piece_can_be_taken():
    match = position("r3 r3", f"{SMALLS} g1", drawn=True)
    assert match.legal(0) == ["transform r3 player2 g1", "transform r3 player2 nothing"]


def test_meltdowns_grow_and_the_third_returns_the_cubes():
    match = position("r1 r2 g1 g2 b1 b2 y1", "p1 p2 r3 g3 b3")
    for left, cubes in (((6, 4), 1), ((4, 2), 2), ((1, 0), 0)):
        match = match.play("draw cube")
        while match.state.dumps:
            match = match.play(match.legal(match.to_act[0])[0], match.to_act[0])
        assert (tuple(map(len, match.state.grids)), match.state.cubes) == (left, cubes)


def test_a_meltdown_is_simultaneous_and_ends_the_turn_with_no_reactions():
    match = position("r1 r1 b2", "g1 g2").play("draw cube")
    assert match.to_act == (0, 1)
    match = match.play("dump g1", 1).play("dump b2", 0)
    assert (grid(match, 0), match.to_act, match.turn) == ("r1 r1", (1,), 2)


def test_a_powerhouse_that_is_clean_half_way_through_a_meltdown_does_not_win():
    match = position(f"{SMALLS} r3", "", cubes=1).play("draw cube").play("dump r3; dump r1")
    assert not match.outcome and grid(match, 0) == "b1 g1 p1 y1"


def test_a_meltdown_tie_goes_to_the_mover_or_else_is_shared():
    for mover, winners in ((1, (1,)), (2, (0, 1))):
        match = position(f"{SMALLS} r3", f"{MEDIUMS} r3", "b3", up=mover).play("draw cube").play("dump r3", 0)
        assert not match.outcome
        assert match.play("dump r3", 1).outcome.winners == winners


def test_a_gift_can_win_for_its_receiver_unless_it_wins_for_the_giver_too():
    line = Line.begin(position("r1 r1", "y1 g1 b1 p1", drawn=True), 0).then_line("give r1 player2")
    assert line.preview.outcome.winners == (1,) and "clean powerhouse" in line.warning
    assert position(f"{SMALLS} r1", "y1 g1 b1 p1", drawn=True).play("give r1 player2").outcome.winners == (0,)


def test_a_draw_can_win():
    assert rolled(position("r1 y1 g1 b1", "r2"), "draw small", "p1").outcome.winners == (0,)


def test_the_second_powerhouse_must_lose_one_to_five_pieces():
    match = rolled(position(f"{LARGES} r1 y1 g1 b1", "r2"), "draw small", "p1")
    assert "must flush" in refusal(match, "end")
    assert "second powerhouse" in refusal(match, "flush r3")
    assert match.play("flush r1; end").to_act == (1,)
    assert match.play("flush r1; flush y1; flush g1; flush b1; flush p1").outcome.winners == (0,)


def test_a_trade_wins_for_a_rival_only_if_it_leaves_them_clean():
    match = position("r3 r3", f"{SMALLS} g2", drawn=True).play("transform r3 player2 g2")
    assert not match.outcome, "the piece given in return is dirt too"
    match = position("p1 p1", "r1 y1 g1 b1 g2", drawn=True).play("transform p1 player2 g2")
    assert match.outcome.winners == (1,)


def test_a_battery_can_make_a_compulsory_reaction_unnecessary():
    assert position("y1 y1 y2 y3", "b2", drawn=True).play("battery y1; give y2 player2").to_act == (1,)


def test_a_second_powerhouse_that_is_given_waits_for_its_owners_turn():
    match = position("p1 p1", f"{LARGES} r1 y1 g1 b1", drawn=True).play("give p1 player2")
    match = rolled(match, "draw medium", "r2")
    assert {step[1] for step in match.steps(1) if step[0] == "flush"} == set(SMALLS.split())
    assert "must flush" in refusal(match, "end")


def test_a_second_powerhouse_of_the_same_size_is_flushed_down_to_the_first():
    match = position(f"{SMALLS} {SMALLS}", "r2", drawn=True).play("flush r1")
    assert "second powerhouse" in refusal(match, "flush r1")
    assert match.play("flush y1; flush g1; flush b1; flush p1").outcome.winners == (0,)


def test_a_flush_ends_when_another_reaction_starts():
    match = position(f"{SMALLS} {LARGES} r2", "b2", drawn=True).play("flush y3; battery r2; give r3 player2")
    assert "flush g3" not in match.legal(0) and match.to_act == (1,)


def turn_endings(grids):
    """The grids on which the first seat's turn can end, or the game."""
    seen, endings, waiting = set(), set(), [position(*grids, drawn=True).state]
    while waiting:
        state = waiting.pop()
        if state.up or state.winners:
            endings.add(state.grids)
        elif (key := (state.grids, state.battery, frozenset(state.earlier))) not in seen:
            seen.add(key)
            steps = GAME.steps(state, 0)
            assert steps, "no reaction leaves its player stuck"
            waiting += [GAME.apply(state, 0, step, None)[0] for step in steps]
    return endings


@pytest.mark.parametrize(
    "grids", [("r1 r1 b2 g3", "b2 r1 g3"), ("r1 r1 r1 b2", "b2 y1"), ("y1 y2 y3 g3 g3", "y1 g3")]
)
def test_the_ban_on_circles_rules_out_no_way_to_end_a_turn(grids, monkeypatch):
    with_the_ban = turn_endings(grids)
    monkeypatch.setattr("rules.games.powerhouse.rules.repeats", lambda *_: False)
    assert turn_endings(grids) == with_the_ban


def test_the_prompt_names_the_optional_reactions():
    prompt = GAME.prompt(position("y1 y2 y3", "b2", drawn=True).state, 0, ())
    assert prompt == "You may use a battery, or end your turn."
