import math
import random

import pytest

import rules
from rules.ai import choose
from rules.ai.effort import Budget
from rules.ai.player import LEVELS, decide, think
from rules.match import Match
from tests.ai.maze import Maze, Room, State, quiet
from tests.playout import positions, setups

SECRETIVE = [slug for slug, info in rules.catalog().items() if info.secrets]


def decisions(slug, players, options=None, most=60):
    """The positions of a random game in which a seat has a choice."""
    for match in positions(slug, players, options, most=most):
        yield from ((match, seat) for seat in match.to_act[-1:] if len(match.steps(seat)) > 1)


def spread(items, wanted):
    return items[:: -(1 + len(items) // wanted)]


@pytest.mark.parametrize("slug", rules.catalog())
def test_every_level_gives_a_legal_step_with_the_fewest_players_and_the_most(slug):
    counts = rules.catalog()[slug].players
    for players in {counts[0], counts[-1]}:
        for match, seat in spread(list(decisions(slug, players)), 3):
            for level in LEVELS:
                step = choose(match, seat, level, seconds=0.04, seed=1)
                assert step in match.legal(seat)
                assert match.play(step, seat).position > match.position


@pytest.mark.parametrize("slug", SECRETIVE)
def test_changing_a_hidden_fact_never_changes_the_choice(slug):
    chance, twins = random.Random(1), []
    for players, options in setups(slug):
        for match, seat in decisions(slug, players, options, most=25):
            state = match.game.imagine(match.view(seat), seat, chance)
            if state != match.state:
                twins.append((match, Match.at(match.game, players, match.options, state, seed=2), seat))
    assert twins, "no position hid anything"
    for match, twin, seat in spread(twins, 4):
        for level in ("easy", "hard", "expert"):
            assert choose(match, seat, level, 0.08, seed=1) == choose(twin, seat, level, 0.08, seed=1)


@pytest.mark.parametrize("slug", ["volcano", "pharaoh", "martian-chess"])
@pytest.mark.parametrize("seed", [None, 1])
def test_thinking_stops_when_the_time_is_up(clock, slug, seed):
    match, seat = list(decisions(slug, 2, most=10))[-1]
    clock.pace = 0.001
    think(match.game, match.view(seat), seat, "hard", 0.5, seed)
    assert 0.1 < clock.now < 0.52


def test_time_is_kept_for_the_decisions_after_a_roll(clock):
    rolls = Room(0, 0.5, dict.fromkeys("abcdefgh", ("start",)))
    clock.pace = 0.001
    think(Maze(start=rolls), State(), 0, "hard", 0.2)
    assert 0.05 < clock.now < 0.12


@pytest.mark.parametrize("doors", [{"only": "on"}, {"win": "won", "wait": "on"}])
def test_a_clear_answer_takes_next_to_no_thought(doors):
    budget = Budget("hard", positions=1000)
    decide(Maze(start=Room(0, 0.5, doors), on=quiet(0.5)), State(), 0, budget, random.Random(1))
    assert budget.positions > 990


def test_a_part_of_a_budget_spends_the_whole():
    whole = Budget("hard", positions=10)
    part = whole.part(0.3)
    assert [part.allows() for _ in range(4)] == [True, True, True, False]
    assert whole.positions == 6


def test_a_seat_that_is_not_up_is_refused():
    with pytest.raises(rules.MoveError, match="not your turn"):
        choose(rules.new("martian-chess"), 1)
    with pytest.raises(rules.MoveError, match="no seat 5"):
        choose(rules.new("martian-chess"), 5)
    with pytest.raises(rules.MoveError, match="is over"):
        choose(rules.new("martian-chess").resign(1), 0)


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="easy, normal, hard or expert, not 'brutal'"):
        choose(rules.new("martian-chess"), 0, "brutal")


@pytest.mark.parametrize("seconds", [-1, math.inf, math.nan, "1", None])
def test_a_senseless_time_is_refused(seconds):
    with pytest.raises(ValueError, match="number of seconds"):
        choose(rules.new("martian-chess"), 0, seconds=seconds)


def test_expert_thinks_once_for_a_whole_turn(clock):
    match = rules.new("growth-medium").play("place a", 0).play("place i", 1)
    clock.pace, turn, times = 0.001, match.turn, []
    while match.turn == turn:
        match = match.play(choose(match, 0, "expert", seconds=0.2), 0)
        times.append(clock.now)
    assert len(times) > 1
    assert 0.19 < times[0] == times[-1] < 0.22
