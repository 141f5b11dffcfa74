import pytest

import rules
from render.painters import paint, scene_of
from rules.games.zagami import GAME
from rules.games.zagami.state import GRID, Enzyme, in_stash
from rules.menu import Menu, public_buttons
from tests.table import refusal, table

BYSTANDERS = {"a8": "b3", "h8": "y3", "h1": "g3"}


def enzymes(text):
    return tuple(Enzyme(each.split()[0], tuple(each.split()[1:])) for each in text.split(",") if each)


def position(mine="", blues="", out=(), **stacks):
    """Red is up. The others have a large each in a far corner."""
    stacks = {**BYSTANDERS, **stacks}
    board = tuple(tuple(stacks.get(name, "").split()) for name in GRID.names)
    return table("zagami", stacks=board, enzymes=(enzymes(mine), enzymes(blues), (), ()), out=out)


def on(match, square):
    return " ".join(match.state.stacks[GRID.index[square]])


def taps(match, line):
    """Move and Confirm, and each level that has a choice."""
    total = 2
    for text in line.split(";"):
        menu = Menu.of(match, 0)
        step, words = next(step for step in menu.steps if GAME.spell(step) == text.strip()), menu.start()
        while words != step:
            choices = menu.choices(words)
            words = next(each.words for each in choices if step[: len(each.words)] == each.words)
            total += len(choices) > 1
        match = match.play(text)
    assert match.to_act != (0,)
    return total


def test_each_colour_starts_with_a_block_of_four_mediums():
    match = rules.new("zagami")
    assert [on(match, square) for square in ("c3", "d4", "c6", "d5", "f6", "e5", "f3", "e4")] == [
        colour + "2" for colour in "rrbbyygg"
    ]
    assert [in_stash(match.state, piece) for piece in ("r1", "r2", "r3")] == [5, 1, 5]


@pytest.mark.parametrize(("microbe", "squares"), [("r1", 4), ("r2", 12), ("r3", 24)])
def test_a_microbe_takes_as_many_orthogonal_steps_as_it_has_pips(microbe, squares):
    assert sum(move.startswith("d4-") for move in position(d4=microbe).legal(0)) == squares


def test_moves_that_are_refused():
    match = position(d4="r1")
    assert "never diagonally, and e5 is 2 away" in refusal(match, "d4-e5")
    assert "no piece on a8" in refusal(match, "a8-a7")
    assert "nothing under" in refusal(match, "d4 stay")


def test_a_microbe_carries_what_is_above_it_through_and_onto_anything():
    match = position(d4="g1 r2 b3 y1", d5="b3", d6="y2").play("d4-d6; end")
    assert (on(match, "d4"), on(match, "d5"), on(match, "d6")) == ("g1", "b3", "y2 r2 b3 y1")


def test_a_level_picks_one_of_several_pieces_in_a_stack():
    match = position(d4="r1 b1 r3")
    assert "level 1 and 3" in refusal(match, "d4-d5")
    assert on(match.play("d4 3 d7"), "d4") == "r1 b1"
    assert on(match.play("d4 1 d5"), "d5") == "r1 b1 r3"


@pytest.mark.parametrize(("meal", "left"), [("b3", "b2 r1"), ("b2", "b1 r1"), ("b1", "r1")])
def test_any_size_eats_any_size_which_shrinks_by_one(meal, left):
    match = position(d4="r1", d5=meal).play("d4-d5; eat spore")
    assert (on(match, "d5"), match.state.enzymes[0]) == (left, enzymes(f"spore {meal}"))


def test_a_covered_microbe_eats_only_the_piece_directly_below_it():
    assert on(position(d4="g2 b2 r1 y3").play("d4 stay; eat spore"), "d4") == "g2 b1 r1 y3"


def test_eating_is_optional_and_happens_once():
    match = position(d4="r1", d5="b3").play("d4-d5")
    assert (on(match.play("end"), "d5"), match.play("end").to_act) == ("b3 r1", (1,))
    assert "once a turn" in refusal(match.play("eat spore"), "eat grow")
    assert "Only one microbe" in refusal(match, "d5-d6")


def test_nobody_eats_their_own_colour():
    assert position(d4="r1", d5="r2").play("d4-d5").to_act == (1,)
    assert "own colour" in refusal(position(d4="r2 r1"), "d4 2 d4")


def test_a_piece_with_no_smaller_one_to_hand_is_indigestible():
    assert "indigestible" in refusal(position(d4="b2 r1", a1="b1 b1 b1 b1 b1"), "d4 stay")


def test_the_smaller_piece_may_come_from_ones_own_enzymes():
    match = position("spore b1", d4="b2 r1", a1="b1 b1 b1 b1").play("d4 stay")
    assert "from enzyme 1" in refusal(match, "eat grow")
    after = match.play("eat grow from 1")
    assert (on(after, "d4"), after.state.enzymes[0]) == ("b1 r1", enzymes("grow b2"))


