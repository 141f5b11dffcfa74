"""Conditional lines."""

import pytest

import rules
from rules import conditional, queue
from tests.study.test_board import explored

WAITING = rules.new("martian-chess").play("d3-d5")
LINE = ("a6-a4", "c3-d4", "b6-a5", "b3-c4")


def left(*lines, entries=()):
    return {0: conditional.with_line(entries, explored(WAITING, *lines), WAITING, 0)}


def test_each_answer_is_played_when_its_move_comes():
    first = queue.resolve(WAITING.play(LINE[0]), left(*LINE))
    second = queue.resolve(first.match.play(LINE[2]), first.queues)
    assert second.match.state == explored(WAITING, *LINE).match.state
    assert second.queues == {0: ()}


def test_another_move_plays_nothing_and_the_answer_lapses():
    other = WAITING.play("a6-a5")
    result = queue.resolve(other, left(*LINE[:2]))
    assert (result.match, result.queues, result.dropped) == (other, {0: ()}, ())


def test_an_answer_is_never_played_on_a_later_turn():
    start = rules.new("martian-chess").play("d3-d4")
    entries = conditional.with_line((), explored(start, "a6-a5", "b3-a4"), start, 0)
    again = start.play("a6-a5").play("d4-d3").play("a5-a6").play("d3-d4").play("a6-a5")
    assert again.state.board == start.play("a6-a5").state.board
    assert queue.resolve(again, {0: entries}).match == again


def test_lines_branch_and_a_new_answer_replaces_the_old():
    queues = left("a6-a4", "c3-d4")
    queues = left("a6-a5", "b3-a4", entries=queues[0])
    queues = left("a6-a4", "b3-c4", entries=queues[0])
    assert [(each.after, each.steps) for each in queues[0]] == [
        ((("a6", "a5"),), (("b3", "a4"),)),
        ((("a6", "a4"),), (("b3", "c4"),)),
    ]
    assert queue.offers(WAITING, 0, queues[0]) == []


def test_ones_own_next_turn_is_no_answer():
    match = rules.new("martian-chess")
    entries = conditional.with_line((), explored(match, "d3-d5", *LINE[:2]), match, 0)
    assert queue.resolve(match, {0: entries}).match == match
    assert len(queue.resolve(WAITING.play(LINE[0]), {0: entries}).played) == 1


def test_a_line_needs_a_move_and_an_answer():
    with pytest.raises(rules.MoveError, match="the whole of your answer"):
        left("a6-a4")


@pytest.mark.parametrize("slug", ["ice-dice", "twin-win", "ice-towers"])
def test_games_with_chance_or_secrets_or_no_turns_have_no_lines(slug):
    match = rules.new(slug, seed=1)
    with pytest.raises(rules.MoveError, match="without chance or secrets"):
        conditional.with_line((), explored(match), match, 0)


def test_the_answers_are_limited(monkeypatch):
    monkeypatch.setattr(conditional, "MOST_ANSWERS", 1)
    with pytest.raises(rules.MoveError, match="Withdraw some"):
        left(*LINE)
