import random

import pytest

import rules
from rules.games.looney_ludo import GAME
from rules.games.looney_ludo.boards import Board, home, layout, square_id
from rules.menu import public_buttons
from tests import contract
from tests.table import refusal, rolled, table

START = rules.new("looney-ludo", 2).state.boards
ROW = tuple(Board(across, 0) for across in range(4))


def position(face="swap", dice=(6, 1), boards=START, **stacks):
    """Red's home is b5 and blue's e2. Pieces that are not named wait on f6, and red is up."""
    named = " ".join(stacks.values()).split()
    spare = " ".join(each for each in ("r1", "r2", "r3", "b1", "b2", "b3") if each not in named)
    names = layout(boards).names
    stacks = {"f6" if "f6" in names else "l3": spare, **stacks}
    pieces = tuple((each, names.index(at)) for at, stack in stacks.items() for each in stack.split())
    match = table("looney-ludo", 2, boards=boards, pieces=pieces)
    return rolled(match, "roll", *dice, face)


def stacks(match):
    names = layout(match.state.boards).names
    return {names[square]: " ".join(match.state.stack(square)) for _, square in match.state.pieces}


def targets(match, pyramid):
    return {step[2] for step in match.steps(0) if step[:2] == ("move", pyramid)}


@pytest.mark.parametrize(
    ("players", "expected"),
    [
        (2, {"b5": "b2", "e2": "r2", "e5": "r3 b1", "b2": "b3 r1"}),
        (3, {"b5": "b3 y1", "e5": "y3 r1", "e2": "r3 b1", "b2": "y2 b2 r2"}),
        (4, {"b5": "b3 y2 g1", "e5": "y3 g2 r1", "e2": "g3 r2 b1", "b2": "r3 b2 y1"}),
    ],
)
def test_the_start_has_the_dots_in_the_middle_and_no_piece_at_home(players, expected):
    match = rules.new("looney-ludo", players)
    assert stacks(match) == expected
    assert set(layout(match.state.boards).names[::9]) == {"c3", "c4", "d3", "d4"}


@pytest.mark.parametrize(("players", "centres"), [(5, "e8 h5 e2 b5 e5"), (6, "b5 e5 h5 h2 e2 b2")])
def test_five_boards_make_a_plus_and_six_a_rectangle_with_every_centre_in_reach(players, centres):
    for seed in range(10):
        match = rules.new("looney-ludo", players, seed)
        assert set(stacks(match)) == set(centres.split())
        homes = set(map(home, range(players)))
        assert all(homes <= layout(match.state.boards).reach(each).keys() for each in homes)


@pytest.mark.parametrize(
    ("square", "exits"),
    [
        ("d3", "d4 e3 d2"),
        ("e3", "f3 e2 d3"),
        ("f3", "f4 e3"),
        ("d2", "d3 e2 c2"),
        ("e2", "e3 f2 e1"),
        ("f2", "f3 f1"),
        ("d1", "e1 c1"),
        ("e1", "e2 f1 d1"),
        ("f1", "f2 e1"),
        ("b5", "b4 a5 b6"),
    ],
)
def test_pieces_leave_by_the_arrows_even_onto_the_next_board(square, exits):
    assert targets(position(dice=(1, 1), **{square: "r1"}), "r1") == set(exits.split())


@pytest.mark.parametrize(("pyramid", "left"), [("r1", 4), ("r2", 3), ("r3", 2)])
def test_a_square_costs_a_piece_its_pips_from_the_higher_die(pyramid, left):
    assert position(dice=(2, 5), e2=pyramid).play(f"move {pyramid} e3").state.points == left


def test_a_move_against_the_arrows_costs_the_long_way_round():
    assert "costs 3 points" in refusal(position(dice=(2, 1), e2="r1"), "small d2")


def test_a_covered_piece_pays_to_climb_first():
    match = position(e2="r2 b1")
    assert stacks(match.play("move medium top"))["e2"] == "b1 r2"
    assert match.play("move medium top").state.points == 4
    assert match.play("move medium e3").state.points == 2


def test_only_doubles_are_rolled_again_and_the_action_stays():
    again = rolled(position("hop", (2, 2)), "roll", 5, 1)
    assert (again.state.points, again.state.face) == (5, "hop")
    assert "Only a double" in refusal(again, "roll")
    assert "roll" not in position(dice=(2, 2), e2="r1").play("small e3").legal(0)


def test_tip_makes_seven_points_in_all():
    assert position("tip", (1, 2)).state.points == 7
    assert position("wild", e2="r2").play("medium e3; tip").state.points == 5


def test_only_dig_moves_other_colours():
    assert "own colour" in refusal(position(e2="b1"), "move b1 e3")
    assert stacks(position("dig", e2="b1").play("move b1 e3"))["e3"] == "b1"


