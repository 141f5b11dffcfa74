import pytest

import rules
from rules.games.launchpad_23.state import PLACES
from rules.kit.pyramids import LARGE as L
from rules.kit.pyramids import MEDIUM as M
from rules.kit.pyramids import SMALL as S
from rules.line import Line
from rules.menu import public_buttons
from tests.table import refusal, rolled, table


def position(moves=0, **towers):
    """The first seat's pad is sw and the second's ne. With no moves, the dice are still to roll."""
    dice = {"sizes": (S,), "colour": "red", "moves": moves} if moves else {}
    return table(
        "launchpad-23", fists=(), towers=tuple(tuple(towers.get(at, "").split()) for at in PLACES), **dice
    )


def parts(match):
    return {at: " ".join(match.state.at(at)) for at in PLACES if match.state.at(at)}


def test_first_parts_are_picked_in_secret_and_shown_together():
    start = rules.new("launchpad-23", 3)
    assert start.to_act == (0, 1, 2) and sum(start.state.bank.values()) == 30
    small, large = start.play("pick small", 1), start.play("pick large", 1)
    assert (small.view(0), small.news(0)) == (large.view(0), large.news(0))
    match = large.play("pick medium", 2).play("pick small", 0)
    assert parts(match) == {"sw": "r1", "nw": "y3", "ne": "g2"}
    assert match.to_act == (0,)


def test_the_part_rolled_goes_to_the_factory():
    assert parts(rolled(position(), "roll", (M,), "cyan")) == {"factory": "c2"}


@pytest.mark.parametrize(
    ("sizes", "colour", "choices", "moves"),
    [((S,), "red", 1, 2), ((S, M), "red", 2, 3), ((S,), "atom", 5, 3), ((S, L), "atom", 10, 4)],
)
def test_two_sizes_and_the_atom_each_give_a_choice_and_a_move(sizes, colour, choices, moves):
    match = rolled(position(), "roll", sizes, colour)
    if choices > 1:
        assert len(match.legal(0)) == choices
        match = match.play("place r1")
    assert match.state.moves == moves


def test_a_part_that_the_bank_lacks_is_stolen_from_anywhere_or_rolled_again():
    match = rolled(position(ne="g2", west="g2"), "roll", (M,), "green")
    assert set(match.legal(0)) == {"steal g2 ne", "steal g2 west", "roll"}
    assert parts(match.play("steal g2 ne")) == {"factory": "g2", "west": "g2"}


def test_with_one_of_two_sizes_short_there_are_three_choices():
    match = rolled(position(ne="g2 g2", west="g1"), "roll", (S, M), "green")
    assert match.legal(0) == ["place g1", "steal g2 ne", "roll"]
    assert "cannot steal" in refusal(match, "steal g1 west")


def test_the_second_roll_stands_even_if_it_means_stealing():
    match = rolled(position(ne="g2 g2 r1", west="r1"), "roll", (S, M), "green")
    match = rolled(match, "roll", (S,), "red")
    assert "only once" in refusal(match, "roll")
    assert match.play("steal r1 ne").state.moves == 2


def test_each_space_costs_a_move_whatever_the_size_and_there_are_no_diagonals():
    assert position(3, factory="r3").play("factory r3 west").state.moves == 2
    assert position(3, factory="r1").play("small red to my pad").state.moves == 1
    assert "takes 2 moves" in refusal(position(1, factory="r1"), "factory r1 sw")


def test_any_part_of_a_tower_moves_and_towers_sort_by_size():
    assert parts(position(2, west="y3 g2 r1", south="c3 p1").play("w g2 s")) == {
        "west": "y3 r1",
        "south": "c3 g2 p1",
    }


def test_parts_go_onto_a_rivals_pad_but_never_off_it():
    match = position(2, north="r3", factory="r1").play("north r3 ne")
    assert "off Player 2's launchpad" in refusal(match, "ne r3 north")


def test_an_unused_corner_is_storage():
    assert "nw r1 west" in position(2, nw="r1").legal(0)


def test_moves_may_be_left_unused():
    assert position(2, factory="r1").play("end").legal(1) == ["roll"]


def test_total_system_failure_empties_the_pad_for_one_move():
    match = position(2, sw="r3 g2 y1", factory="r1").play("scrap")
    assert (parts(match), match.state.moves, match.state.bank["r3"]) == ({"factory": "r1"}, 1, 2)


def test_five_colours_of_one_size_fly():
    assert position(2, sw="c2 g2 p2 r2", west="y2").play("y2 sw").outcome.winners == (0,)


