import copy
import pickle

import pytest

import render
import rules
from rules.game import Outcome
from rules.log import standing
from rules.step import with_names
from tests.table import refusal, table


def test_the_fixed_names():
    info = rules.catalog()["martian-chess"]
    assert (info.title, info.players) == ("Martian Chess", (2, 3, 4, 5, 6))
    match = rules.new("martian-chess", players=2, seed=1, options={})
    assert match.to_act == (0,) and "d3-d5" in match.legal(0) and match.legal(1) == []
    after = match.play("d3-d5", 0)
    assert (match.to_act, after.to_act, after.outcome) == ((0,), (1,), None)
    assert "drones a6 b7 c8" in match.text(None)
    assert rules.load(after.record()) == after
    assert render.picture(after, None)[8:12] == b"WEBP"
    assert rules.ai.choose(after, 1, level="hard", seconds=0.01, seed=1) in after.legal(1)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("martian-ches",), "Did you mean martian-chess"),
        (("martian-chess", 7), "is for 2–6 players, not 7"),
        (("black-ice", 2, 1, {"lock": 4}), "Did you mean locks"),
        (("black-ice", 2, 1, {"locks": 9}), "It can be: 3, 4, 5, 6"),
        (("black-ice", 2, "one"), "A seed is a whole number, not str"),
        (("black-ice", 2, 1, ["locks"]), "Options are a dict, not list"),
    ],
)
def test_a_bad_set_up_names_its_cause(arguments, said):
    with pytest.raises(rules.SetupError, match=said):
        rules.new(*arguments)


def test_out_of_turn_and_unknown_seats_are_refused():
    assert "waiting for Player 1" in refusal(rules.new("martian-chess"), "a6-a5", 1)
    assert "no seat 7" in refusal(rules.new("martian-chess"), "a6-a5", 7)


def test_a_seed_fixes_the_dice_also_across_saving():
    match = rules.new("ice-dice", seed=4)
    assert match.play("roll") == match.play("roll") == rules.load(match.record()).play("roll")


def test_without_a_seed_the_dice_vary():
    match = rules.new("ice-dice")
    assert len({match.play("roll").state for _ in range(40)}) > 5


def test_in_simultaneous_play_only_ones_own_step_opens_a_new_decision():
    first = rules.new("petal-battle").play("sequence 123", 0)
    assert first.opened == (1, 0)


def test_resigning_ends_a_game_of_two():
    assert rules.new("martian-chess").resign(0).outcome == Outcome((1,), (), "Player 1 resigns.")


def test_a_resigned_seat_cannot_win_so_the_best_of_the_others_does():
    board = tuple(int(square in (26, 56, 63, 7)) for square in range(64))
    match = table("martian-chess", 4, board=board, captured=((3, 3), (1,), (2,), ())).resign(0)
    assert match.outcome is None
    assert match.play("c4-b5", 0).outcome.winners == (2,)


def test_undo_appends_and_goes_back_to_before_ones_own_turn():
    start = rules.new("martian-chess")
    played = start.play("b2-a1").play("a6-a5").play("clock; d3-d5").play("a5-a4")
    once = played.undo(0)
    assert (once.state, once.position) == (start.play("b2-a1").play("a6-a5").state, played.position + 1)
    assert once.undo(0).state == start.state
    assert [entry.kind for entry in standing(once.undo(0).log)] == ["start"]
    with pytest.raises(rules.MoveError, match="no move to take back"):
        once.undo(0).undo(0)


def test_undo_never_crosses_a_roll():
    rolled = rules.new("black-ice", seed=1).play("roll")
    assert rolled.play("set key1 red").undo(0).state == rolled.state
    with pytest.raises(rules.MoveError, match="cannot cross a roll"):
        rolled.undo(0)


@pytest.mark.parametrize("seat", [2, -1, 0.0, "0", [0]])
def test_every_fixed_name_refuses_what_is_not_a_seat(seat):
    match = rules.new("martian-chess")
    for call in (match.legal, match.text, lambda seat: match.play("d3-d5", seat)):
        with pytest.raises(rules.MoveError, match="no seat"):
            call(seat)


def test_a_reason_reads_as_it_is_and_can_still_take_names():
    match = rules.new("martian-chess").resign(0)
    for each in (match, copy.deepcopy(match), pickle.loads(pickle.dumps(match)), rules.load(match.record())):
        assert each == match and each.outcome.reason == "Player 1 resigns."
        assert with_names(each.outcome.reason, ["Ann", "Bob"]) == "Ann resigns."
        assert "Bob wins! Ann resigns." in each.text(None, ["Ann", "Bob"])


def test_the_last_seat_that_can_still_win_does_so_at_once(monkeypatch):
    match = rules.new("ice-dice", 3, seed=1).resign(1)
    monkeypatch.setattr(type(match.game), "eliminated", lambda self, view: (2,))
    assert match.play("roll").outcome.winners == (0,)


def test_a_right_to_left_name_is_isolated_so_that_it_cannot_reorder_the_numbers_beside_it():
    assert with_names("{player1} 3, {player2} 5", ["שרה", "Zoë"]) == "\u2068שרה\u2069 3, Zoë 5"
