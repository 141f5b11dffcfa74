"""The expert's own searches."""

import random

import pytest

import rules
from benchmarks import levels, soup_tuning, thinker
from benchmarks.arena import play_out
from rules.ai import choose
from rules.ai.effort import Budget
from rules.ai.player import decide, think
from rules.games.growth_medium.boards import boards
from rules.games.growth_medium.strategy.policy import Policy
from rules.games.primordial_soup.strategy.weights import WEIGHTS
from rules.kit.tree_search import TreeSearch
from tests.games import test_growth_medium, test_volcano, test_zagami
from tests.playout import positions, setups

OWN_SEARCH = ("growth-medium", "homeworlds", "martian-chess", "primordial-soup", "volcano", "zagami")


def planned(match, positions, seed=1):
    """The match after all the steps of one decision."""
    seat = match.to_act[0]
    budget = Budget("expert", positions=positions)
    for step in decide(match.game, match.view(seat), seat, budget, random.Random(seed)):
        assert step in match.steps(seat), match.text(seat)
        match = match.stepped(step, seat)
    return match.settled()


@pytest.mark.parametrize("slug", OWN_SEARCH)
def test_every_step_of_a_plan_is_legal_from_any_position_with_any_options(slug):
    for players, options in setups(slug):
        for match in list(positions(slug, players, options, most=120))[:-1:11]:
            assert planned(match, 20).position > match.position


@pytest.mark.parametrize("slug", OWN_SEARCH)
def test_an_expert_beats_random_players(slug):
    players = 4 if slug in levels.CROWDS else 2
    seats = ["random"] * (players - 1) + ["expert"]
    end = play_out(rules.new(slug, players, seed=1), seats, 30, random.Random(1))
    assert end.outcome.winners == (players - 1,)


@pytest.mark.parametrize("slug", [slug for slug in OWN_SEARCH if slug != "primordial-soup"])
def test_an_expert_uses_all_its_time_and_no_more(clock, slug):
    match = planned(planned(rules.new(slug, seed=1), 50), 50)
    clock.pace = 0.001
    think(match.game, match.state, match.to_act[0], "expert", 0.5)
    assert 0.5 <= clock.now < 0.52


@pytest.mark.parametrize("slug", OWN_SEARCH)
def test_a_seed_repeats_the_choice(slug):
    match = list(positions(slug, most=12))[-1]
    assert len({choose(match, match.to_act[0], "expert", 0.05, seed=3) for _ in range(3)}) == 1


def test_a_plan_lapses_when_something_else_is_played(clock):
    match = rules.new("growth-medium").play("place a", 0).play("place i", 1)
    clock.pace = 0.001
    first = choose(match, 0, "expert", seconds=0.1)
    other = next(step for step in ("a d 1", "a b 1") if step != first)
    choose(match.play(other), 0, "expert", seconds=0.1)
    assert clock.now > 0.2


def test_in_volcano_one_cap_shields_anothers_walk_to_the_win():
    held = "r1 r2 r3 g1 g2 g3 b1 b2"
    match = test_volcano.position("a1 c2", held, a1="y3", b1="y2", a2="y2", b2="y2", e3="b3", e5="g3")
    assert planned(match, 300).outcome.winners == (0,)


def test_in_growth_medium_two_circles_join_to_wipe_the_rival_out():
    match = test_growth_medium.position("b3 h3 a1", "e5")
    assert planned(match, 300).outcome.winners == (0,)


def test_in_zagami_the_last_microbe_is_eaten():
    match = test_zagami.position(out=(2, 3), **dict.fromkeys(test_zagami.BYSTANDERS, ""), d4="r2", d6="b1")
    assert planned(match, 100).outcome.winners == (0,)


@pytest.mark.parametrize("board", boards())
def test_growth_mediums_policy_keeps_to_the_rules(board):
    chance = random.Random(1)
    match, policy = rules.new("growth-medium", options={"board": board}), Policy(boards()[board], chance)
    names = boards()[board].names

    def chips(state):
        return [n if holder == state.up else -n for n, holder in zip(state.chips, state.holder, strict=True)]

    while match.to_act:
        if match.state.phase != "move":
            match = match.play(match.legal(match.to_act[0])[0])
            continue
        moves, after = policy.turn(chips(match.state), chips(match.state))
        for step in [*((names[start], names[end], str(count)) for start, end, count in moves), ("end",)]:
            if match.to_act:
                assert step in match.steps(match.state.up)
                match = match.stepped(step, match.state.up)
        if match.state.phase == "move":
            assert chips(match.state) == policy.handed_over(after)


class Nim(TreeSearch):
    """Take one to three from a heap. Whoever takes the last wins."""

    chance = random.Random(1)

    def up(self, position):
        return position[1]

    def offer(self, position, earlier):
        taken = self.chance.randint(1, min(3, position[0]))
        return taken, (position[0] - taken, 1 - position[1])

    def result(self, position):
        return None if position[0] else (position[1], 1 - position[1])

    def guess(self, position):
        return (0.5, 0.5)


@pytest.mark.parametrize("heap", [3, 5, 6, 7, 10])
def test_the_tree_search_leaves_a_multiple_of_four_in_nim(heap):
    search = Nim(Budget("expert", positions=5000))
    search.exploration = 0.7
    assert search.best_turn((heap, 0)) == heap % 4


def test_another_copy_plays_a_game_from_its_own_process(request):
    with levels.release(request.config.rootpath) as other:
        hero, rival = levels.Player(thinker.answer, "easy", 0), levels.Player(other, "easy", 0.01)
        result = levels.play("growth-medium", {}, hero, rival, seed=1, pairs=False)
    assert result.score in (0, 0.5, 1) and result.own_turns and result.rival_turns


def test_primordial_soups_noisy_levels_are_in_order():
    normal, easy = (levels.Player(thinker.answer, level, 1) for level in ("normal", "easy"))
    results = [levels.play("primordial-soup", {}, normal, easy, seed, pairs=True) for seed in range(40)]
    assert sum(result.score for result in results) > 22


def test_a_row_shares_out_draws():
    results = [levels.Result(score, score != 0.5, [0.04], [0.01]) for score in (1, 1, 0.5, 0)]
    assert levels.row("volcano", results) == "| Volcano | 2.5 of 4 | 62% (22–91) | 1 | 40 against 10 | 0 |"


def test_tuning_moves_the_weights():
    tuned = soup_tuning.improved(WEIGHTS, 1, random.Random(1))
    assert tuned.keys() == WEIGHTS.keys() and tuned != WEIGHTS
