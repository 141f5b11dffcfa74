import cmath
import math
from itertools import combinations

import pytest

import rules
from rules import manual
from rules.games.growth_medium.boards import boards
from rules.games.growth_medium.state import grown
from rules.games.growth_medium.wording import countdown
from rules.line import Line
from rules.menu import Menu, public_buttons
from tests.table import refusal, table

every_board = pytest.mark.parametrize("board", boards().values(), ids=boards())


def position(red, blue, board="droplet", up=0, **fields):
    """Chips are written `a3 b1`. The seat that is up has already grown.

    On the droplet, the corners a, c, g and i are +2/6, b and h +1/4, e +3/10, and d and f unnumbered.
    """
    held = {word[0]: (seat, int(word[1:])) for seat, side in enumerate((red, blue)) for word in side.split()}
    holder, chips = zip(*(held.get(name, (-1, 0)) for name in boards()[board].names), strict=True)
    fields = {"chips": chips, "holder": holder, "phase": "move", "turn": 3, "up": up, **fields}
    return table("growth-medium", 2, {"board": board}, **fields)


def chips(match, seat=0):
    state = match.state
    return " ".join(f"{state.board.names[at]}{state.chips[at]}" for at in state.held(seat))


def test_lobbies_offer_four_new_boards_and_the_released_ones_play_by_name():
    info = rules.catalog()["growth-medium"]
    assert info.options[0].offered == ("spore", "clover", "corona", "reef")
    assert info.lobby_options == {"board": "spore"}
    assert rules.new("growth-medium").state.board_name == "droplet"
    assert rules.new("growth-medium", options={"board": "bloom"}).state.board_name == "bloom"


@every_board
def test_a_board_is_the_same_from_every_starting_circle_or_after_a_half_turn(board):
    turns = 2 if board.retired else sum(circle.start for circle in board.circles)
    places = [complex(*circle.at) for circle in board.circles]
    turned = [place * cmath.rect(1, math.tau / turns) for place in places]
    twins = [next(at for at, place in enumerate(places) if abs(place - each) < 2) for each in turned]
    for at, circle in enumerate(board.circles):
        twin = board.circles[twins[at]]
        assert (twin.rate, twin.maximum, twin.start) == (circle.rate, circle.maximum, circle.start)
        assert {twins[each] for each in board.neighbours[at]} == set(board.neighbours[twins[at]])


@pytest.mark.parametrize("name", boards())
def test_the_rules_name_each_board_and_give_an_offered_ones_size_and_limit(name):
    text, board = manual.topic_named("growth-medium", "boards").text, boards()[name]
    (line,) = (line for line in text.splitlines() if f"**{name.title()}" in line)
    assert board.retired or (
        f"{len(board.circles)} circles" in line and f"{board.round_limit} rounds" in line
    )


@every_board
def test_a_board_is_connected_by_two_way_lines(board):
    assert len(board.distance[0]) == len(board.circles)
    assert all(at in board.neighbours[each] for at, joined in enumerate(board.neighbours) for each in joined)


@every_board
def test_a_board_has_a_choice_of_starts_and_none_touch(board):
    starts = [at for at, circle in enumerate(board.circles) if circle.start and circle.rate]
    assert len(starts) >= 3 and all(board.distance[a][b] > 1 for a, b in combinations(starts, 2))


@every_board
def test_a_board_has_room_to_be_drawn(board):
    assert all(math.hypot(*circle.at) < 83 for circle in board.circles)
    assert all(math.dist(a.at, b.at) > 35 for a, b in combinations(board.circles, 2))


def test_each_player_picks_a_free_starting_circle_and_the_first_then_grows():
    match = rules.new("growth-medium")
    assert "black dot" in refusal(match, "place e")
    assert "already started" in refusal(match.play("a"), "place a")
    match = match.play("place a").play("place i")
    assert (chips(match), chips(match, 1), match.to_act) == ("a3", "i1", (0,))


@pytest.mark.parametrize(
    ("before", "rate", "maximum", "after"), [(3, 3, 15, 6), (16, 2, 10, 14), (14, 3, 15, 15), (11, 2, 10, 10)]
)
def test_the_rulebooks_examples_of_growth(before, rate, maximum, after):
    assert grown(before, rate, maximum) == after


def test_a_turn_starts_with_growth_and_strangling_on_ones_own_circles():
    match = position("a1 b4 d2 e15", "i1", up=1).play("end")
    assert (chips(match), chips(match, 1)) == ("a3 b4 d2 e12", "i1")