def test_swapped_boards_keep_their_turns_and_carry_their_pieces():
    match = position(c4="r1", d3="b1").play("swap blue red")
    assert (stacks(match)["f1"], stacks(match)["a6"]) == ("r1", "b1")


def test_the_action_can_come_between_two_moves_of_a_piece():
    assert stacks(position(e2="r1").play("small e3; swap blue green; small b4"))["b4"] == "r1"


def test_a_hop_must_leave_the_boards_joined():
    match = position("hop", boards=ROW)
    assert "joined side to side" in refusal(match, "hop blue above red")
    assert match.play("hop red above green half").state.boards[0] == Board(3, 1, 2)
    assert match.play("hop blue here cw").state.boards[1] == Board(1, 0, 1)


def test_a_hop_may_split_the_boards_if_it_lands_where_it_joins_them_again():
    bent = (Board(0, 0), Board(0, 1), Board(1, 0), Board(2, 0))
    match = table("looney-ludo", 2, boards=bent, dice=(1, 2), face="hop")
    assert match.play("hop red above yellow").state.boards[0] == Board(1, 1)


def test_aiming_turns_many_boards_but_all_at_once():
    match = position("aim", d3="r1").play("aim blue clockwise; aim red half")
    assert stacks(match)["f3"] == "r1"
    assert "in one go" in refusal(match.play("small f2"), "aim green half")


def test_wild_is_one_action_and_everything_is_optional():
    match = position("wild")
    assert {step[0] for step in match.steps(0)} == {"move", "tip", "dig", "swap", "hop", "aim", "end"}
    assert "already your action" in refusal(match.play("dig"), "tip")
    assert match.play("end").to_act == (1,)


@pytest.mark.parametrize(("stack", "wins"), [("r1 r2", 1), ("b3 r1 r2", 1), ("r2 r1", 0), ("r1 b1 r2", 0)])
def test_a_nest_wins_on_top_of_anything_but_with_nothing_inside(stack, wins):
    assert bool(position(b5=stack, c5="r3").play("large home").outcome) == wins


def test_digging_can_finish_someone_elses_nest():
    assert position("dig", e2="b1 b2", e1="b3").play("move b3 e2").outcome.winners == (1,)


def test_being_nearer_home_is_better():
    near, far = (position(**{square: "r3"}).state for square in ("c5", "f1"))
    assert GAME.evaluate(near, 0) > GAME.evaluate(far, 0)


def test_home_is_that_of_the_piece_and_not_of_the_digger():
    assert stacks(position("dig", e1="b1").play("move b1 home"))["e2"] == "b1"


def test_a_nest_with_another_colour_on_it_wins_only_once_it_is_uncovered():
    match = position("dig", b5="r1 r2 r3 b1")
    assert match.outcome is None and match.play("move b1 b4").outcome.winners == (0,)


def test_points_are_shared_among_pieces_and_the_rest_are_lost():
    match = position(e2="r1", e1="r2").play("small e3; medium f1")
    assert match.state.points == 3 and match.play("end").state.points == 0


@pytest.mark.parametrize("spots", [[(n, 0) for n in range(6)], [(0, n) for n in range(6)]])
def test_six_boards_in_a_line_fit_the_menus_and_the_picture(spots):
    scattered = tuple((each, 3 * n) for n, (each, _) in enumerate(rules.new("looney-ludo", 6).state.pieces))
    boards = tuple(Board(*spot) for spot in spots)
    match = table("looney-ludo", 6, boards=boards, pieces=scattered, dice=(6, 1), face="wild")
    contract.check_menus(match, 0)
    contract.check_drawing(match, 0, random.Random(1))


def test_a_long_move_names_each_square_on_its_way_along_the_arrows():
    (event,) = position(e2="r1").play("move small f3").log[-1].events
    names = layout(START).names
    ways = [tuple(square_id(names.index(name)) for name in ("e2", via, "f3")) for via in ("e3", "f2")]
    assert event.places in ways and "2 squares" in event.text


def test_a_move_is_still_told_and_marked_truly_after_a_hop_renames_the_squares():
    match = position("hop", a1="r1").play("move small b1; hop red below blue")
    move = next(event for entry in match.log for event in entry.events if "moves" in event.text)
    assert move.text == "{player1} moves the small red 1 square, ending on the green board."
    assert stacks(match)["b4"] == "r1"
    assert move.places[-1] == square_id(layout(match.state.boards).names.index("b4"))


def test_the_board_never_offers_only_to_give_up_a_double():
    match = position(dice=(6, 6))
    assert "roll" in match.legal(0) and public_buttons(match) == []
