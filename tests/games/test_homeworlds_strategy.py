"""The exact searches, and the computer player."""

import random

import pytest

import rules
from rules.ai.effort import Budget
from rules.games.homeworlds import GAME
from rules.games.homeworlds.actions import actions, after, catastrophes, sacrifices, smallest
from rules.games.homeworlds.knockout import knockout, threat, way_out
from rules.games.homeworlds.state import PIECES
from rules.games.homeworlds.strategy import features, sites
from rules.games.homeworlds.strategy.evaluation import lead
from rules.games.homeworlds.strategy.outlines import outlines, steps_of
from rules.games.homeworlds.turns import handed_over, offered_steps
from tests.games.homeworlds_maps import galaxy
from tests.games.test_homeworlds_real_games import games, replayed


def turn_played(match, level="hard", positions=3000, seed=1):
    """Only the first step of each plan is played."""
    seat, turn = match.to_act[0], match.turn
    while match.to_act and match.turn == turn:
        plan = GAME.plan(match.view(seat), seat, Budget(level, positions=positions), random.Random(seed))
        match = match.play(GAME.spell(plan[0]))
    return match


def whole_turn(match, level):
    return GAME.plan(match.state, match.to_act[0], Budget(level, positions=3000), random.Random(1))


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


def extra(state, seat):
    """The points of the expert's features, as seat 0 ends its turn."""
    homes = tuple(home.stars for home in state.systems[:2])
    kinds = {ship for system in state.systems for ship in system.fleets[seat]}
    bank = [smallest(state.bank(), colour) for colour in "rygb"]
    found = features.of_fleet(tuple(kinds), tuple(filter(None, bank)), up=seat == 1)
    return features.points(
        found + [f for each in state.systems for f in features.of_system(each, seat, homes)]
    )


def test_the_experts_quick_map_follows_the_rules_and_the_evaluation():
    verbs = set()
    for state in map(skirmish, range(40)):
        for score, outline, quick in outlines(sites.map_of(state), 0):
            if not quick[1].kinds[1]:  # Knockouts have a search of their own.
                continue
            now = state
            for step in steps_of(outline, state):
                assert step in offered_steps(now), (state, outline)
                now = after(now, step)
                verbs.add(step[0])
            assert [(s.stars, s.fleets) for s in now.systems] == [
                (q.system.stars, q.system.fleets) for q in quick
            ]
            if [home.stars for home in now.systems[:2]] == [home.stars for home in state.systems[:2]]:
                assert score == pytest.approx(lead(handed_over(now), 0) + extra(now, 0) - extra(now, 1))
    assert verbs == {"build", "trade", "move", "discover", "attack", "sacrifice", "catastrophe"}


def test_hard_finds_real_wins_a_step_at_a_time():
    for game in [game for game in games() if game["winner"] is not None][::10]:
        assert turn_played(replayed(game["turns"][:-1])).outcome.winners == (game["winner"],), game["id"]


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_two_larges_are_sent_against_a_lone_guard(level):
    match = galaxy(first="b1 r2: g3 r2 y2 |", second="b2 r3: | b3", vega="g1: r3 y3 |")
    match = match.play("; ".join(map(GAME.spell, whole_turn(match, level))))
    match = turn_played(turn_played(match))
    assert match.outcome.winners == (0,)


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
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