def test_short_of_chips_the_player_chooses_where_to_grow():
    match = position("a8 b12 h9 j18", "s1", "bloom", up=1).play("end")
    assert "Growth comes first" in refusal(match, "a d 1")
    assert "at most 2 on a" in refusal(match, "grow a 3")
    assert chips(match.play("grow a 1; grow h 2")) == "a9 b12 h11 j18"
    assert "a d 1" in match.play("grow b 3").legal(0)


def test_the_last_chips_grow_by_themselves_when_only_one_circle_can_take_them():
    assert chips(position("a10 b15 h4 j20", "s1", "bloom", up=1).play("end")) == "a10 b15 h5 j20"


def test_strangled_chips_can_grow_elsewhere_at_once():
    assert chips(position("a1 e49", "i1", up=1).play("end")) == "a3 e46"


def test_at_fifty_nothing_grows():
    match = position("a9 b14 h8 j19", "s1", "bloom", up=1).play("end")
    assert (chips(match), match.state.phase) == ("a9 b14 h8 j19", "move")


def test_chips_split_and_each_crosses_one_line_once():
    match = position("a5 b1", "i1").play("a b 2; a d 1")
    assert "joined only to b and d" in refusal(match, "a e 1")
    assert "1 chip on b" in refusal(match, "b e 2")
    assert "once a turn" in refusal(match, "d e 1")
    assert "no chips on i" in refusal(match, "i h 1")
    assert chips(match.play("b e all")) == "a2 b2 d1 e1"


def test_several_stacks_may_enter_a_numbered_circle_at_once():
    assert chips(position("e10", "i1").play("9 from e to b")) == "b9 e1"


def test_an_unnumbered_circle_holds_five():
    match = position("a6 d2", "i1")
    assert "at most 5 chips, so 3 can enter" in refusal(match, "a d 4")
    assert chips(match.play("d e 2; a d 5")) == "a1 d5 e2"


def test_an_attack_on_an_unnumbered_circle_leaves_five_at_most():
    match = position("e10", "d3 i1")
    assert chips(match.play("e d 8")) == "d5 e2"
    assert "8 can enter" in refusal(match, "e d 9")


@pytest.mark.parametrize(
    ("line", "left"),
    [("end", "a2 d2"), ("d e 2; end", "a2 e2"), ("a d 2; end", "d4"), ("d e 3; a d 2; end", "d2 e3")],
)
def test_staying_on_an_unnumbered_circle_costs_a_chip(line, left):
    assert chips(position("a2 d3", "i1").play(line)) == left


@pytest.mark.parametrize(
    ("attackers", "red", "blue"), [(5, "b1 e2", "i1"), (3, "b3", "i1"), (2, "b4", "e1 i1")]
)
def test_combat_is_one_for_one(attackers, red, blue):
    match = position("b6", "e3 i1").play(f"b e {attackers}")
    assert (chips(match), chips(match, 1)) == (red, blue)


def test_the_survivors_of_an_attack_have_moved():
    assert "once a turn" in refusal(position("b6", "e3 i1").play("b e 5"), "e h 1")


def test_destroying_the_last_chip_wins_and_dying_with_it_draws():
    assert position("h3", "i2").play("h i 2").outcome.winners == (0,)
    assert position("h2", "i2").play("h i 2").outcome.winners == ()


def test_losing_ones_own_last_chip_loses():
    assert position("h1", "i2").play("h i 1").outcome.winners == (1,)
    assert position("d1", "i2").play("end").outcome.winners == (1,)


@pytest.mark.parametrize(
    ("red", "blue", "winners"), [("a1 b1", "e1", (0,)), ("b1", "i1", (1,)), ("a1", "i1", ())]
)
def test_a_deadlock_goes_to_more_circles_then_to_more_chips(red, blue, winners):
    match = position(red, blue)
    for _ in range(40):
        assert not match.outcome
        match = match.play("end")
    assert match.outcome.winners == winners


def test_only_a_new_circle_or_combat_puts_off_the_deadlock():
    match = position("a1", "i1").play("a b 1").play("end")
    assert match.state.stirred == 3
    assert match.play("b a 1").state.stirred == 3
    assert match.play("b c 1").state.stirred == 5


def test_all_towards_moves_every_spare_chip_one_line_and_keeps_circles_growing():
    match = position("a4 b4 d2 g1", "i1").play("all towards e")
    assert (chips(match), match.to_act) == ("a1 b4 e5 g1", (0,))
    assert "two circles with spare chips" in refusal(match, "towards e")


