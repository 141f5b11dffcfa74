import pytest

import rules
from rules.kit.pyramids import LARGE as L
from rules.kit.pyramids import MEDIUM as M
from rules.kit.pyramids import SMALL as S
from rules.line import Line
from tests.table import refusal, rolled, table


def position(face, *hands):
    return table("give-or-take", len(hands), hands=hands, face=face)


@pytest.mark.parametrize(("players", "trios"), [(2, 3), (3, 3), (4, 4), (10, 10)])
def test_the_bank_starts_with_a_trio_each_and_at_least_three(players, trios):
    state = rules.new("give-or-take", players).state
    assert [state.held("bank", size) for size in (S, M, L)] == [trios] * 3


def test_a_turn_is_a_roll_and_one_action():
    match = rules.new("give-or-take")
    assert "Roll the die first" in refusal(match, "take small bank")
    match = rolled(match, "roll", (S,))
    assert match.legal(0) == ["take small bank", "move small bank player2"]
    assert match.play("take small bank").legal(1) == ["roll"]


@pytest.mark.parametrize(
    ("action", "mediums"),
    [
        ("take a medium from the bank", [2, 1, 0]),
        ("take a medium from player2", [2, 0, 0]),
        ("give a medium to the bank", [0, 1, 0]),
        ("give player3 a medium", [0, 1, 1]),
        ("move medium from bank to player2", [1, 2, 0]),
        ("move medium from player2 to bank", [1, 0, 0]),
        ("move medium from player2 to player3", [1, 0, 1]),
        ("move medium from bank to me", [2, 1, 0]),
    ],
)
def test_the_ways_to_use_a_medium(action, mediums):
    assert list(map(len, position((M,), (M,), (M,), ()).play(action).state.hands)) == mediums


def test_only_a_size_on_the_die_changes_hands():
    match = position((S, L), (), ())
    assert {"take small bank", "take large bank"} <= set(match.legal(0))
    assert "shows small or large" in refusal(match, "take medium bank")


def test_the_giver_must_have_the_piece():
    assert "The bank has no small" in refusal(position((S,), (S,), (S, S)), "take small bank")


def test_there_is_no_passing():
    assert "no passing" in refusal(position((S,), (), ()), "pass")


@pytest.mark.parametrize(
    ("action", "hands"),
    [
        ("swap my small for player2 large", ((L,), (S,), (S,))),
        ("trade large player2 small me", ((L,), (S,), (S,))),
        ("swap my small for the bank's large", ((L,), (L,), (S,))),
        ("swap small player3 large player2", ((S,), (S,), (L,))),
        ("swap small bank large player2", ((S,), (S,), (S,))),
    ],
)
def test_swaps(action, hands):
    assert position((S, L), (S,), (L,), (S,)).play(action).state.hands == hands


def test_a_swap_needs_both_sizes_on_the_die():
    assert "two sizes" in refusal(position((S,), (S,), (L,)), "swap small me large player2")
    assert "large cannot" in refusal(position((S, M), (S,), (L,)), "swap small me large player2")


def test_a_set_is_exactly_three_of_a_size():
    assert position((M,), (M, M), ()).play("take medium bank").outcome.winners == (0,)
    assert not position((M,), (S, M, M), ()).play("take medium bank").outcome
    assert not position((S,), (S, M, M, M, M), (), (), ()).play("give small bank").outcome


def test_a_set_wins_on_another_players_turn():
    assert position((S,), (), (S, L, L, L)).play("take small player2").outcome.winners == (1,)


def test_the_mover_wins_when_a_swap_makes_two_sets():
    assert position((S, L), (S, L, L), (S, S, L)).play("swap small me large player2").outcome.winners == (0,)


def test_the_mover_wins_even_if_neither_set_is_theirs():
    match = position((S, L), (), (S, L, L), (S, S, L)).play("swap small player2 large player3")
    assert match.outcome.winners == (0,) and "two sets" in match.outcome.reason
    assert position((S,), (), (S, L, L, L), (S, S)).play("move small player2 player3").outcome.winners == (0,)


def test_an_action_that_wins_for_a_rival_is_warned_of():
    line = Line.begin(position((S,), (), (S, L, L, L)), 0)
    assert "hands {player2} the game" in line.then_line("take small player2").warning
    assert line.then_line("take small bank").warning is None


def test_the_prompt_offers_only_what_can_be_done():
    match = position((S,), (), ())
    prompt = match.game.prompt(match.state, 0, ())
    assert "take" in prompt and "give" not in prompt and "swap" not in prompt


def test_a_lone_size_need_not_be_typed():
    assert position((M,), (), ()).play("take from bank").state.hands == ((M,), ())
