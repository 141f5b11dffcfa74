from itertools import pairwise

import pytest

import rules
from rules.games.ice_towers import GAME
from rules.menu import public_buttons
from tests import playout
from tests.table import refusal, table

RED, BLUE, YELLOW = range(3)
TURNS, GHOST = {"style": "turns"}, {"ghost": True}


def position(*towers, lone="", players=3, options=None):
    stacks = tuple(tuple(tower.split()) for tower in towers)
    return table("ice-towers", players, options, towers=stacks, lone=tuple(sorted(lone.split())))


def towers(match):
    return [" ".join(tower) for tower in match.state.towers]


@pytest.mark.parametrize(("options", "points"), [({}, 18), ({"trios": 4}, 24), ({"trios": 5}, 30)])
def test_everyone_starts_at_once_with_their_trios_standing_alone(options, points):
    match = rules.new("ice-towers", 6, options=options)
    assert match.to_act == (0, 1, 2, 3, 4, 5)
    assert match.state.scores == (points,) * 6


def test_a_cap_is_no_bigger_and_of_another_colour():
    match = position("b3 y2", "b3 r2", "r3 b1", lone="r2 r3 b3 b1")
    assert {step[2] for step in match.steps(RED) if step[:2] == ("cap", "r2")} == {"1", "b3"}
    assert "too big" in refusal(match, "cap r3 1", RED)
    assert "own colour" in refusal(match, "cap r2 2", RED)
    assert "own pieces" in refusal(match, "cap b1 1", RED)
    assert "stands alone" in refusal(match, "cap r1 1", RED)


def test_the_top_piece_scores_the_whole_tower_and_lone_pieces_are_short_towers():
    match = position("b3 y2", lone="r1 b3 y1").play("cap small red on tower 1", RED)
    assert match.state.scores == (6, 3, 1)


def test_one_may_act_twice_running():
    match = rules.new("ice-towers").play("cap r1 b1", RED).play("cap r3 b3", RED)
    assert towers(match) == ["b1 r1", "b3 r3"]


def test_mining_takes_any_one_piece_even_with_lone_pieces_left():
    match = position("r2 b2 r2 y1", "b3 y3", lone="r1")
    assert towers(match.play("mine 1 r2 2", RED)) == ["b2 r2 y1", "b3 y3 r2"]
    assert towers(match.play("mine 1 r2b 2", RED)) == ["r2 b2 y1", "b3 y3 r2"]


def test_mining_needs_two_pieces_and_someone_else_on_top():
    match = position("r3 b2", "r3 b3 r2 b2 r1", lone="r1 y3")
    assert "two pieces" in refusal(match, "mine 1 r3 y3", RED)
    assert "on top" in refusal(match, "mine 2 r3 y3", RED)
    assert "own pieces" in refusal(match, "mine 2 b3 y3", RED)


def test_a_mined_piece_must_cap_elsewhere_if_it_can():
    match = position("r3 b3 r2 b2", lone="y2")
    assert match.legal(RED) == ["mine 1 r3 down", "mine 1 r2 y2", "done"]
    assert "cannot go back" in refusal(match, "mine 1 r2 1", RED)
    assert "has to cap" in refusal(match, "mine 1 r2 down", RED)


def test_a_fleeing_large_stands_alone():
    assert position("r3 b3 r2 b2").play("mine 1 r3 down", RED).state.scores == (3, 7, 0)


def test_anyone_but_its_owner_may_split_a_pair():
    match = position("y3 b3 b2 y1", lone="b1")
    assert (
        towers(match.play("split 1", RED)) == towers(match.play("split 1 b2", YELLOW)) == ["y3 b3", "b2 y1"]
    )
    assert "your own colour" in refusal(match, "split 1", BLUE)
    assert "no such pair" in refusal(position("y3 b3", lone="r1"), "split 1", RED)


def test_a_piece_that_is_split_off_is_free_and_other_towers_keep_their_numbers():
    match = position("b3 b2", "y3 y2 r1").play("split 1", RED).play("split 2", RED)
    assert (towers(match), match.state.lone) == (["", "y2 r1"], ("b2", "b3", "y3"))


def test_the_triple_cap_split():
    match = position("r3 b3 r2 b2 r1 b1", "r3 b2", "r3 b1", lone="r2", players=2)
    match = match.play("mine 1 r1 3", RED).play("mine 1 r2 2", RED)
    assert towers(match)[0] == "r3 b3 b2 b1"
    assert towers(match.play("split 1 b1", RED).play("cap r2 1", RED))[0] == "r3 b3 b2 r2"


