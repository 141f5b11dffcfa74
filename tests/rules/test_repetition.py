from dataclasses import replace

import msgspec
import pytest

import rules
from rules.log import RECENT_ENTRIES
from rules.registry import slugs
from rules.step import with_names


def homes(players=2, options=None):
    match = rules.new("homeworlds", players, 1, options)
    for stars in ("b1 y2", "b3 y1", "b2 y3")[:players]:
        match = match.play(f"homeworld {stars} g3; end")
    return match


def passed(match, times):
    for _ in range(times):
        match = match.play("pass; end")
    return match


def as_stored(match):
    """As the bot loads it: the newest entries, without their states."""
    newest = match.log[-RECENT_ENTRIES:]
    return replace(match, log=tuple(msgspec.structs.replace(entry, state=None) for entry in newest))


def test_the_third_time_with_the_same_seat_to_act_can_be_claimed_by_anyone():
    assert [passed(homes(), times).may_claim for times in range(6)] == [False] * 4 + [True] * 2
    third = passed(homes(), 4)
    assert third.outcome is None, "it never happens by itself"
    for seat in (0, 1):
        ended = third.claimed(seat)
        assert ended.outcome.winners == () and not ended.outcome.called_off and not ended.may_claim
    assert with_names(ended.outcome.reason, ["Ann", "Bob"]).startswith("Bob claims the end")
    assert rules.load(ended.record()) == ended


def test_an_early_claim_is_refused_and_so_is_one_from_a_seat_that_is_out():
    with pytest.raises(rules.MoveError, match="third time"):
        passed(homes(), 3).claimed(0)
    third = passed(homes(3), 6).resign(2)
    assert third.may_claim
    with pytest.raises(rules.MoveError, match="out of the game"):
        third.claimed(2)


def test_the_claim_outlasts_a_note_but_not_a_move():
    third = passed(homes(), 4)
    assert third.noted("Ann is back.").may_claim
    assert not third.play("build g1 home").may_claim


def test_positions_that_were_taken_back_do_not_count():
    match = passed(homes(), 1)
    for _ in range(30):
        match = passed(match, 1).undo(1)
        assert not match.may_claim
    assert not passed(match, 2).may_claim
    assert passed(match, 4).may_claim
    assert passed(homes(), 5).undo(0).may_claim and not passed(homes(), 4).undo(1).may_claim


def test_the_newest_entries_without_their_states_are_enough():
    match = homes()
    for _ in range(RECENT_ENTRIES):
        match = as_stored(match.noted("Ann is back."))
    assert not passed(match, 4).may_claim, "the first time is too long ago"
    for _ in range(5):
        match = as_stored(passed(match, 1))
    assert match.may_claim


def test_a_game_with_secret_roles_has_no_claim():
    assert not passed(homes(3, {"goal": "good-and-evil"}), 9).may_claim


def test_the_claim_ends_the_game_as_an_agreement_would(monkeypatch):
    third = passed(homes(), 4)
    monkeypatch.setattr(type(third.game), "agreed_winners", lambda self, view: (0, 1))
    assert third.claimed(0).outcome.winners == (0, 1)


def test_it_is_for_the_games_without_chance_secrets_or_a_rule_of_their_own():
    starts = {slug: rules.new(slug, seed=1) for slug in slugs()}
    having = {slug for slug, match in starts.items() if match.game.has_repetition_claim(match.state)}
    assert {"homeworlds", "lunar-invaders", "volcano"} <= having
    assert not having & {"world-war-5", "twin-win", "color-wheel", "ice-dice"}
