"""The review of a finished game."""

import dataclasses
import random

import msgspec
import pytest
from msgspec.structs import replace

import rules
from render import graph
from render.review import chances_graph
from rules import puzzles, review
from rules.ai import chances
from rules.ai.effort import Budget
from rules.puzzles.proof import WIN_NOW
from rules.review.choices import Choice, choices
from rules.review.judge import judge
from tests import playthrough
from tests.table import table


def reviewed(match, seconds=4):
    return review.advance(match, review.begin(match), piece=60, seconds=seconds)


def queen_thrown_away():
    """The first player's queen stops where a drone takes it, and nothing can take back."""
    match = rules.new("martian-chess")
    board = [0] * len(match.state.board)
    index = rules.games.martian_chess.board.layout(2).index
    for square, pips in {"a1": 3, "d1": 1, "d2": 1, "c1": 1, "a6": 2, "d8": 1, "c8": 1}.items():
        board[index[square]] = pips
    return table("martian-chess", board=tuple(board)).play("a1-a4").play("a6-a4").resign(0)


def test_a_running_game_is_not_reviewed():
    with pytest.raises(rules.MoveError, match="once it is over"):
        review.begin(rules.new("volcano"))


def test_a_blunder_is_a_turning_point_with_a_better_turn():
    match = queen_thrown_away()
    found = reviewed(match)
    (mistake,) = found.turning_points
    assert (mistake.turn, mistake.seat, mistake.played) == (1, 0, (("a1", "a4"),))
    assert mistake.better != mistake.played and mistake.loss > 0.1
    assert found.points[-1].chances == (0, 1)
    drawn = chances_graph(found, "Martian Chess", ["Ada", "Bo"])
    assert [mark.at for mark in drawn.marks] == [drawn.series[0].points[1]]
    assert [x for x, _ in drawn.series[0].points] == list(range(len(found.points)))
    assert graph.paint(drawn).width == 1000


@pytest.mark.parametrize(
    ("home", "is_mistake"), [("g3 y1 b3", False), ("b3 g2 y3 Sol", False), ("y1 y2 y3", True)]
)
def test_only_an_unsound_homeworld_is_questioned(home, is_mistake):
    match = rules.new("homeworlds").play(f"homeworld {home}")
    (choice,) = choices(match)
    assert bool(judge(match, choice, Budget("hard", positions=300))) == is_mistake


def test_the_graph_counts_whose_turn_it_is_as_the_chances_do():
    matches = playthrough.matches("homeworlds")
    by_position = {each.position: each for each in matches}
    points = [point for point in review.begin(matches[-1]).points if point.position in by_position]
    assert len(points) > 4
    for point in points:
        assert point.chances == pytest.approx(chances(by_position[point.position], None), abs=0.001)


def test_a_missed_win_is_a_mistake():
    for puzzle in (each for each in puzzles.of_game("homeworlds") if each.goal == WIN_NOW):
        passed = Choice(0, puzzle.match.state, puzzle.seat, (("end",),))
        if mistake := judge(puzzle.match, passed, Budget("hard", positions=3000)):
            assert mistake.chance_better == 1 and puzzle.judge(mistake.better).result == "right"
            return
    pytest.fail("passing was never called a mistake")


def test_it_can_be_stored_between_any_two_pieces():
    match, shown = queen_thrown_away(), []
    found = review.begin(match)
    while not found.is_done:
        shown.append(found.progress)
        stored = msgspec.json.encode(review.advance(match, found, piece=0, seconds=4))
        found = msgspec.json.decode(stored, type=review.Review)
    assert len(shown) == 3 and shown == sorted(set(shown))
    assert [each.turn for each in found.turning_points] == [1]


def test_a_choice_ends_at_its_roll_so_the_result_is_never_judged():
    match = playthrough.matches("ice-dice")[-1]
    rolls = [each for each in choices(match) if each.steps[-1] == ("roll",)]
    assert rolls
    for choice in rolls:
        assert choice.state == match.log[choice.position].state
        assert match.log[choice.position + len(choice.steps)].final
    other_dice = dataclasses.replace(match, seed=99, log=match.log[:1], state=match.log[0].state)
    judged = [judge(each, rolls[0], Budget("hard", positions=400)) for each in (match, other_dice)]
    assert judged[0] == judged[1]


def test_a_choice_is_judged_by_what_its_player_could_know():
    match, found = playthrough.matches("twin-win")[-1], []
    for choice in list(choices(match))[:4]:
        twin = match.game.imagine(match.game.view(choice.state, choice.seat), choice.seat, random.Random(5))
        assert twin != choice.state
        found.append(judge(match, choice, Budget("hard", positions=400)))
        assert found[-1] == judge(match, choice._replace(state=twin), Budget("hard", positions=400))
    assert any(found)


@pytest.mark.parametrize(
    ("slug", "why"),
    [("pyramid-sham-bo", "too random"), ("color-wheel", "no rivals"), ("ice-towers", "no turns")],
)
def test_some_games_have_a_graph_and_no_mistakes(slug, why):
    found = review.begin(playthrough.matches(slug)[-1])
    assert (found.unjudged, found.is_done, found.turning_points) == (why, True, [])
    assert len(found.points) > 1


def test_moves_that_were_taken_back_are_left_out():
    match = rules.new("martian-chess").play("d3-d5").undo(0).play("c3-d4").resign(1)
    assert [each.steps for each in choices(match)] == [(("c3", "d4"),)]


def test_a_step_that_is_no_longer_legal_is_skipped():
    match = queen_thrown_away()
    edited = (match.log[0], replace(match.log[1], step=("a1", "h9")), *match.log[2:])
    assert reviewed(dataclasses.replace(match, log=edited)).turning_points == []
