from collections import Counter
from random import Random
from statistics import median

import pytest

import rules
from render.painters import paint, scene_of
from rules.ai.effort import Budget
from rules.games.color_wheel import GAME
from rules.games.color_wheel.state import Wheel, in_rainbow_order, solved
from rules.kit.tuples import swapped
from rules.kit.wheel import BESIDE, BORDERS, NAMES
from tests.table import refusal, table

RAINBOW = {
    "r": (1, 11, 21, 22, 23),
    "o": (2, 12, 24, 25, 13, 3),
    "y": (26, 27, 14, 4, 28, 29),
    "g": (5, 15, 30, 31, 16, 6),
    "c": (32, 33, 17, 7, 34, 35),
    "b": (8, 18, 36, 37, 19, 9),
    "p": (10, 20, 38, 39, 40),
}
"""A solved wheel. Each colour's sizes run small, medium, large, small and so on."""
RACE = {"style": "head-to-head"}


def wheel(*swaps, colours="roygcbp"):
    regions = zip(colours, RAINBOW.values(), strict=True)
    on = {space: f"{colour}{at % 3 + 1}" for colour, spaces in regions for at, space in enumerate(spaces)}
    pieces = tuple(on[space] for space in range(1, 41))
    for a, b in swaps:
        pieces = swapped(pieces, a - 1, b - 1)
    return pieces


def nearly(players=1, options=None, moves=(0,), colours="roygcbp"):
    """Swapping 22 and 31 finishes each wheel."""
    pieces = wheel((22, 31), colours=colours)
    return table("color-wheel", players, options, deal=pieces, wheels=tuple(Wheel(pieces, n) for n in moves))


def planned(match, budget):
    """Played out by the computer, which is asked again after each swap."""
    while not match.outcome and match.turn < 60:
        step = GAME.plan(match.view(0), 0, budget(match.turn), Random(match.turn))[0]
        match = match.play(" ".join(step), 0)
    return match


def test_the_wheel_has_fifty_borders():
    assert len({frozenset(border) for border in BORDERS}) == 50
    beside = {space + 1: {other + 1 for other in others} for space, others in enumerate(BESIDE)}
    assert [beside[at] for at in (1, 11, 21, 22)] == [{2, 10, 11}, {1, 21, 22}, {11, 40}, {11, 23}]


@pytest.mark.parametrize("seed", range(30))
def test_a_deal_obeys_the_set_up_and_can_be_solved(seed):
    match = rules.new("color-wheel", 1, seed, {"rainbow": seed % 2 == 1})
    pieces = match.state.deal
    assert len(pieces) == 40 and max(Counter(pieces).values()) <= 3
    assert {piece[0] for piece in pieces} == set("roygcbp") and {piece[1] for piece in pieces} == set("123")
    assert all(pieces[a][0] != pieces[b][0] for a, b in BORDERS)
    end = planned(match, lambda turn: Budget("easy", positions=0))
    assert solved(end.state.wheels[0].pieces, match.state.rainbow)


def test_the_same_size_or_the_same_colour_may_swap():
    assert nearly().play("swap 1 2").state.wheels[0].pieces[:2] == ("o1", "r1")
    assert nearly().play("1 and 11").state.wheels[0].pieces[0] == "r2"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("swap 1 12", "small red and medium orange share neither"),
        ("swap 1 31", "change nothing"),
        ("swap 1 1", "two different spaces"),
        ("swap 1 41", "from 1 to 40"),
        ("stop", "once 27 moves"),
    ],
)
def test_mistakes_are_explained(text, reason):
    assert reason in refusal(nearly(), text)


def test_corners_and_the_hub_join_nothing():
    for a, b in ((21, 22), (1, 6)):
        assert not solved(tuple("r1" if space in (a, b) else "b1" for space in range(1, 41)), False)
    assert solved(tuple("r1" if space in (22, 23) else "b1" for space in range(1, 41)), False)


def test_the_27th_move_still_wins_for_everybody():
    outcome = nearly(3, moves=(26,)).play("swap 22 31").outcome
    assert (outcome.winners, outcome.scores) == ((0, 1, 2), (27, 27, 27))


def test_past_par_one_may_play_on_or_give_up_but_not_win():
    match = nearly(moves=(27,))
    assert not match.outcome
    late = match.play("swap 22 31").outcome
    assert (late.winners, late.scores) == ((), (28,)) and "1 over par" in late.reason
    assert match.play("stop").outcome.winners == ()


def test_in_turns_each_makes_one_swap():
    match = nearly(2)
    assert [match.to_act, match.play("1 2").to_act, match.play("1 2").play("1 2").to_act] == [
        (0,),
        (1,),
        (0,),
    ]


def test_in_free_style_anyone_may_swap_at_any_time():
    match = nearly(3, {"style": "free-style"}).play("1 2", 2).play("1 2", 2)
    assert GAME.live(match.state) and match.to_act == (0, 1, 2)
    assert match.play("22 31", 1).outcome.winners == (0, 1, 2)


def test_one_player_cannot_race():
    with pytest.raises(rules.SetupError, match="at least 2"):
        rules.new("color-wheel", 1, options=RACE)