def test_the_eater_chooses_between_the_stash_and_an_enzyme():
    match = position("spore b1", d4="b2 r1").play("d4 stay")
    assert match.play("eat 1").state.enzymes[0] == enzymes("spore b1 b2")
    assert match.play("eat 1 from 1").state.enzymes[0] == enzymes("spore b2")


def test_an_action_typed_before_eating_is_not_taken_for_a_meal():
    assert "`eat attack from 1`" in refusal(position("spore b1", d4="b2 r1").play("d4 stay"), "attack 1")


def test_an_enzyme_has_one_colour_and_one_piece_of_each_size():
    match = position("spore g1, grow b2", d4="b2 r1").play("d4 stay")
    assert "only one colour" in refusal(match, "eat 1")
    assert "one piece of each size" in refusal(match, "eat 2")
    assert match.play("eat grow").state.enzymes[0] == enzymes("spore g1, grow b2, grow b2")


def test_the_strongest_enzyme_of_the_eaten_colour_fires_wherever_the_meal_went():
    match = position("spore b1 b3, attack g1 g2 g3", d4="b2 r1").play("d4 stay; eat grow")
    assert (match.state.function, match.state.power) == ("spore", 2)
    assert "that is spore" in refusal(match, "grow 2")


def test_a_tie_for_strongest_cancels():
    assert position("spore b3", d4="b2 r1").play("d4 stay; eat spore").to_act == (1,)


@pytest.mark.parametrize(("eat", "strength"), [("eat spore", 1), ("eat 1", 2), ("eat 1", 3)])
def test_spores_go_beside_the_stack_one_for_each_piece_of_the_enzyme(eat, strength):
    mine = ["", "spore b1", "spore b1 b3"][strength - 1]
    match = position(mine, d4="b2 r1", d5="y2").play(f"d4 stay; {eat}")
    assert match.legal(0) == ["spore c4", "spore d3", "spore d5", "spore e4", "end"]
    match = match.play("; ".join(["spore d5"] * strength))
    assert (on(match, "d5"), match.to_act) == ("y2" + " r1" * strength, (1,))


def test_spores_need_smalls_in_the_stash():
    assert position(d4="b2 r1", a1="r1 r1 r1 r1").play("d4 stay; eat spore").to_act == (1,)


def test_an_enzyme_need_not_be_used_in_full():
    assert position("spore b1", d4="b2 r1").play("d4 stay; eat 1; spore d5; end").to_act == (1,)


def test_growth_is_shared_among_ones_own_pieces_in_the_stack():
    match = position("grow b1 b3", d4="r1 b2 r1").play("d4 3 d4; eat 1")
    assert "Only your own" in refusal(match, "grow 2 medium")
    assert on(match.play("grow 1; grow 3; grow 3"), "d4") == "r2 b1 r3"


def test_two_units_grow_a_small_into_a_large_with_no_medium_in_the_stash():
    match = position("grow b1", d4="b2 r1", a1="r2 r2 r2 r2 r2").play("d4 stay; eat 1")
    assert "no medium left" in refusal(match, "grow 2")
    assert (on(match.play("grow 2 large"), "d4"), match.play("grow 2 large").to_act) == ("b1 r3", (1,))


def test_one_unit_grows_one_size():
    assert "two uses" in refusal(position(d4="b2 r1").play("d4 stay; eat grow"), "grow 2 large")


def test_attacks_send_any_pieces_of_the_stack_to_their_stashes():
    match = position("attack b1 b3", d4="g3 b2 r1 y2").play("d4 stay; eat 1; attack 4; attack 1; attack 1")
    assert (on(match, "d4"), in_stash(match.state, "y2")) == ("r1", 5)


def test_escapes_carry_nothing_and_all_come_from_the_first_stack():
    match = position("escape b1 b3", d4="r3 b2 r1 y2").play("d4 3 d4; eat 1; escape 3 h8")
    assert (on(match, "d4"), on(match, "h8")) == ("r3 b1 y2", "y3 r1")
    match = match.play("escape d4")
    assert on(match, "d4") == "b1 y2 r3"
    assert on(match.play("escape 3 a1"), "a1") == "r3"


def test_a_player_with_no_pieces_is_out_when_the_turn_ends_and_gives_back_their_enzymes():
    match = position(blues="grow r3 r1", a8="b1 r2").play("a8 stay; eat spore")
    assert (match.state.out, in_stash(match.state, "r3")) == ((), 4)
    match = match.play("end")
    assert (match.state.out, in_stash(match.state, "r3"), match.to_act) == ((1,), 5, (2,))
    assert GAME.eliminated(match.state) == (1,)


def test_the_last_colony_wins():
    match = position(out=(2, 3), a8="b1 r2", h8="", h1="")
    assert match.play("a8 stay; eat spore; end").outcome.winners == (0,)
    assert match.play("a8 stay; eat attack; attack 1").outcome.winners == ()


def test_the_survivors_share_the_win_when_all_pass_in_a_row():
    match = position(out=(3,), d4="r1", h1="").play("pass").play("a8-a7").play("pass").play("pass")
    assert not match.outcome
    assert match.play("pass").outcome.winners == (0, 1, 2)


