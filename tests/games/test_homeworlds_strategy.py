"""The exact searches, and the computer player."""

import random

import pytest

import rules
from rules.ai.effort import Budget
from rules.games.homeworlds import GAME
from rules.games.homeworlds.actions import actions, after, catastrophes, sacrifices
from rules.games.homeworlds.knockout import knockout, threat, way_out
from rules.games.homeworlds.state import PIECES
from tests.games.homeworlds_maps import galaxy
from tests.games.test_homeworlds_real_games import games, replayed


def turn_played(match, level="hard", positions=3000, seed=1):
    """Only the first step of each plan is played."""
    seat, turn = match.to_act[0], match.turn
    while match.to_act and match.turn == turn:
        plan = GAME.plan(match.view(seat), seat, Budget(level, positions=positions), random.Random(seed))
        match = match.play(GAME.spell(plan[0]))
    return match


def every_ending(state):
    """Who has fallen after each way to play a turn, by brute force."""
    seen, waiting = {state}, [state]
    for now in waiting:
        for step in actions(now) + sacrifices(now) + catastrophes(now):
            if (then := after(now, step)) not in seen:
                seen.add(then)
                waiting.append(then)
    return {(each.fallen(0), each.fallen(1)) for each in seen}


def skirmish(seed):
    """A small position with few colours, so that catastrophes are near."""
    chance = random.Random(seed)
    colours = chance.choice(("yr", "yg", "yb", "ygr", "ybr", "gb"))
    pool = [piece for piece in PIECES if piece[0] in colours] * 3
    chance.shuffle(pool)

    def some(least, most):
        return " ".join(pool.pop() for _ in range(chance.randint(least, most)))

    first = f"{some(1, 2)}: {some(1, 2)} | {some(0, 1)}"
    second = f"{some(1, 2)}: {some(0, 1)} | {some(1, 3)}"
    return galaxy(first=first, second=second, vega=f"{some(1, 1)}: {some(1, 2)} | {some(0, 1)}").state


def test_the_pruned_searches_agree_with_brute_force():
    verdicts = set()
    for state in map(skirmish, range(80)):
        can_win = (False, True) in every_ending(state)
        verdicts.add(can_win)
        assert (knockout(state, 1) is not None) == can_win, state
        for step in sacrifices(state) + catastrophes(state):
            then = after(state, step)
            if then.fallen(0):
                assert (way_out(then) is None) == (every_ending(then) == {(True, False)}), (state, step)
    assert verdicts == {True, False}


def test_hard_finds_real_wins_a_step_at_a_time():
    for game in [game for game in games() if game["winner"] is not None][::10]:
        assert turn_played(replayed(game["turns"][:-1])).outcome.winners == (game["winner"],), game["id"]


def test_hard_sends_two_larges_against_a_lone_guard():
    match = galaxy(first="b1 r2: g3 r2 y2 |", second="b2 r3: | b3", vega="g1: r3 y3 |")
    match = turn_played(turn_played(turn_played(match)))
    assert match.outcome.winners == (0,)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_every_level_meets_a_plain_threat(level):
    match = galaxy(first="b1 r2: g1 g2 g3 |", second="b3 y1: | r3", vega="y3: | g1")
    assert threat(match.state, 1, 0) and not threat(turn_played(match, level).state, 1, 0)


def test_only_easy_overlooks_a_win_by_sacrifice():
    match = galaxy(first="b1 r2: g3 r2 |", second="b3 y1: y3 | g2 b1")
    assert turn_played(match, "easy").outcome is None
    assert turn_played(match, "normal").outcome.winners == (0,)


def test_with_no_time_at_all_it_still_comes_home():
    match = galaxy(first="b1 r2: y2 |", vega="g2: g1 |").play("sacrifice y2 home")
    match = turn_played(match, positions=0)
    assert match.to_act == (1,) and not match.state.fallen(0)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_sets_up_with_green_and_blue_and_then_builds(players):
    match = rules.new("homeworlds", players)
    for seed in range(2 * players):
        match = turn_played(match, positions=500, seed=seed)
    for seat, home in enumerate(match.state.systems[:players]):
        assert {"g", "b"} <= {piece[0] for piece in home.pieces} and len(home.fleets[seat]) == 2