@pytest.mark.parametrize(
    ("pad", "last"), [("c2 g2 p2 r2", "r2"), ("c2 g2 p2 r2", "y1"), ("c2 g2 p2 r2 r1", "y2")]
)
def test_a_repeated_colour_an_odd_size_or_a_sixth_part_does_not_fly(pad, last):
    assert not position(2, sw=pad, west=last).play(f"west {last} sw").outcome


def test_a_rival_can_finish_a_rocket_by_stealing_its_spare_part():
    match = rolled(position(ne="r3 c2 g2 p2 r2 y2", west="r3"), "roll", (L,), "red")
    assert match.play("steal r3 ne").outcome.winners == (1,)


def test_the_movers_rocket_flies_first():
    match = position(4, sw="y2 c1 g1 p1 r1 y1", ne="c2 g2 p2 r2").play("sw y2 ne")
    assert match.outcome.winners == (0,)


def test_a_move_that_launches_a_rivals_rocket_is_warned_of():
    match = position(2, ne="c2 g2 p2 r2", sw="c2 g2 p2 r2", north="y2", west="y2")
    assert "That hands {player2} the game" in Line.begin(match, 0).then_line("north y2 ne").warning
    assert Line.begin(match, 0).then_line("west y2 sw").warning is None


@pytest.mark.parametrize("moves", [1, 2, 3, 4])
@pytest.mark.parametrize("start", ["sw", "south", "west", "factory", "east", "north"])
def test_a_long_move_goes_just_where_single_moves_could_with_every_corner_taken(start, moves):
    towers = tuple(("r1",) if at == start else () for at in PLACES)
    match = table("launchpad-23", 4, fists=(), towers=towers, sizes=(S,), colour="red", moves=moves)
    reached = {start}
    for _ in range(moves):
        free = [divmod(PLACES.index(at), 3) for at in reached - {"nw", "ne", "se"}]
        reached |= {
            place
            for at, place in enumerate(PLACES)
            if any(abs(at // 3 - row) + abs(at % 3 - column) == 1 for row, column in free)
        }
    assert {step[2] for step in match.steps(0) if step[0] == start} == reached - {start}


def test_a_part_stolen_from_the_factory_stays_there():
    match = rolled(position(factory="g2", ne="g2"), "roll", (M,), "green").play("steal g2 factory")
    assert (parts(match), match.state.moves) == ({"factory": "g2", "ne": "g2"}, 2)
    assert match.news(0)[-1].places == ("factory",)


def test_the_part_need_not_be_named_when_it_is_alone():
    match = position(2, factory="r1", west="g2 y1")
    assert parts(match.play("factory to your pad")) == {"sw": "r1", "west": "g2 y1"}
    assert "Name the part" in refusal(match, "west sw")


def choosing(players):
    return rules.new("launchpad-23", players, 1, {"choose_pads": True})


def test_players_may_choose_their_pads_and_colours_in_seat_order():
    match = choosing(2)
    assert (match.to_act, len(match.legal(0))) == ((0,), 4 * 5)
    match = match.play("choose north east purple")
    assert "Player 1 has the ne pad" in refusal(match, "choose ne red")
    assert "Choose a free corner" in refusal(match, "pick small")
    match = match.play("choose se green").play("pick large", 0).play("pick small", 1)
    assert (parts(match), match.to_act) == ({"ne": "p3", "se": "g1"}, (0,))


def test_only_two_players_can_start_with_one_colour():
    match = choosing(3).play("choose sw red").play("choose nw red")
    assert "only two red trios" in refusal(match, "choose ne red")


def test_chosen_pads_last_the_whole_game():
    match = (
        choosing(2).play("choose nw red").play("choose se red").play("pick small", 0).play("pick small", 1)
    )
    match = rolled(rolled(match, "roll", (M,), "cyan").play("end"), "roll", (L,), "cyan")
    assert "off Player 1's launchpad" in refusal(match, "nw r1 west")
    assert parts(match.play("c3 pad"))["se"] == "c3 r1"


def test_a_long_move_is_told_space_by_space_and_cuts_no_corner():
    (event,) = position(3, north="r1").play("north r1 sw").log[-1].events
    assert event.places in [("north", "factory", side, "sw") for side in ("south", "west")]
    assert " → ".join(event.places) in event.text


def test_the_board_never_offers_only_to_give_up_a_move():
    assert public_buttons(position(2, factory="r1").play("factory r1 west")) == []
