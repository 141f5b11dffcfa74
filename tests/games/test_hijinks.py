import pytest

import rules
from rules.games.hijinks.state import GRID
from rules.kit.pyramids import LARGE as L
from rules.kit.pyramids import MEDIUM as M
from rules.kit.pyramids import SMALL as S
from rules.line import Line
from tests.table import refusal, rolled, table


def position(face, **towers):
    return table("hijinks", towers=tuple(towers.get(name, ()) for name in GRID.names), face=face)


def towers(match):
    return {name: tower for name, tower in zip(GRID.names, match.state.towers, strict=True) if tower}


def test_three_trees_start_in_the_middle_row():
    assert towers(rules.new("hijinks")) == {"a2": (L, M, S), "b2": (L, M, S), "c2": (L, M, S)}


def test_a_piece_of_the_size_rolled_moves_one_square_orthogonally():
    match = position((S,), b2=(S,), a1=(L,))
    assert set(match.legal(0)) == {f"b2 small {to}" for to in ("a2", "c2", "b1", "b3")}
    assert "never diagonally" in refusal(match, "b2-c3")
    assert "shows small" in refusal(match, "a1-b1")


def test_two_sizes_give_a_choice():
    match = position((S, L), b2=(L, M, S))
    assert {step[1] for step in match.steps(0)} == {"small", "large"}
    assert "`b2 small b1` or `b2 large b1`" in refusal(match, "b2-b1")


def test_a_piece_lands_only_on_its_own_size_or_larger():
    match = position((M,), b2=(M,), a2=(L,), c2=(M,), b1=(L, S))
    assert towers(match.play("b2-a2"))["a2"] == (L, M)
    assert towers(match.play("medium b2 c2"))["c2"] == (M, M)
    assert "smaller" in refusal(match, "b2-b1")


@pytest.mark.parametrize(
    ("word", "left", "carried"), [("medium", (L, M), (M, S)), ("medium2", (L,), (M, M, S))]
)
def test_any_piece_of_a_tower_moves_with_all_above_it(word, left, carried):
    assert towers(position((M,), b2=(L, M, M, S)).play(f"b2 {word} b1")) == {"b2": left, "b1": carried}


def test_only_its_owner_moves_what_is_in_a_home_row():
    match = position((S,), a2=(S,), c3=(S,))
    assert "only they" in refusal(match, "c3-c2")
    assert "a3 small a2" in rolled(match.play("a2-a3"), "roll", (S,)).legal(1)


def test_there_is_no_passing():
    assert "no passing" in refusal(position((S,), b2=(S,)), "pass")


def test_a_roll_with_no_move_is_rolled_again():
    assert rolled(position((), a3=(L, M), b2=(S,)), "roll", (L,), (M, L), (S,)).state.face == (S,)


def test_three_of_a_size_across_the_home_row_win():
    assert position((M,), a1=(M,), b1=(M,), c2=(L, M)).play("c2-c1").outcome.winners == (0,)


@pytest.mark.parametrize("row", [{"a1": (M, S), "b1": (M,)}, {"a1": (M, M)}, {"a1": (L,), "b1": (M,)}])
def test_an_extra_a_gap_or_an_odd_size_is_no_win(row):
    assert not position((M,), c2=(M,), **row).play("c2-c1").outcome


def test_the_opponents_move_can_finish_a_row():
    assert position((S,), a3=(S,), b3=(S,), c2=(S,)).play("c2-c3").outcome.winners == (1,)


@pytest.mark.parametrize(("row", "winner"), [(3, 0), (1, 1)])
def test_all_nine_in_a_home_row_lose_for_its_owner(row, winner):
    match = position((L,), b2=(L, M, S), **{f"a{row}": (L, M, S), f"c{row}": (L, M, S)})
    assert match.play(f"b2-b{row}").outcome.winners == (winner,)


def test_a_move_that_wins_for_the_opponent_is_warned_of():
    line = Line.begin(position((S,), a3=(S,), b3=(S,), c2=(S,)), 0)
    assert "hands" in line.then_line("c2-c3").warning
    assert line.then_line("c2-c1").warning is None


def test_clearing_the_last_extra_out_of_the_home_row_wins():
    assert position((S,), a1=(M,), b1=(M,), c1=(M, S)).play("c1-c2").outcome.winners == (0,)
