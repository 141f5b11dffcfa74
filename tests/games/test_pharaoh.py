import random

import pytest

import rules
from rules.games.pharaoh import GAME
from rules.games.pharaoh.state import GRID, OFF
from rules.menu import public_buttons
from tests.table import refusal, rolled, table


def position(points, *trios):
    """Each trio is the squares of a small, a medium and a large, with `-` for off the board."""
    squares = tuple(tuple(GRID.index.get(name, OFF) for name in trio.split()) for trio in trios)
    return table("pharaoh", len(trios), trios=squares, dice=(points, 1))


def targets(match, size):
    return {step[1] for step in match.steps(match.to_act[0]) if step[0] == size}


def test_the_higher_die_gives_the_points():
    match = rolled(rules.new("pharaoh"), "roll", 2, 5)
    assert match.state.points == 5
    assert "only after a double" in refusal(match, "roll")


def test_a_double_may_be_used_or_rolled_again():
    match = rolled(rules.new("pharaoh"), "roll", 3, 3)
    assert rolled(match, "roll", 1, 2).state.points == 2
    assert "before you move" in refusal(match.play("small a1"), "roll")


@pytest.mark.parametrize(
    ("players", "seat", "edge"),
    [(2, 0, "1"), (2, 1, "5"), (3, 1, "a"), (3, 2, "5"), (4, 3, "e")],
)
def test_pieces_come_on_along_their_owners_edge(players, seat, edge):
    match = table("pharaoh", players, up=seat, dice=(3, 1))
    assert targets(match, "large") == {name for name in GRID.names if edge in name}


@pytest.mark.parametrize(
    ("move", "cost"),
    [("small a2", 1), ("medium c2", 2), ("large e2", 3), ("small b2", 2), ("medium b2", 4), ("c1-b1", 2)],
)
def test_a_square_costs_a_piece_its_pips_and_a_diagonal_double(move, cost):
    assert position(6, "a1 c1 e1", "- - -").play(move).state.points == 6 - cost


@pytest.mark.parametrize("line", ["large e2", "medium c2; small a2", "small a4"])
def test_three_ways_to_spend_three_points(line):
    assert position(3, "a1 c1 e1", "- - -").play(line).to_act == (1,)


def test_a_move_cannot_cost_more_than_is_left():
    assert "needs 6 points" in refusal(position(5, "- - e1", "- - -"), "large d2")


def test_points_may_be_left_unspent():
    assert position(6, "- - -", "- - -").play("small a1; end").to_act == (1,)


def test_pieces_go_round_others_and_may_slip_between_them_diagonally():
    match = position(2, "a1 - -", "- a2 b1")
    assert targets(match, "small") == {"b2"}
    assert "cannot jump" in refusal(position(6, "a1 b2 -", "- a2 b1"), "small a3")


@pytest.mark.parametrize("rival", ["c3 - -", "- c3 -"])
def test_an_equal_or_smaller_piece_is_barged_off_and_may_come_on_again(rival):
    match = position(2, "- c2 -", rival).play("medium c3")
    assert match.state.trios[1] == (OFF, OFF, OFF)
    assert {"small a5", "medium a5"} <= set(rolled(match, "roll", 2, 1).legal(1))


def test_a_piece_may_barge_as_it_comes_on_and_keep_going():
    match = position(3, "- - -", "c1 - -").play("small c1; small c3")
    assert match.state.trios == ((GRID.index["c3"], OFF, OFF), (OFF, OFF, OFF))


def test_a_larger_piece_or_ones_own_blocks_the_square():
    match = position(6, "b2 c2 -", "- - c3")
    assert "cannot barge the large" in refusal(match, "medium c3")
    assert "Your own small" in refusal(match, "medium b2")


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(
    ("ends", "fewest_players"), [("d3 b3", 2), ("c2 c4", 3), ("b2 d4", 4), ("d2 b4", 4), ("b3 c4", 5)]
)
def test_more_players_have_more_goal_lines(players, ends, fewest_players):
    match = position(6, f"- {ends}", *["- - -"] * (players - 1)).play("small c3")
    assert (match.outcome and match.outcome.winners) == ((0,) if players >= fewest_players else None)


def test_a_way_that_needs_a_barge_is_spelt_out():
    match = position(2, "c1 - -", "c2 - -")
    assert "`small c2; small c3`" in refusal(match, "small c3")
    assert match.play("small c2; small c3").state.trios[1] == (OFF, OFF, OFF)


def test_a_long_move_barges_nothing_on_its_way():
    match = position(4, "c1 - -", "c2 - -").play("small c3")
    assert (match.state.trios[1][0], match.to_act) == (GRID.index["c2"], (1,))


def square_by_square(trios, points):
    """Every position that the first seat can reach, by single steps as on a real board."""
    yield trios
    for size, start in enumerate(trios[0], 1):
        for end in range(25):
            up, across = abs(end // 5 - start // 5), abs(end % 5 - start % 5)
            cost = size * (1 if start == OFF else up + across)
            adjacent = end < 5 if start == OFF else max(up, across) == 1
            if adjacent and cost <= points and end not in (*trios[0], *trios[1][size:]):
                mine = (*trios[0][: size - 1], end, *trios[0][size:])
                theirs = tuple(OFF if at == end else at for at in trios[1])
                yield from square_by_square((mine, theirs), points - cost)


@pytest.mark.parametrize("seed", range(6))
def test_long_moves_reach_just_the_positions_that_single_steps_do(seed):
    squares = random.Random(seed).sample([OFF, *range(12)], 6)
    trios = (tuple(squares[:3]), tuple(squares[3:]))
    seen, waiting = set(), {table("pharaoh", trios=trios, dice=(4, 1)).state}
    while waiting:
        seen.add(state := waiting.pop())
        if state.up == 0:
            waiting |= {GAME.apply(state, 0, step, None)[0] for step in GAME.steps(state, 0)} - seen
    assert {state.trios for state in seen} == set(square_by_square(trios, 4))


def test_the_board_never_offers_only_to_give_up_a_roll():
    double = rolled(rules.new("pharaoh"), "roll", 6, 6)
    assert public_buttons(double) == public_buttons(double.play("small c1")) == []