def test_the_timer_replaces_par():
    match = nearly(options={"timer": 5}, moves=(40,))
    assert GAME.timer(match.state).seconds == 300
    assert GAME.timer(match.play("1 2").state) == GAME.timer(match.state)
    assert match.play("22 31").outcome.winners == (0,)
    assert match.timed_out().outcome.winners == ()


def test_against_the_stopwatch_only_the_time_counts():
    match = nearly(options={"stopwatch": True}, moves=(40,))
    assert GAME.timer(match.state) is None and GAME.scored_by_time(match.state)
    assert not GAME.scored_by_time(nearly().state)
    end = match.play("22 31")
    assert (end.outcome.winners, GAME.solo_score(end.state)) == ((0,), None)
    assert nearly(2, {**RACE, "stopwatch": True}, (30, 2)).play("22 31", 0).outcome.winners == (0,)


def test_not_twice_running_waits_for_someone_elses_swap():
    match = nearly(3, {"style": "free-style", "not_twice": True})
    assert match.to_act == (0, 1, 2)
    match = match.play("1 2", 2)
    assert match.to_act == (0, 1) and refusal(match, "1 2", 2)
    assert match.play("1 2", 0).to_act == (1, 2)


@pytest.mark.parametrize(
    ("options", "reason"),
    [({"not_twice": True}, "free-style"), ({"stopwatch": True, "timer": 5}, "not both")],
)
def test_options_that_do_not_go_together_are_refused(options, reason):
    with pytest.raises(rules.SetupError, match=reason):
        rules.new("color-wheel", 2, options=options)


def test_when_a_race_runs_out_of_time_all_lose():
    outcome = nearly(2, {**RACE, "timer": 5}, (3, 4)).timed_out().outcome
    assert (outcome.winners, outcome.all_lose) == ((), True)


def test_a_rival_who_gives_up_is_out():
    assert nearly(3, RACE, (27, 5, 5)).play("stop", 0).contenders == (1, 2)


def test_rivals_get_the_same_deal_and_see_only_their_own():
    start = rules.new("color-wheel", 2, 1, RACE)
    assert start.view(0).wheels[0] == start.view(1).wheels[1]
    one, other = (nearly(2, RACE, (0, 0)).play(text, 0) for text in ("1 2", "1 11"))
    for watcher in (1, None):
        assert (one.view(watcher), one.news(watcher)) == (other.view(watcher), other.news(watcher))


def test_the_fewest_moves_wins_a_race_whoever_finishes_first():
    match = nearly(2, RACE, (30, 28)).play("22 31", 0)
    assert match.to_act == (1,)
    assert match.play("22 31", 1).outcome.winners == (1,)
    assert nearly(2, RACE, (5, 5)).play("22 31", 0).play("22 31", 1).outcome.winners == (0, 1)


def test_a_beaten_rival_may_give_up():
    assert nearly(2, RACE, (4, 5)).play("22 31", 0).play("stop", 1).outcome.winners == (0,)


def test_the_first_to_finish_wins_a_timed_race():
    assert nearly(2, {**RACE, "timer": 5}, (30, 2)).play("22 31", 0).outcome.winners == (0,)


@pytest.mark.parametrize(
    ("colours", "right"), [("roygcbp", 1), ("gcbproy", 1), ("pbcgyor", 1), ("roygbcp", 0)]
)
def test_a_rainbow_starts_anywhere_and_runs_either_way(colours, right):
    assert in_rainbow_order(wheel(colours=colours)) == right
    assert bool(nearly(options={"rainbow": True}, colours=colours).play("22 31").outcome) == right
    assert nearly(colours=colours).play("22 31").outcome


def test_the_solver_beats_par():
    games = [
        planned(rules.new("color-wheel", 1, seed), lambda turn: Budget("hard", positions=1000))
        for seed in range(9)
    ]
    moves = [match.outcome.scores[0] for match in games]
    assert max(moves) <= 27 and median(moves) <= 21


def test_the_solver_finishes_though_its_budget_comes_and_goes():
    for seed in range(4):
        end = planned(
            rules.new("color-wheel", 1, seed), lambda turn: Budget("hard", positions=turn % 2 * 1000)
        )
        assert end.state.solved_in in range(35)


def test_the_solver_sees_a_partners_shortcut():
    match = nearly(2).play("1 2").play("1 2")
    assert set(GAME.plan(match.view(0), 0, Budget("hard"), Random(1))[0]) == {"swap", "22", "31"}


def test_a_rival_is_told_both_ways_to_earn_giving_up():
    race = rules.new("color-wheel", 2, 1, {"style": "head-to-head"})
    assert "27 moves are used, or as many as a rival" in refusal(race, "stop", 0)


def test_pyramids_are_ringed_only_when_some_cannot_be_picked():
    match = rules.new("color-wheel", 1, seed=1)
    match = match.play(" ".join(match.steps(0)[0]))
    plain, every, some = (
        paint(scene_of(match, 0, offered=names)).tobytes() for names in ((), NAMES, NAMES[:5])
    )
    assert plain == every != some
