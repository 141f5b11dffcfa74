import pytest

import rules
from rules.games.black_ice import GAME
from rules.menu import public_buttons
from tests.table import refusal, rolled, table

CODE = ("red", "green", "blue")
BARE = ("", "", "")


def position(dice="wild wild wild", mine=BARE, theirs=BARE, i_saw="", they_saw="", codes=CODE):
    seen = tuple(tuple(str(at + 1) in saw for at in range(len(codes))) for saw in (i_saw, they_saw))
    hand = tuple(dice.split())
    return table("black-ice", codes=codes, keys=(mine, theirs), seen=seen, dice=hand, hands=(hand,))


def verbs(match):
    return {step[0] for step in match.steps(0)} - {"end", "guess"}


@pytest.mark.parametrize(("options", "locks", "bag"), [({}, 3, 9), ({"locks": 6, "colours": 8}, 6, 18)])
def test_set_up(options, locks, bag):
    match = rules.new("black-ice", options=options)
    assert (len(match.state.codes), len(match.state.spare(match.state.codes))) == (locks, bag)
    assert (match.view(0).codes, match.legal(0)) == (("",) * locks, ["roll"])


@pytest.mark.parametrize(
    ("faces", "dice"),
    [("peek set swap", "peek set swap"), ("set peek set", "peek set wild"), ("set set set", "set wild wild")],
)
def test_duplicates_become_wild(faces, dice):
    assert rolled(rules.new("black-ice"), "roll", *faces.split()).state.dice == tuple(dice.split())


def test_each_die_is_one_action_in_any_order():
    match = position("peek set swap").play("swap locks 1 2; set 1 red")
    assert verbs(match) == {"peek"}
    assert "None of your dice allows Set" in refusal(match, "set 2 red")
    assert match.play("peek 1").to_act == (1,)


def test_a_peek_is_for_the_peeker_alone():
    match = position().play("peek 2")
    assert [match.view(seat).codes for seat in (0, 1, None)] == [("", "green", ""), BARE, BARE]
    told = [" ".join(event.text for event in match.news(seat)) for seat in (0, 1, None)]
    assert ["green" in text for text in told] == [True, False, False]


def test_what_was_seen_follows_a_swap():
    match = position(i_saw="1", they_saw="2").play("swap locks 3 and 1")
    assert (match.view(0).codes, match.view(1).codes) == (("", "", "red"), ("", "green", ""))


def test_only_ones_own_keys_swap():
    match = position(mine=("red", "", ""), theirs=CODE).play("swap keys 1 2")
    assert match.state.keys == (("", "red", ""), CODE)
    assert "two locks or two of your own keys" in refusal(match, "swap lock1 key2")


def test_set_replaces_the_old_cap():
    assert position(mine=CODE).play("set key 1 to y").state.keys[0] == ("yellow", "green", "blue")


def test_a_player_has_three_caps_of_a_colour():
    match = position(codes=(*CODE, "red"), mine=("red", "red", "red", ""), theirs=(*BARE, "red"))
    assert "All three" in refusal(match, "set 4 red")
    assert "All three" in refusal(match, "copy 4")


def test_copy_takes_the_colour_in_the_same_position():
    match = position(theirs=("", "blue", ""))
    assert match.play("copy 2").state.keys[0] == ("", "blue", "")
    assert "no cap" in refusal(match, "copy 1")


def test_a_reset_shows_the_old_code_and_hides_the_new_one_from_both():
    match = position(i_saw="12", they_saw="1")
    assert "held red" in match.play("reset 1").news(None)[-1].text
    after = rolled(match, "reset lock1", "yellow")
    assert (after.state.codes[0], after.view(0).codes, after.view(1).codes) == (
        "yellow",
        ("", "green", ""),
        BARE,
    )


def test_the_new_code_is_drawn_before_the_old_goes_back():
    with pytest.raises(AssertionError, match="cannot come from"):
        rolled(position(codes=("red",) * 3), "reset lock1", "red")


@pytest.mark.parametrize(
    ("die", "null", "useful"),
    [
        ("peek", {"i_saw": "123"}, {"i_saw": "12"}),
        ("reset", {}, {"they_saw": "2"}),
        ("copy", {"mine": CODE, "theirs": CODE}, {"theirs": CODE}),
        ("copy", {}, {"theirs": ("red", "", "")}),
    ],
)
def test_a_useless_die_is_wild(die, null, useful):
    assert {"set", "swap"} <= verbs(position(die, **null))
    assert verbs(position(die, **useful)) == {die}


def test_a_die_is_wild_only_while_it_is_useless():
    match = position("peek reset", i_saw="123", they_saw="12")
    assert "set" in verbs(match)
    assert verbs(match.play("reset 1")) == {"peek", "reset"}


def test_either_of_two_dice_may_have_paid():
    match = position("set copy", mine=CODE, theirs=CODE).play("set 1 blue")
    assert verbs(match) == {"set", "copy"}


def test_actions_may_be_passed():
    assert position().play("end").legal(1) == ["roll"]


@pytest.mark.parametrize(("keys", "winner"), [(CODE, 0), (("green", "red", "blue"), 1)])
def test_a_guess_ends_the_game_either_way(keys, winner):
    match = position(mine=keys).play("guess")
    assert (match.outcome.winners, match.view(None).codes) == ((winner,), CODE)


def test_a_guess_needs_every_cap():
    assert "needs a cap" in refusal(position(mine=("red", "green", "")), "guess")


def test_the_guess_is_always_a_choice():
    match = position("set", mine=("red", "green", ""), i_saw="123").play("set 3 blue")
    assert match.legal(0) == ["guess", "end"]
    assert "Guess now" in GAME.warning(match.play("end").view(0), 0)


def test_no_warning_tells_of_a_code_that_was_not_seen():
    assert GAME.warning(position(mine=CODE, i_saw="12").play("end").view(0), 0) is None


def test_the_guess_is_never_one_tap_on_the_public_board():
    match = position("set", mine=("red", "green", "")).play("set 3 blue")
    assert "guess" in match.legal(0) and [button.words for button in public_buttons(match)] == [("end",)]


def test_a_wild_is_any_one_of_the_five_actions():
    match = position("wild", theirs=CODE)
    assert verbs(match) == {"peek", "set", "copy", "swap", "reset"}
    assert match.play("copy 1").to_act == (1,)


def test_the_old_code_goes_back_in_the_bag():
    after = rolled(position(codes=("red",) * 3), "reset lock1", "blue")
    assert rolled(after, "reset lock2", "red").state.codes == ("blue", "red", "red")
