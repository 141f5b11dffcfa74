"""The puzzles. PARLOR_PUZZLES=200 proves them all again, and not only a sample."""

import os
import random
from datetime import date, timedelta
from itertools import islice

import pytest

import rules
from render.kit.foot import foot_lines
from render.painters import scene_of
from rules import puzzles
from rules.puzzles.proof import DEFEND, WIN_NOW, Prover

SAMPLE = int(os.environ.get("PARLOR_PUZZLES", "8"))
GAMES = ("homeworlds", "martian-chess", "volcano", "zagami", "growth-medium", "petal-battle")
FOOT_WIDTH = 888
DAY = date(2027, 1, 1)


@pytest.mark.parametrize("slug", GAMES)
def test_each_game_has_a_hundred_of_three_difficulties(slug):
    found = puzzles.of_game(slug)
    assert len({each.match.state for each in found}) == len({each.id for each in found}) >= 100
    assert {each.difficulty for each in found} == {"easy", "medium", "hard"}
    assert all(each.task and puzzles.by_id(each.id) is each for each in found)


@pytest.mark.parametrize("slug", GAMES)
def test_a_sample_is_proved_again(slug):
    found = puzzles.of_game(slug)
    for puzzle in random.Random(1).sample(found, min(SAMPLE, len(found))):
        assert puzzle.judge(puzzle.solution).result == "right", puzzle.id


def test_a_second_solution_is_accepted():
    for puzzle in (each for each in puzzles.of_game("petal-battle") if each.goal == WIN_NOW):
        solutions = Prover(puzzle.match.game, puzzle.match.state, puzzle.goal, 10_000).solutions()
        if others := [turn.steps for turn in solutions if turn.steps != puzzle.solution]:
            assert puzzle.judge(others[0]).result == "right"
            return
    pytest.fail("no puzzle has a second solution")


def test_a_wrong_defence_is_shown_the_reply_that_wins():
    puzzle = next(each for each in puzzles.of_game("petal-battle") if each.goal == DEFEND)
    match = puzzle.match
    prover = Prover(match.game, match.state, DEFEND, 10_000)
    judged = ((turn, puzzle.judge(turn.steps)) for turn in islice(prover.turns(match.state), 10))
    turn, verdict = next(each for each in judged if each[1].result == "wrong")
    for steps in (turn.steps, verdict.refutation):
        match = match.play("; ".join(map(match.game.spell, steps)))
    assert match.outcome.winners == (1 - puzzle.seat,)


def test_an_open_turn_is_not_judged_yet():
    puzzle = next(each for each in puzzles.of_game("volcano") if len(each.solution) > 1)
    assert puzzle.judge(puzzle.solution[:1]).result == "so far"


def test_each_day_has_one_puzzle_and_none_repeats_within_a_year():
    year = [puzzles.daily(DAY + timedelta(days)).id for days in range(365)]
    assert puzzles.daily(DAY).id == year[0] and len(set(year)) == 365


def test_each_day_has_one_deal():
    today, again, tomorrow = (puzzles.daily_deal(DAY + timedelta(days)) for days in (0, 0, 1))
    assert (today.game.info.slug, today.players) == ("color-wheel", 1)
    assert today.state == again.state != tomorrow.state


def test_a_pick_fits_the_request_and_is_new_while_it_can_be():
    *seen, last = [each.id for each in puzzles.of_game("volcano") if each.difficulty == "hard"]
    assert puzzles.pick("Volcano", "hard", seen).id == last
    assert puzzles.pick("Volcano", "hard", [*seen, last]).difficulty == "hard"
    with pytest.raises(rules.SetupError, match="Ice Dice has no puzzles"):
        puzzles.pick("ice-dice")


@pytest.mark.parametrize("slug", puzzles.games())
def test_every_task_fits_the_foot_of_the_picture(slug):
    for puzzle in {each.task: each for each in puzzles.of_game(slug)}.values():
        lines, _ = foot_lines(scene_of(puzzle.match, puzzle.seat), puzzle.task, FOOT_WIDTH)
        assert " ".join(lines) == puzzle.task
