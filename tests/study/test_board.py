"""The study board."""

import pytest

import rules
from rules import study
from rules.study import Study
from tests import playthrough


def explored(match, *lines, seat=0):
    board = Study.begin(match, seat)
    for line in lines:
        board = board.then_line(line, board.match.to_act[0])
    return board


def test_one_person_moves_every_side_and_steps_back():
    match = rules.new("martian-chess")
    board = explored(match, "d3-d5", "a6-a4")
    assert board.match.state == match.play("d3-d5").play("a6-a4").state
    assert board.back().match.state == match.play("d3-d5").state
    assert board.back().back().back().match.state == match.state


def test_stepping_back_takes_an_end_that_played_itself_too():
    match = rules.new("homeworlds").play("homeworld b1 y2 g3").play("homeworld b3 y2 g3")
    board = explored(match, "build g1 first")
    assert [entry.step[0] for entry in board.played] == ["build", "end"]
    assert board.back().match.state == match.state


def test_dice_are_fresh_even_in_a_seeded_game():
    match = rules.new("ice-dice", seed=1)
    assert len({explored(match, "roll").match.state for _ in range(30)}) > 1


def test_stepping_back_keeps_an_earlier_roll():
    rolled = explored(rules.new("pharaoh"), "roll")
    later = rolled.then(rolled.match.steps(rolled.match.to_act[0])[0], rolled.match.to_act[0])
    assert Study.decode(later.encode()).back().match.state == rolled.match.state


def test_secrets_are_imagined_and_ones_own_are_kept():
    match = rules.new("twin-win", seed=1)
    goals = [Study.begin(match, 0).match.state.goals for _ in range(30)]
    assert {each[0] for each in goals} == {match.state.goals[0]}
    assert len({each[1] for each in goals}) > 5


def test_the_first_turn_becomes_a_draft_and_plays_nothing():
    match = rules.new("martian-chess")
    line = explored(match, "d3-d5", "a6-a4").first_turn(match, 0)
    assert (line.base, line.steps) == (match, (("d3", "d5"),))


def test_a_draft_stops_at_a_roll_which_it_does_not_make():
    match = rules.new("pharaoh", seed=1)
    board = explored(match, "roll", seat=match.to_act[0])
    board = board.then(board.match.steps(board.match.to_act[0])[0], board.match.to_act[0])
    line = board.first_turn(match, match.to_act[0])
    assert (line.steps, line.preview) == ((("roll",),), match)


def test_a_board_from_an_earlier_position_makes_no_draft():
    match = rules.new("martian-chess")
    with pytest.raises(rules.MoveError, match="present position"):
        explored(match, "c3-d4").first_turn(match.play("d3-d5").play("a6-a4"), 0)


def test_a_game_that_ended_by_resignation_can_be_played_on():
    resigned = playthrough.matches("volcano")[3].resign(0)
    assert Study.with_real_secrets(resigned).match.to_act


def test_a_board_has_a_limit(monkeypatch):
    monkeypatch.setattr(study, "MOST_STEPS", 1)
    with pytest.raises(rules.MoveError, match="Step back"):
        explored(rules.new("martian-chess"), "d3-d5", "a6-a4")