def test_all_towards_leaves_moved_chips_alone_and_lets_them_hold_their_circle():
    assert chips(position("a3 b4 c3", "i1").play("a b 1; towards e")) == "a1 b4 c1 e4"


def test_all_towards_attacks_only_its_goal():
    match = position("a3 b4 c3", "e2 h1")
    assert (chips(match.play("towards h")), chips(match.play("towards h"), 1)) == ("a1 b8 c1", "e2 h1")
    assert chips(match.play("towards e"), 1) == "h1"


def test_all_towards_overfills_no_unnumbered_circle():
    assert chips(position("a6 e10 g6", "i1").play("towards d")) == "a1 d5 e10 g6"


def test_all_towards_stops_when_the_game_is_won():
    match = position("b5 h5", "e4").play("towards e")
    assert (chips(match), match.outcome.winners) == ("b1 h5", (0,))


def test_one_tap_grows_the_last_chips_nearest_the_enemy():
    match = position("a8 b12 i7 j18", "s1", "bloom", up=1).play("end")
    assert ("grow", "front") in [button.words for button in public_buttons(match)]
    match = match.play("grow front")
    assert (match.state.total(0), match.state.phase) == (50, "move")
    assert chips(match) == "a10 b12 i8 j20"


@pytest.mark.parametrize(
    ("words", "advice"), [("b e", "takes 4 to hold e"), ("b a", "stops growing"), ("d a", "one of them dies")]
)
def test_the_question_of_how_many_gives_the_rule_that_applies(words, advice):
    menu = Menu.of(position("b6 d2", "e3"), 0)
    assert advice in menu.game.prompt(menu.view, 0, tuple(words.split()))


@pytest.mark.parametrize(
    ("red", "blue", "winners", "reason"),
    [
        ("a1 b1", "e1", (0,), "numbered circles"),
        ("b1", "i1", (1,), "chips decide"),
        ("a6", "i6", (), "level"),
    ],
)
def test_the_round_limit_ends_a_game_that_skirmishes_keep_alive(red, blue, winners, reason):
    match = position(red, blue, turn=61, stirred=60)
    assert countdown(match.state) == "Last round"
    assert not match.play("end").outcome
    outcome = match.play("end").play("end").outcome
    assert outcome.winners == winners
    assert "limit of 30 rounds" in outcome.reason and reason in outcome.reason


def test_a_game_saved_past_the_limit_finishes_its_round():
    match = position("a1", "i1", turn=2001, stirred=2000).play("end")
    assert not match.outcome and match.play("end").outcome


@pytest.mark.parametrize(
    ("turn", "stirred", "shown"),
    [
        (41, 40, None),
        (43, 40, "Round 21 of 30"),
        (43, 8, "Deadlock in 3 rounds"),
        (59, 24, "Round 29 of 30"),
    ],
)
def test_the_nearer_ending_is_shown_once_it_is_near(turn, stirred, shown):
    assert countdown(position("a1", "i1", turn=turn, stirred=stirred).state) == shown


def test_repeat_is_the_first_choice_and_makes_last_turns_moves_as_a_draft():
    match = position("a4 b2", "i1").play("a b 2; b e 1; end").play("end")
    assert Menu.of(match, 0).choices(())[0].label == "Repeat last turn"
    draft = Line.begin(match, 0).then(("repeat",))
    assert chips(draft.preview) == chips(match.play("a b 2; b e 1")) == "a2 b5 e5"
    assert not draft.closed


def test_repeat_sends_what_it_can_and_keeps_a_circle_growing():
    match = position("a6", "i1").play("a b 5; end").play("end")
    assert chips(match.play("repeat")) == "a1 b6"


def test_repeat_clears_an_unnumbered_circle_before_filling_it():
    match = position("e10 d5", "i1").play("d g 5; e d 5; end").play("end")
    assert chips(match.play("repeat")) == "d5 e3 g11"


def test_repeat_skips_a_circle_that_was_lost():
    match = position("b3", "c6").play("b a 2; end").play("c b 5; end")
    assert "can be made again" in refusal(match, "repeat")


def test_repeat_has_to_come_first():
    match = position("a6", "i1").play("a b 1; end").play("end")
    assert "first move" in refusal(match.play("a d 1"), "repeat")


@every_board
def test_the_description_fits_alt_text(board):
    name = next(name for name, each in boards().items() if each is board)
    sides = (" ".join(f"{circle}5" for circle in board.names[side::2]) for side in (0, 1))
    assert len(position(*sides, name).text()) <= 1024