def test_fifteen_rounds_after_the_last_meal_it_is_stalemate():
    match = position(a1="r1", a8="b2 r1").play("a8 stay; eat spore; end")
    for turn in range(60):
        assert not match.outcome
        match = match.play(["h8-h7", "h7-h8"][turn // 4 % 2] if match.to_act == (2,) else "pass")
    assert match.outcome.winners == (0, 1, 2, 3)


@pytest.mark.parametrize("action", ["spore d6", "grow 2 large", "attack 1", "escape 2 a1"])
def test_moving_eating_and_firing_takes_six_taps(action):
    assert taps(rules.new("zagami"), f"d4-d5; eat {action.split()[0]}; {action}") == 6


def test_a_leader_is_drawn_towards_the_last_prey():
    near, far = (position(out=(2, 3), h8="", h1="", **{at: "r3"}).state for at in ("b6", "g2"))
    assert GAME.evaluate(near, 0) > GAME.evaluate(far, 0)


def test_the_survivors_share_the_win_when_they_agree_to_stop():
    assert GAME.agreed_winners(position(out=(3,), d4="r1", h1="").state) == (0, 1, 2)


@pytest.mark.parametrize(
    ("mine", "label"),
    [
        ("", "Eat: new grow"),
        ("spore b3", "Eat: new grow (a tie: none fires)"),
        ("spore b2 b3", "Eat: new grow (spore fires)"),
    ],
)
def test_a_meal_says_when_its_own_enzyme_will_not_be_the_one_to_fire(mine, label):
    menu = Menu.of(position(mine, d4="b2 r1").play("d4 stay"), 0)
    assert label in [choice.label for choice in menu.choices(())]


def test_a_tie_can_be_broken_by_taking_the_smaller_piece_from_an_enzyme():
    match = position("spore b1 b3, attack b1 b2", d4="b2 r1").play("d4 stay")
    assert match.play("eat grow").to_act == (1,)
    assert match.play("eat grow from 1").state.function == "attack"


def test_an_eaten_small_fires_an_enzyme_and_spores_stay_on_the_board():
    match = position(a1="b1 r1").play("a1 stay; eat spore")
    assert match.legal(0) == ["spore a2", "spore b1", "end"]


@pytest.mark.parametrize("height", [3, 7])
def test_the_picture_shows_the_order_of_a_tall_stack(height):
    pieces = ["r1", "r2", "b1", "b3", "y1", "y2", "g2"][:height]
    swaps = [[*pieces[:at], pieces[at + 1], pieces[at], *pieces[at + 2 :]] for at in range(height - 1)]
    pictures = {paint(scene_of(position(d4=" ".join(each)), None)).tobytes() for each in (pieces, *swaps)}
    assert len(pictures) == height


def test_a_choice_of_replacement_names_the_piece_and_where_it_is_taken_from():
    menu = Menu.of(position("attack b1", d4="b2 r1").play("d4 stay"), 0)
    labels = [choice.label for choice in menu.choices(("1",))]
    assert [label.lower() for label in labels] == [
        "(small blue from their stash)",
        "(small blue from attack #1)",
    ]


def board_buttons(match):
    return [GAME.spell(choice.words) for choice in public_buttons(match)]


def test_a_turn_with_a_meal_can_be_played_from_the_boards_buttons():
    match = position(d4="r2", d6="b2", e4="y1", g4="g1")
    assert board_buttons(match) == ["d4-d6", "d4-e4"]
    match = match.play("d4-d6")
    assert board_buttons(match) == ["eat spore", "eat grow", "eat attack", "eat escape", "end"]
    assert board_buttons(match.play("eat grow")) == ["grow 2 large", "end"]


def test_end_turn_is_not_buried_under_the_squares_of_an_escape():
    match = position(d4="r2", d6="b2").play("d4-d6; eat escape")
    assert board_buttons(match) == [] and Menu.of(match, 0).choices(())[0].label == "End turn"


def test_players_are_told_why_a_piece_is_indigestible():
    match = position(d4="r1", d5="b2", a1="b1 b1 b1 b1 b1")
    assert Menu.of(match, 0).caption(("d4", "d5")).endswith("medium blue d5 (indigestible)")
    why = "The medium blue is indigestible: there is no small blue to replace it"
    assert match.play("d4-d5").news(None)[-1].text.startswith(why)
    assert GAME.prompt(position(d5="b2 r1", a1="b1 b1 b1 b1 b1").state, 0, ("d5",)).startswith(why)


def test_a_bare_function_is_refused_with_the_way_to_eat_a_small():
    assert "`eat spore`" in refusal(position(d4="r1", d5="b1").play("d4-d5"), "spore")


def test_each_event_of_a_turn_names_its_squares():
    match = position(d4="r2", d6="b2").play("d4-d6; eat escape; escape 2 g7")
    assert [event.places for event in match.news(None)] == [("d4", "d6"), ("d6",), ("d6", "g7")]
