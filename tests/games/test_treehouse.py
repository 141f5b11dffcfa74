import pytest

import rules
from rules.games.treehouse import GAME
from rules.games.treehouse.trio import ACTIONS, TREE, ways
from rules.kit.graphs import distances
from rules.line import Line
from tests.table import refusal, rolled, table


def position(mine, die="", house="<3 1 2>", others=("123",)):
    trios = tuple(tuple(line.split()) for line in (mine, *others))
    return table("treehouse", len(trios), trios=trios, house=tuple(house.split()), die=die)


def results(line, action):
    return {" ".join(after) for after in ways(tuple(line.split()), action).values()}


def test_trios_start_as_trees_and_the_house_points_outwards():
    state = rules.new("treehouse", 4).state
    assert (state.trios, state.house) == ((("321",),) * 4, ("<3", "1", "2>"))


@pytest.mark.parametrize(
    ("line", "action", "expected"),
    [
        ("321", "tip", {"<1 <2 <3", "3> 2> 1>"}),
        ("<3 12", "tip", {"<3 <2 <1", "<3 1> 2>"}),
        ("<3 1 2>", "tip", {"<3 <1 2>", "<3 1> 2>"}),
        ("<3 <1 2>", "tip", set()),
        ("321", "aim", set()),
        ("31 2>", "aim", {"31 2", "31 <2"}),
        ("321", "swap", {"312", "231", "123"}),
        ("<3 1 2>", "swap", {"<3 2> 1", "1 <3 2>", "2> 1 <3"}),
        ("31 2>", "swap", {"32 1", "13 2>", "21 3"}),
        ("321", "hop", {"1 32", "32 1", "21 3", "3 21"}),
        ("<3 1 2>", "hop", {"1 <3 2>", "31 2>", "<3 21", "<3 2> 1"}),
        ("31 2>", "hop", {"231", "2> 31", "1 3 2>", "3 1 2>", "3 21", "3 2> 1"}),
        ("<3 <1 2>", "hop", set()),
        (
            "3> 2 <1",
            "dig",
            {"3 2 <1", "32 <1", "2 3 <1", "2 31", "2 <1 3"} | {"3> 2 1", "3> 12", "3> 1 2", "13 2", "1 3> 2"},
        ),
        ("<3 1 2>", "dig", {"3 1 2>", "<3 1 2"}),
        ("1> 32", "dig", {"1 32", "132", "32 1"}),
        ("321", "dig", set()),
    ],
)
def test_every_result_of_an_action(line, action, expected):
    assert results(line, action) == expected


@pytest.mark.parametrize(
    ("line", "text", "after"),
    [
        ("31 2>", "swap medium and small", "32 1"),
        ("3> 2 <1", "dig large under small", "2 31"),
        ("<3 1> 2", "hop medium on large", "32 1>"),
        ("<3 1> 2", "hop r2 left of r1", "<3 2 1>"),
        ("321", "tip stack left", "<1 <2 <3"),
        ("321", "tip small right", "3> 2> 1>"),
    ],
)
def test_the_rulebooks_examples_as_they_are_typed(line, text, after):
    assert position(line, text.split()[0]).play(text).state.trios[0] == tuple(after.split())


def test_all_204_arrangements_can_be_reached():
    # Three lone pieces 6 × 27, a pair and a lone piece 6 × 2 × 3, and 6 stacks of three.
    assert (
        len(distances([TREE], lambda line: [x for each in ACTIONS for x in ways(line, each).values()])) == 204
    )


def test_a_roll_that_fits_your_trio_must_be_used_there():
    match = position("321", "tip")
    assert "must use the roll there" in refusal(match, "tip house small left")
    assert "may pass only" in refusal(match, "pass")
    assert "another player's" in refusal(match, "tip b1 left")
    assert "You rolled Tip" in refusal(match, "hop small left of large")


def test_a_roll_that_does_not_fit_goes_to_the_house_or_is_passed():
    match = position("321", "aim")
    assert match.play("aim house small left").state.house == ("<3", "<1", "2>")
    assert match.play("pass").to_act == (1,)
    assert "Name the House" in refusal(match, "aim small left")


def test_a_roll_that_fits_nowhere_is_rolled_again():
    assert rolled(position("321", house="213"), "roll", "dig", "aim", "hop").state.die == "hop"


def test_only_a_wild_swaps_the_house_and_it_cannot_be_passed():
    assert "swap w1 w2" not in position("321", "swap").legal(0)
    wild = position("321", "wild").legal(0)
    assert {"swap w1 w2", "swap r1 r2", "dig w3 here"} <= set(wild) and "pass" not in wild


def test_a_mirror_image_is_no_match():
    assert position("<2 1 3", "aim").play("aim large right").outcome is None
    assert position("<3 1 2", "aim").play("aim medium right").outcome.winners == (0,)


@pytest.mark.parametrize(
    ("mine", "others", "winners"),
    [("321", ("321", "123"), (0,)), ("213", ("321", "123"), (1,)), ("213", ("321", "321"), (1, 2))],
)
def test_who_wins_when_the_house_changes(mine, others, winners):
    assert position(mine, "wild", "312", others).play("swap house small medium").outcome.winners == winners


def test_a_trio_one_action_from_the_house_is_ahead():
    assert GAME.evaluate(position("<3 1 2").state, 0) > 0.55


@pytest.mark.parametrize(
    ("mine", "move", "told"),
    [
        ("<3 1> 2", "hop r2 onto r3", "hops the medium onto the large."),
        ("3> 2 <1", "dig r3 under r1", "digs the large under the small."),
        ("3> 2 <1", "dig r3 here", "digs the large up in place."),
        ("31 2>", "swap r1 r2", "swaps the small and medium."),
    ],
)
def test_an_action_is_told_as_a_sentence(mine, move, told):
    assert position(mine, move.split()[0]).play(move).log[-1].events[0].text.endswith(told)


def test_making_the_house_match_a_rival_asks_first():
    match = table("treehouse", 2, trios=(("321",), ("<3", "1", "2")), die="aim")
    assert "hands {player2} the game" in Line.begin(match, 0).then_line("aim house medium up").warning
    assert Line.begin(match, 0).then_line("aim house medium left").warning is None
