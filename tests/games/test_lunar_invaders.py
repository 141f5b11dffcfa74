import pytest
from msgspec.structs import replace

import rules
from rules.games.lunar_invaders import GAME
from rules.games.lunar_invaders.state import INDEX, LINKS, NAMES
from rules.line import Line
from tests.table import refusal, table

ON_THE_PAD = "a0=r1 a2=r1 a4=r2 b1=b3 b2=b2"
READY_TO_WIN = "b0=r1 b2=r1 b4=r1 b6=b3"
ENEMY_ON_THEIR_PAD = "b0=b1 b2=r1 b4=r1 a1=b3 a2=r2 b7=b2"


def units(text):
    return {name: tuple(unit.split("+")) for name, unit in (each.split("=") for each in text.split())}


def position(text, tokens=(0, 0)):
    return table("lunar-invaders", board=tuple(units(text).get(name, ()) for name in NAMES), tokens=tokens)


def standing(match):
    return {name: unit for name, unit in zip(NAMES, match.state.board, strict=True) if unit}


def test_the_start():
    match = rules.new("lunar-invaders")
    red = "a1=r2 a2=r1 a8=r1 a5=r1 a4=r2 a6=r2"
    assert standing(match) == units(f"{red} {red.replace('a', 'b').replace('r', 'b')}")
    assert match.state.tokens == (4, 5)


@pytest.mark.parametrize(("space", "linked"), [("a0", "a2 a4 a6 a8"), ("a1", "a2 a8"), ("b8", "b0 b1 b7")])
def test_connections(space, linked):
    assert [NAMES[at] for at in LINKS[INDEX[space]]] == linked.split()


@pytest.mark.parametrize(
    ("before", "step", "after"),
    [
        ("a2=r2", "a2-a0", "a0=r2"),
        ("a2=r1 a4=r1", "build a3", "a2=r1 a3=r1 a4=r1"),
        ("b2=r1 b4=r1+r1", "build b3", "b2=r1 b3=r2 b4=r1+r1"),
        ("a2=r1 a4=r1", "build small a3", "a2=r1 a3=r1 a4=r1"),
        ("a2=r1 a4=r2", "build medium a3", "a2=r1 a3=r2 a4=r1+r1"),
        ("a2=r1 a4=r2", "build a3 medium", "a2=r1 a3=r2 a4=r1+r1"),
        ("b2=r1 b4=r1+r1", "build small b3", "b2=r1 b3=r1 b4=r2"),
        ("a2=r3 a4=r3 a6=r3", "build large a3", "a2=r2+r1 a3=r3 a4=r2+r1 a6=r2+r1"),
        ("a0=r1 a2=r1 a6=r1 b3=b3+b3", "teleport a0 b3", "a2=r1 a6=r1 b3=r1"),
        ("a0=r2+r1 a2=r1 a4=r1 a6=b1", "beam a0 b3", "a2=r1 a4=r1 a6=b1 b3=r2+r1"),
        ("a0=b3 a2=r1 a4=r1", "teleport a0 oblivion", "a2=r1 a4=r1"),
        ("b0=b1 b2=r1 b4=r1 a1=b3", "teleport b0 a1", "b2=r1 b4=r1 a1=b1"),
        ("a2=r2 a3=b2", "attack a2 a3", "a3=r2 a4=b2"),
        ("a2=r2+r1 a3=b3 a4=b1", "attack a2 a3", "a3=r2+r1 a4=b1"),
        ("a1=r3 a2=r1", "combine a1 a2", "a2=r3+r1"),
        ("a1=r2+r1 a2=r3+r1", "combine a1 a2", "a2=r3+r2+r1+r1"),
        ("a1=r3+r2+r1", "divide a1 a2 medium", "a1=r3+r1 a2=r2"),
        ("a1=r2", "divide a1 a2 small", "a1=r1 a2=r1"),
        ("a1=r3", "divide a1 a2 small", "a1=r2 a2=r1"),
        ("a1=r3", "divide a1 a2 medium", "a1=r1 a2=r2"),
        ("a1=r2+r2", "divide a1 a2 large", "a1=r1 a2=r3"),
        ("a1=r2 a5=r1+r1", "divide a1 a2 small", "a1=r1 a2=r1 a5=r2"),
        ("a1=r2+r1 a2=r1", "transfer a1 a2 medium", "a1=r1 a2=r2+r1"),
        ("a1=r3 a2=r2", "transfer a1 a2 small", "a1=r2 a2=r2+r1"),
    ],
)
def test_actions(before, step, after):
    assert standing(position(f"{before} b7=b2").play(step)) == units(f"{after} b7=b2")


