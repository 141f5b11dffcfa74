import pytest

import rules
from rules.menu import public_buttons
from tests.table import refusal, rolled, table

RED, GREEN = ("r1", "r2", "r3"), ("g1", "g2", "g3")
FOUR_COLOURS = ("r1", "y1", "g1", "c1")


def position(*vaults, counter=(), keep_going=False):
    vaults = vaults or ((), ())
    options = {"keep_going": keep_going}
    return table("ice-dice", len(vaults), options, vaults=vaults, counter=counter, rolled=bool(counter))


def roll(match, sizes, colour):
    return rolled(match, "roll", sizes, colour)


@pytest.mark.parametrize(("players", "pyramids"), [(2, 30), (3, 45), (4, 60)])
def test_the_bank_has_a_trio_of_each_colour_for_each_player(players, pyramids):
    assert rules.new("ice-dice", players).state.bank.total() == pyramids


def test_a_turn_starts_with_a_roll():
    assert position().legal(0) == ["roll"]
    assert "Roll first" in refusal(position(), "stop")


def test_a_plain_roll_puts_its_piece_on_the_counter():
    match = roll(position(), (2,), "green")
    assert (match.state.counter, match.state.bank["g2"], match.legal(0)) == (("g2",), 1, ["roll", "stop"])


def test_a_pair_offers_either_size():
    match = roll(position(), (1, 2), "yellow")
    assert match.legal(0) == ["take y1", "take y2"]
    assert match.play("medium").state.counter == ("y2",)
    assert "not on offer" in refusal(match, "take large yellow")
    assert "Choose your piece" in refusal(match, "roll")


def test_the_atom_offers_the_colours_that_are_not_on_the_counter():
    match = roll(position(counter=("r1", "g2")), (3,), "atom")
    assert match.legal(0) == ["take y3", "take c3", "take p3"]
    assert "on the counter already" in refusal(match, "take r3")


def test_the_widest_choice_still_fits_on_the_public_buttons():
    everything = tuple(colour + size for colour in "rygcp" for size in "12")
    match = roll(position((), everything * 2, everything, everything), (1, 2), "atom")
    assert len(public_buttons(match)) == 10


def test_stopping_vaults_the_counter():
    match = position(counter=("g2", "r1")).play("stop")
    assert (match.state.vaults, match.state.counter, match.to_act) == ((("g2", "r1"), ()), (), (1,))


def test_a_repeated_colour_of_any_size_busts():
    match = roll(position(("c1",), (), counter=("g2", "r1")), (3,), "red")
    assert (match.state.vaults[0], match.state.bank.total(), match.to_act) == (("c1",), 29, (1,))


def test_busting_is_checked_before_a_roll_gives_nothing():
    assert roll(position(("r3", "r3"), (), counter=("r1",)), (3,), "red").to_act == (1,)


def test_a_rainbow_is_vaulted_and_earns_another_turn():
    match = roll(position(counter=FOUR_COLOURS), (1,), "purple")
    assert (len(match.state.vaults[0]), match.turn, match.legal(0)) == (5, 2, ["roll"])


def test_a_piece_that_the_bank_lacks_is_stolen_and_a_bust_does_not_give_it_back():
    match = roll(position(("r3",), ("r3",)), (3,), "red")
    assert (match.state.counter, match.state.vaults[1]) == (("r3",), ())
    bust = roll(match, (1,), "red")
    assert (bust.state.vaults, bust.state.bank["r3"]) == ((("r3",), ()), 1)


def test_one_may_choose_to_steal_but_only_what_the_bank_lacks():
    match = roll(position((), ("r1", "r3", "r3")), (1, 3), "red")
    assert match.legal(0) == ["take r1", "steal r3"]
    assert "The bank has a small red" in refusal(match, "steal r1")
    assert match.play("take large").state.vaults[1] == ("r1", "r3")


def test_the_thief_picks_the_victim():
    match = roll(position((), ("r3", "r3"), ("r3",)), (3,), "red")
    assert match.legal(0) == ["rob player2", "rob player3"]
    assert match.play("rob player3").state.vaults == ((), ("r3", "r3"), ())


def test_owning_every_copy_gives_nothing_and_adds_no_colour():
    match = roll(position(("r3", "r3"), ()), (3,), "red")
    assert (match.state.counter, match.legal(0)) == ((), ["roll", "stop"])
    assert roll(match, (1, 3), "red").state.counter == ("r1",)


def test_three_trios_win_once_vaulted_and_may_share_a_colour():
    match = position((*RED, *RED, "g1", "g2", "y1"), (), counter=("g3",))
    assert not match.outcome
    assert (match.play("stop").outcome.winners, match.play("stop").outcome.scores) == ((0,), (3, 0))


def test_mixed_trios_do_not_win():
    assert not position((*RED, *GREEN, "y1", "y2"), (), counter=("c3",)).play("stop").outcome


def test_a_rainbow_can_win():
    match = position((*RED, *GREEN, "p1", "p2"), (), counter=FOUR_COLOURS)
    assert roll(match, (3,), "purple").outcome.winners == (0,)


def test_keep_going_vaults_instead_of_busting():
    match = position(counter=("r1",), keep_going=True)
    assert "until a colour repeats" in refusal(match, "stop")
    after = roll(match, (2,), "red")
    assert (after.state.vaults[0], after.to_act) == (("r1",), (1,))


def test_keep_going_has_no_rainbow_bonus():
    match = roll(position(counter=FOUR_COLOURS, keep_going=True), (1,), "purple")
    assert (len(match.state.vaults[0]), match.to_act) == (5, (1,))


def test_the_atom_never_busts_and_can_finish_a_rainbow():
    assert "p3" in roll(position(counter=FOUR_COLOURS), (3,), "atom").state.vaults[0]
