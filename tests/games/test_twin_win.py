import random

import pytest
from msgspec.structs import replace

import rules
from rules.games.twin_win import GAME
from rules.games.twin_win.state import GOALS, GRID
from tests import playout
from tests.table import refusal, rolled, table

HANDS = (("green nest", "red tree"), ("blue tree", "yellow nest"))
UNDRAWN = tuple(goal for goal in GOALS if goal not in HANDS[0] + HANDS[1])


def position(**stacks):
    board = tuple(tuple(stacks.get(name, "").split()) for name in GRID.names)
    return table("twin-win", stacks=board, goals=HANDS, undrawn=UNDRAWN)


@pytest.mark.parametrize("seed", range(5))
def test_five_trees_of_three_colours_start_on_the_corners_and_the_centre(seed):
    state = rules.new("twin-win", 3, seed).state
    trees = [state.on(square) for square in ("a1", "a3", "c1", "c3", "b2")]
    assert all([piece[1] for piece in tree] == ["3", "2", "1"] for tree in trees)
    assert all(len({piece[0] for piece in tree}) == 3 for tree in trees)
    assert len({piece for tree in trees for piece in tree}) == 15
    assert len({goal for hand in state.goals for goal in hand}) == 6 and len(state.undrawn) == 4


@pytest.mark.parametrize(
    ("start", "ends"),
    {
        "a1": "a2",
        "a2": "a3 b2",
        "a3": "b3",
        "b3": "c3 b2",
        "c3": "c2",
        "c2": "c1 b2",
        "c1": "b1",
        "b1": "a1 b2",
        "b2": "a2 b3 c2 b1",
    }.items(),
)
def test_the_arrows(start, ends):
    assert {step[1] for step in position(**{start: "r1"}).steps(0) if step[0] == start} == set(ends.split())


def test_going_against_the_arrows_is_explained():
    assert "clockwise" in refusal(position(a1="r1"), "a1-b1")
    assert "corners" in refusal(position(a1="r1"), "a1-b2")


def test_only_the_top_piece_moves_and_it_lands_on_any_size():
    state = position(a1="r2 y3", a2="g1").play("a1-a2").state
    assert (state.on("a1"), state.on("a2")) == (("r2",), ("g1", "y3"))


@pytest.mark.parametrize("turn", ["a1-a2; a2-a3", "a1-a2; c3-c2", "a1-a2; swap red tree"])
def test_a_turn_is_two_actions(turn):
    assert position(a1="r1", c3="y1").play(turn).to_act == (1,)


def test_both_actions_must_be_taken():
    assert "both actions" in refusal(position(a1="r1").play("a1-a2"), "end")


@pytest.mark.parametrize(("below", "last"), [("r3 r2", "r1"), ("g1 g2", "g3"), ("y1 r3 r2", "r1")])
def test_a_goal_wins_whatever_is_under_it(below, last):
    assert position(a1=last, a2=below).play("a1-a2").outcome.winners == (0,)


@pytest.mark.parametrize(("below", "last"), [("r3 y1 r2", "r1"), ("r1 r2", "r3"), ("r2 r3", "r1")])
def test_a_piece_in_between_or_another_order_is_no_win(below, last):
    assert not position(a1=last, a2=below).play("a1-a2").outcome


def test_a_goal_wins_for_its_holder_whoever_builds_it():
    assert position(a1="b1", a2="b3 b2").play("a1-a2").outcome.winners == (1,)


def test_drawing_a_goal_that_is_built_wins_even_with_pieces_on_top():
    assert rolled(position(a1="p3 p2 p1 y2"), "swap red tree", "purple tree").outcome.winners == (0,)


def test_a_new_goal_can_be_swapped_again_at_once():
    match = rolled(position(a1="r1"), "swap red tree", "blue nest")
    assert rolled(match, "swap blue nest", "red nest").state.goals[0] == ("green nest", "red nest")


def test_returned_goals_come_back_in_order_after_the_undrawn_ones():
    match = table("twin-win", goals=HANDS, undrawn=("red nest",)).play("swap red tree; swap green nest")
    assert match.state.goals[0] == ("red nest", "red tree")
    assert "green nest" in match.play("swap blue tree").state.goals[1]


def test_goals_and_swaps_are_secret():
    match = rolled(position(a1="r1"), "swap red tree", "blue nest").play("swap green nest")
    for watcher in (1, None):
        told = match.text(watcher) + repr(match.view(watcher)) + repr(match.news(watcher))
        assert not [goal for goal in ("red tree", "green nest", *match.state.goals[0]) if goal in told]


def test_only_a_move_that_could_show_a_goal_is_final():
    match = position(a1="p1", a2="p3 p2")
    assert match.is_final(("a1", "a2"), 0) and not match.is_final(("a2", "a3"), 0)


def test_nobody_is_imagined_to_hold_a_goal_that_is_built():
    view = position(a1="p3 p2 p1").view(0)
    assert all("purple tree" not in GAME.imagine(view, 0, random.Random(n)).goals[1] for n in range(30))


@pytest.mark.parametrize("seed", range(3))
def test_a_move_that_can_be_previewed_looks_the_same_whatever_the_rival_holds(seed):
    for match in playout.positions("twin-win", 2, {}, seed, 25):
        for seat in match.to_act:
            state = match.state
            possible = [goal for goal in GOALS if goal not in (*state.goals[seat], *state.built())]
            for step in (step for step in match.steps(seat) if not match.is_final(step, seat)):
                seen = set()
                for goal in possible:
                    goals = tuple(hand if by == seat else (goal, goal) for by, hand in enumerate(state.goals))
                    after, events = GAME.apply(replace(state, goals=goals), seat, step, None)
                    seen.add((GAME.view(after, seat), tuple(events)))
                assert len(seen) == 1


def test_finishing_a_goal_is_final_whether_or_not_anyone_holds_it():
    for colour in "bp":
        assert position(a1=f"{colour}1", a2=f"{colour}3 {colour}2").is_final(("a1", "a2"), 0)


@pytest.mark.parametrize(("piece", "text"), [("r1", "small red on a1 to a2"), ("b2", "medium blue a1 → a2")])
def test_a_move_can_be_typed_as_the_buttons_and_the_news_word_it(piece, text):
    assert position(a1=piece).play(text).state.on("a2") == (piece,)


def test_a_route_is_not_mistaken_for_a_blue_piece():
    assert "Each square is one action" in refusal(position(b1="r1", b2="b1"), "b1-b2-a2")


def test_naming_a_piece_gets_its_moves_or_the_reason_that_it_has_none():
    match = position(a1="r2 r1")
    assert "can go `a1-a2`" in refusal(match, "small red to a2")
    assert "on a1 is covered" in refusal(match, "medium red a1 a2")
