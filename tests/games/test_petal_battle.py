import pytest

import rules
from rules.games.petal_battle import GAME
from rules.menu import public_buttons
from tests.table import refusal, rolled, table


def board(text):
    """Petals from 1, with `.` for an empty one."""
    petals = [word.strip(".") for word in text.split()]
    return (*petals, *[""] * (10 - len(petals)))


def position(text, actions=3):
    return table("petal-battle", board=board(text), sequences=((3, 1, 2), (3, 2, 1)), actions=actions)


def sequenced(one, other):
    return rules.new("petal-battle", seed=1).play(one, 0).play(other, 1)


def test_the_larges_start_opposite_and_both_players_have_six_buttons():
    match = rules.new("petal-battle")
    assert (match.state.board, match.to_act) == (board("r3 . . . . b3"), (0, 1))
    assert len(public_buttons(match)) == 6


@pytest.mark.parametrize("watcher", [1, None])
def test_a_sequence_is_secret_until_both_are_in(watcher):
    one, other = (rules.new("petal-battle").play(order, 0) for order in ("1 2 3", "sequence 321"))
    assert (one.view(watcher), one.news(watcher)) == (other.view(watcher), other.news(watcher))
    assert one.play("213", 1).view(watcher).sequences == ((1, 2, 3), (2, 1, 3))


@pytest.mark.parametrize(("one", "other", "first"), [("132", "213", 0), ("312", "231", 1), ("231", "213", 1)])
def test_the_smaller_top_then_the_smaller_middle_goes_first(one, other, first):
    assert sequenced(one, other).to_act == (first,)


@pytest.mark.parametrize("toss", [0, 1])
def test_a_toss_settles_identical_sequences(toss):
    assert rolled(rules.new("petal-battle").play("123", 0), "sequence 123", toss).to_act == (toss,)


def test_three_rounds_follow_the_sequences_and_then_both_choose_again():
    match, movers = sequenced("231", "132"), ""
    while len(match.to_act) == 1:
        movers += str(match.to_act[0])
        match = match.play(match.legal(match.to_act[0])[-1])
    assert (movers, match.turn, match.state.sequences) == ("100111000110", 8, ((), ()))


@pytest.mark.parametrize(
    ("before", "step", "after"),
    [
        ("r3 . . . . b3", "spawn 10", "r3 . . . . b3 . . . r1"),
        ("r1 . . . . b3", "grow 1", "r2 . . . . b3"),
        ("r2 . . . . b3", "grow 1", "r3 . . . . b3"),
        ("r1 . . b3", "slide 1 2", ". r1 . b3"),
        ("r1 . . b3", "flip 1 6", ". . . b3 . r1"),
        ("r2 b2", "bump 1 2", ". r2 b2"),
        ("r2 r1 . b3", "1-2", ". r2 r1 b3"),
        ("r3 . . . . b2", "1 6 5", ". . . . b2 r3"),
        ("r3 . . . . b2", "1 6 7", ". . . . . r3 b2"),
        ("r3 . . . b1 b2", "1 6", ". . . . b1 r3 b2"),
        ("r3 b2 b1", "squish 1 2", ". r3 b1"),
        ("r3 . . . b1 b2 r1", "1 6", ". . . . b1 r3 r1"),
        ("r3 b3 b1", "1 2", "r3 b2 b1"),
        ("r2 b2 b1", "1 2", "r2 b1 b1"),
        ("r2 b2 b1 b1 b1", "1 2", ". r2 b1 b1 b1"),
        ("r1 b1 b1", "1 2", ". r1 b1"),
        ("r3 b3 b2 b2 b2", "1 2", "r3 b1 b2 b2 b2"),
        ("r3 b3 b2 b2 b2 . b1 b1 b1", "1 2", ". r3 b2 b2 b2 . b1 b1 b1"),
    ],
)
def test_actions(before, step, after):
    assert position(before).play(step).state.board == board(after)


@pytest.mark.parametrize(
    ("before", "step", "reason"),
    [
        ("r2 . . . . b3", "spawn 2", "beside one of your large"),
        ("r3 . . b3", "spawn 6", "beside one of your large"),
        ("r3 b1", "spawn 2", "empty petal"),
        ("r3 . r1 r1 r1 b3", "spawn 2", "small pieces are in use"),
        ("r1 . r2 r2 r2 b3", "grow 1", "medium pieces are in use"),
        ("r2 . r3 r3 r3 b3", "grow 1", "large pieces are in use"),
        ("r3 b3", "grow 1", "cannot grow"),
        ("r3 b3", "grow 2", "no piece on 2"),
        ("r3 b3", "1 3", "slides to 10 or 2, or flips across to 6"),
        ("r1 b2", "1 2", "larger"),
        ("r3 r1 b1", "1 2", "squish your own"),
        ("r3 . . . . b2", "1 6", "Which way"),
        ("r3 b3", "pass", "every action"),
    ],
)
def test_refusals(before, step, reason):
    assert reason in refusal(position(before), step)


def test_five_in_a_row_win_at_once_even_across_petal_ten():
    assert position("r3 r2 r1 . . b3 . . r1").play("spawn 10").outcome.winners == (0,)
    assert not position("r3 r2 r1 . . b3 . r1").play("spawn 10").outcome


def test_squishing_the_last_enemy_wins():
    assert position("r3 b1 r1").play("1 2").outcome.winners == (0,)


def test_bumping_the_opponent_into_five_in_a_row_loses():
    assert position("r3 b1 . b1 b2 b2 b3").play("1 2").outcome.winners == (1,)


def test_a_turn_with_no_legal_action_ends():
    match = position("r3 r3 r2 b3 r2 r3 r1 b3 b3 r2")
    assert match.settled().to_act == (1,)


def test_a_bigger_swarm_is_rated_higher():
    worths = [GAME.evaluate(position(text).state, 0) for text in ("r1 . . b3", "r3 . . b3", "r3 r2 . b3")]
    assert worths[0] < worths[1] < worths[2]