@pytest.mark.parametrize(
    ("before", "step", "reason"),
    [
        ("a1=r2", "move a1 a0", "connected only to a2 and a8"),
        ("a1=r2 a2=b1", "move a1 a2", "can only attack"),
        ("a1=r2 a2=b3", "a1 a2", "2 against 3"),
        ("a1=r3 a2=b1", "divide a1 a2 medium", "can only attack"),
        ("a1=r2 a5=r1 a6=r1", "divide a1 a2 small", "bank lacks"),
        ("a1=r1 a2=r1", "transfer a1 a2 small", "stay behind"),
        ("a2=r2", "build a3", "both control points"),
        ("a2=r2 a3=r1 a4=r1", "build a3", "empty"),
        ("a2=r3+r3+r3 a4=r2+r2+r2+r1+r1+r1", "build a3", "no pieces left"),
        ("a0=r1 a2=r1", "teleport a0 b1", "two of that moon's control points"),
        ("a0=r1 a2=r1 a4=r1 a6=b1 a8=b1", "teleport a0 b1", "other two"),
        (ON_THE_PAD, "teleport a0 b0", "anywhere but its pad"),
        (ON_THE_PAD, "teleport a0 oblivion", "Only an enemy"),
        ("a0=b1 a2=r1 a4=r1", "teleport a0 b7", "win them the game"),
        (ENEMY_ON_THEIR_PAD, "teleport b0 a2", "onto another enemy"),
        ("a1=r2", "pass", "when you can"),
        ("a2=r1 a4=r1", "build medium a3", "no change can make that a medium"),
        ("a2=r2 a4=r1", "build medium a5", "both control points"),
    ],
)
def test_refusals(before, step, reason):
    assert reason in refusal(position(f"{before} b7=b2"), step)


def test_the_defender_picks_an_empty_retreat_and_cannot_attack_straight_back():
    match = position("a2=r2 a0=b2 a4=b1 b1=r1").play("attack a2 a0")
    assert match.legal(1) == ["retreat a6", "retreat a8"]
    match = match.play("retreat a8")
    assert standing(match) == units("a0=r2 a8=b2 a4=b1 b1=r1")
    assert "just retreated" in refusal(match, "attack a8 a0")
    assert "attack a8 a0" in match.play("a4 a5").play("b1 b2").legal(1)


def test_another_unit_may_attack_the_space_that_was_lost():
    match = position("a2=r2 a0=b2 a4=b3 a6=b1").play("attack a2 a0")
    assert [step for step in match.legal(1) if step.startswith("attack")] == ["attack a4 a0"]


def test_a_player_who_cannot_afford_a_malfunction_is_not_asked():
    assert "b7" in standing(position(ON_THE_PAD).play("teleport a0 b7"))
    assert position(ON_THE_PAD, (0, 1)).play("build a3").legal(1) == ["allow", "stop"]


def test_the_answer_the_retreat_and_ones_own_action_are_one_line():
    match = position("a2=r2 a0=b2", (1, 1)).play("attack a2 a0")
    assert standing(match) == units("a2=r2 a0=b2")
    line = Line.begin(match, 1).then_line("allow; retreat a4; move a4 a5")
    assert (line.preview.to_act, line.preview.turn, line.preview.legal(0)) == ((0,), 3, ["allow", "stop"])


@pytest.mark.parametrize(
    ("before", "action", "answer", "left"),
    [
        (ON_THE_PAD, "build a3", "stop", 1),
        (ON_THE_PAD, "teleport a0 b1", "shut down", 0),
        (ENEMY_ON_THEIR_PAD, "teleport b0 oblivion", "block", 1),
        (READY_TO_WIN, "teleport b0 home", "shutdown", 0),
    ],
)
def test_a_cancelled_action_uses_up_the_turn_and_cannot_be_saved(before, action, answer, left):
    match = position(before, (4, 2)).play(action).play(answer)
    assert (standing(match), match.state.tokens, match.to_act) == (units(before), (4, left), (1,))
    assert not match.state.announced