def test_the_empty_sandwich():
    match = position("r3 b2 r2 b1", "r3 b2", lone="w1 r2", players=2, options=GHOST)
    for text in ("mine 1 r2 2", "cap w1 1", "split 1", "cap r2 1"):
        match = match.play(text, RED)
    assert towers(match) == ["r3 b2 r2", "r3 b2 r2", "b1 w1"]


def test_either_player_moves_the_ghost_but_never_onto_a_lone_piece_nor_to_split():
    match = position("w3 r3 r2 w2 b1", lone="w1 b3", players=2, options=GHOST)
    assert {"cap w1 1", "mine 1 w2 down"} <= set(match.legal(RED)) & set(match.legal(BLUE))
    assert "never caps a lone" in refusal(match, "cap w1 b3", RED)
    assert "your own colour" in refusal(match, "split 1", RED)


def test_the_ghost_can_win():
    outcome = position("r3 b3", lone="w1", players=2, options=GHOST).play("cap w1 1", RED).outcome
    assert (outcome.winners, outcome.all_lose) == ((), True)
    assert outcome.reason == "The ghost wins, with 7 points. No action is left."


def test_a_ghost_that_leads_when_time_is_up_wins_and_it_is_no_draw():
    match = position("r3 b3 w1", lone="r2 b2", players=2, options={**GHOST, "timer": 3}).timed_out()
    assert match.text().startswith("Ice Towers. The ghost wins, with 7 points. Time is up.")


def test_in_turns_a_positions_third_repetition_ends_the_game():
    match = position("b3 r2", "r3 b3 r3 b3", players=2, options=TURNS)
    start = match.state.scores
    for line in 2 * ["mine 2 r3 down", "cap r3 2", "mine 2 b3 down", "cap b3 2"]:
        assert not match.outcome and not match.may_claim
        match = match.play(line)
    assert (match.outcome.scores, match.outcome.reason) == (
        start,
        "The same position has come up three times.",
    )


def test_the_board_offers_no_giving_up_while_a_lone_piece_can_cap():
    assert public_buttons(rules.new("ice-towers")) == []
    assert public_buttons(position("b3 b2 r1", "r3 r2 b1")) == []


def test_a_player_who_ties_with_the_ghost_wins():
    outcome = position("b3 r1", "b3 w1", players=2, options=GHOST).outcome
    assert outcome.winners == (RED,) and "ghost only ties for the lead with 4" in outcome.reason


def test_in_turns_the_ending_speaks_of_passing():
    match = position(lone="r3 b3", players=2, options=TURNS)
    assert match.play("pass").play("pass").outcome.reason == "Everyone passes."


def test_the_ghost_needs_two_players():
    with pytest.raises(rules.SetupError, match="for two"):
        rules.new("ice-towers", 3, options=GHOST)


def test_the_game_ends_when_no_action_is_legal_and_a_tie_is_shared():
    outcome = position("r3 y1", lone="r1 b3").play("cap r1 b3", RED).outcome
    assert (outcome.winners, outcome.scores) == ((RED, YELLOW), (4, 0, 4))


def test_done_lasts_until_the_next_action():
    match = rules.new("ice-towers", 3).play("done", RED).play("done", BLUE)
    assert match.to_act == (YELLOW,)
    assert match.play("done", YELLOW).outcome.scores == (18, 18, 18)
    assert match.play("cap y3 r3", YELLOW).to_act == (RED, BLUE, YELLOW)


def test_end_means_done():
    assert rules.new("ice-towers", 3).play("end", RED).to_act == (BLUE, YELLOW)


def test_in_turns_all_passing_in_a_row_ends_the_game():
    match = rules.new("ice-towers", options=TURNS).play("pass").play("cap b3 r3").play("pass")
    assert match.to_act == (BLUE,)
    assert match.play("pass").outcome.scores == (15, 21)


def test_in_turns_a_player_with_no_action_is_skipped():
    assert position(lone="r1 b3 y1", options=TURNS).play("cap r1 b3").to_act == (YELLOW,)


def test_the_timer_runs_once_and_scores_the_towers_as_they_stand():
    start = rules.new("ice-towers", options={"timer": 5})
    match = start.play("cap b1 r3", BLUE)
    assert GAME.timer(match.state) == GAME.timer(start.state) and GAME.timer(start.state).seconds == 300
    assert match.timed_out().outcome.winners == (BLUE,)
    assert GAME.timer(rules.new("ice-towers").state) is None


def test_an_event_names_exactly_the_towers_that_changed():
    played = list(playout.positions("ice-towers", 4, most=150))
    for before, after in pairwise(played):
        old, new = before.state.named, after.state.named
        changed = {name for name in old | new if old.get(name) != new.get(name)}
        assert set(after.log[-1].events[0].places) == (changed and changed | {"done"})