def test_a_targeting_error_picks_another_landing_but_not_the_pad():
    match = position(f"{ON_THE_PAD} b5=r3", (0, 1)).play("teleport a0 b1")
    assert standing(match.play("redirect b5")) == units("a2=r1 a4=r2 b1=b3 b2=b2 b5=r1")
    assert "not its pad" in refusal(match, "redirect b0")
    assert "costs 2 tokens" in refusal(match, "shutdown")
    assert "`redirect` or `shutdown`" in refusal(match, "stop")


def test_a_beamed_enemy_can_be_redirected_onto_the_beamer():
    match = position(ENEMY_ON_THEIR_PAD, (0, 1)).play("teleport b0 a1").play("redirect a2")
    assert (standing(match)["a1"], standing(match)["a2"]) == (("b3",), ("b1",))


def test_teleporting_home_wins_and_one_token_cannot_stop_it():
    assert position(READY_TO_WIN, (0, 1)).play("teleport b0 a5").outcome.winners == (0,)
    match = position(READY_TO_WIN, (0, 2)).play("teleport b0 home")
    assert "cannot stop a winning teleport" in refusal(match, "redirect a1")
    assert match.play("allow").outcome.winners == (0,)


@pytest.mark.parametrize(("left", "winners"), [("b1", (0,)), ("b2", None)])
def test_under_two_pips_loses(left, winners):
    outcome = position(f"a0=r1 a2=r1 a4=r1 b1=b3 b2={left}").play("teleport a0 b1").outcome
    assert (outcome and outcome.winners) == winners


def test_one_small_on_each_moon_loses_but_two_on_one_moon_play_on():
    assert position("a0=r1 a2=r1 a4=r1 a7=b1 b1=b3 b2=b1").play("teleport a0 b1").outcome.winners == (0,)
    assert position("a0=r1 a2=r1 a4=r1 b7=b1 b1=b3 b2=b1").play("teleport a0 b1").outcome is None


def test_it_is_a_draw_when_both_have_one_small_on_each_moon():
    assert position("a1=r1 b5=r1 a5=b1 b1=b1").play("a1 a2").outcome.winners == ()


def test_a_stopped_build_makes_no_change():
    match = position("a2=r1 a4=r2 b7=b2", (0, 1)).play("build medium a3")
    assert match.news(1)[-1].text == "{player1} means to build a medium on a3."
    assert standing(match.play("stop")) == units("a2=r1 a4=r2 b7=b2")


def test_an_announcement_is_said_once():
    match = position(ON_THE_PAD, (0, 2)).play("teleport a0 b1")
    assert match.news(1)[-1].text == "{player1} means to teleport a0 → b1, destroying a large blue."
    assert "a0" not in GAME.prompt(match.state, 1, ())


def test_an_attack_and_its_retreat_are_each_told_once():
    match = position("a2=r2 a0=b2 a4=b1").play("attack a2 a0").play("retreat a8")
    told = [event.text for entry in match.log for event in entry.events]
    assert told == ["{player1} attacks a0 from a2.", "{player2} retreats a0 → a8."]


def test_it_is_a_draw_when_both_are_under_two_pips():
    assert position("a1=r1 b1=b1").play("a1 a2").outcome.winners == ()


def test_a_player_with_no_action_passes():
    assert position("a1=r2 a2=b3 a8=b3").legal(0) == ["pass"]


def test_a_win_that_cannot_be_shut_down_is_rated_as_won():
    state = position(READY_TO_WIN, (0, 1)).state
    assert GAME.evaluate(replace(state, tokens=(0, 4)), 0) < 0.9 < 0.99 < GAME.evaluate(state, 0)


def test_a_draw_may_be_claimed_when_a_position_comes_up_for_the_third_time():
    match, claims = position("a1=r2 b1=b2").play("a1 a2"), []
    for move in ["b1 b2", "a2 a1", "b2 b1", "a1 a2"] * 2:
        claims.append(match.may_claim)
        match = match.play(move)
    assert not any(claims[:7]) and match.may_claim
    assert match.claimed(1).outcome.winners == ()
