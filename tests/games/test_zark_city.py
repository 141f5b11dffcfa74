import random

import pytest

import rules
from rules.games.zark_city import GAME
from rules.games.zark_city.dealing import deal
from rules.games.zark_city.deck import ZARK_DECK, is_number
from rules.games.zark_city.state import Lot
from rules.menu import Menu
from tests import contract
from tests.table import Loaded, refusal, rolled, table


def position(*rows, hand="", players=2, phase="act", **fields):
    """Rows of cards from the top, such as `7h:r1,b2 . 9c`. Red is up."""
    cells = [(cell.split(":"), (x, -y)) for y, row in enumerate(rows) for x, cell in enumerate(row.split())]
    city = tuple(
        Lot(card, spot, tuple(",".join(on).split(",")) if on else ())
        for (card, *on), spot in cells
        if card != "."
    )
    hands = (tuple(hand.split()), *[()] * (players - 1))
    return table(
        "zark-city",
        players,
        city=city,
        hands=hands,
        starters=("",) * players,
        shown=(),
        phase=phase,
        **fields,
    )


def pieces(match, card):
    return " ".join(match.state.lots[card].pieces)


def test_the_decks_have_five_suits_or_four_and_two_jokers():
    assert rules.new("zark-city", 2).state.deck_size <= 59 and len(set(ZARK_DECK)) == 65
    pack = rules.new("zark-city", 2, options={"standard_deck": True}).state.pack
    assert (len(pack), pack.count("joker"), "7m" in pack) == (54, 2, False)


def test_everyone_draws_again_while_a_hand_has_no_number_and_that_hand_is_shown():
    state = deal(2, False, Loaded("jh", "qh", "kh", "2c", "3c", "4c", "ah", "5c", "9d", "6c"))
    assert [len(hand) for hand in state.hands] == [5, 5]
    assert state.shown == ((0, ("jh", "qh", "kh", "ah")),)


def test_starting_cards_are_secret_until_all_are_in_and_the_highest_goes_first():
    match = table("zark-city", 3, hands=(("4c", "kh"), ("10d",), ("7s",)), shown=())
    assert "number card" in refusal(match, "start kh", 0)
    match = match.play("start 4c", 0).play("start 10 of diamonds", 1)
    assert match.view(2).starters == ("?", "?", "") and match.to_act == (2,)
    match = match.play("start 7s").play("place below 7s")
    assert match.state.city == (
        Lot("10d", (0, 0), ("b1",)),
        Lot("7s", (1, 0), ("y1",)),
        Lot("4c", (1, -1), ("r1",)),
    )
    assert match.legal(1) == ["draw"]


def test_chance_settles_a_tie_for_first():
    match = table("zark-city", 2, hands=(("7c",), ("7d",))).play("start 7c", 0)
    assert [rolled(match, "start 7d", first).to_act for first in (0, 1)] == [(0,), (1,)]


def test_a_turn_draws_one_and_may_draw_three_more_then_discards_to_six():
    match = position("7h:r1 9c:b1", hand="2c 3c 4c 5c", phase="draw")
    assert "starts with `draw`" in refusal(match, "spawn 7h")
    match = match.play("draw").play("draw three")
    assert len(match.state.hands[0]) == 8
    assert "do not hold the 7 of hearts" in refusal(match, "discard 7h")
    match = match.play("discard 2c; discard 3c")
    assert (match.state.discards, match.to_act) == (("2c", "3c"), (1,))


def test_hands_and_draws_are_private():
    match = rolled(position("7h:r1 9c:b1", hand="2c", phase="draw"), "draw", "kd")
    assert "king of diamonds" in match.text(0) and match.view(1).hands[0] == ("?", "?")
    told = position("7h:r1 9c:b1", phase="draw").play("draw")
    assert [event.text for event in told.news(1)] == ["{player1} draws 1 card."]


def test_the_discards_become_the_deck_when_it_runs_out():
    rest = tuple(card for card in ZARK_DECK if card not in ("7h", "9c", "2c"))
    match = rolled(position("7h:r1 9c:b1", discards=rest), "draw three", "2c", "kh", "3d")
    assert (match.state.discards, match.state.deck_size) == ((), 60)


def test_growing_and_spawning_need_a_spare_piece():
    match = position("7h:r1,r3 9c:b1")
    assert pieces(match.play("grow 7h small"), "7h") == "r2 r3"
    assert pieces(match.play("spawn 7h"), "7h") == "r1 r1 r3"
    assert "no piece on" in refusal(match, "spawn 9c")
    assert "large cannot" in refusal(match, "grow 7h large")
    full = position("7h:r1,r1,r1 9c:r2,r2,r2")
    assert "your smalls" in refusal(full, "spawn 7h") and "your mediums" in refusal(full, "grow 7h")


def test_a_number_card_is_built_beside_a_card_that_you_occupy():
    match = position("7h:r1,b1 9c:b1", ". 2d", hand="5s kh")
    for spot in ("below 7h", "left of 2d"):
        assert match.play(f"build 5s {spot}").state.lots["5s"] == Lot("5s", (0, -1))
    assert "that you occupy" in refusal(match, "build 5s above 9c")
    assert "Only number cards" in refusal(match, "build kh above 7h")


def test_a_piece_moves_across_a_side_and_may_share_a_card():
    match = position("7h:r1 9c:b1", ". 2d")
    assert pieces(match.play("move 7h 9c"), "9c") == "b1 r1"
    assert "shares a side" in refusal(match, "move 7h 2d")


@pytest.mark.parametrize(
    ("target", "hand", "paid"),
    [
        ("b1", "jh qh kh ah", {"jack", "ace", "queen", "king"}),
        ("b2", "jh qh ah", {"queen", "jack ace"}),
        ("b3", "jh qh qd kh", {"king", "queen jack", "queen queen"}),
        ("b3", "jh jd ah", {"jack jack ace"}),
        ("b3", "qh", set()),
        ("b2", "joker joker", {"joker joker"}),
    ],
)
def test_an_attack_is_paid_with_no_needless_card(target, hand, paid):
    steps = position(f"7h:r1 9c:{target}", hand=hand, standard=True).steps(0)
    assert {" ".join(step[3:]) for step in steps if step[:2] == ("demolish", "9c")} == paid


def test_two_queens_convert_a_large_and_draw_one_card():
    match = rolled(position("7h:r1 9c:b3", hand="qh qd"), "convert 9c b3 r3 queen queen", "2c")
    assert (pieces(match, "9c"), match.state.hands[0]) == ("r3", ("2c",))


def test_a_king_demolishes_a_small_on_your_own_card_and_draws_two():
    match = position("7h:r1,b1 9c", hand="kh").play("demolish small blue on 7h with kh")
    assert (pieces(match, "7h"), len(match.state.hands[0])) == ("r1", 2)


def test_you_may_demolish_your_own_piece_but_not_convert_it():
    match = position("7h:r1,r2 9c:b1", hand="kh")
    after = match.play("demolish 7h r1 king")
    assert (pieces(after, "7h"), len(after.state.hands[0])) == ("r2", 2)
    assert "yours already" in refusal(match, "convert 7h r2 r1 king")
    assert Menu.of(match, 0).caption(("demolish", "7h", "r1")) == "Demolish on 7♥: your own small"


def test_a_size_alone_never_demolishes_your_piece_in_place_of_a_rivals():
    assert "size and colour" in refusal(position("7h:b1,r1 9c", hand="jh"), "demolish 7h small jack")
    assert pieces(position("7h:b1,r2 9c", hand="jh").play("demolish 7h small jack"), "7h") == "r2"


def test_a_flight_is_told_with_its_destination():
    (event,) = position("7h:r1 9c 2d", hand="ah").play("fly 7h right of 2d").log[-1].events
    assert event.text == "{player1} flies 7 of hearts to the spot right of 2 of diamonds."
    assert event.places == ("left9c", "7h")


def test_a_convert_is_no_bigger_and_comes_from_the_stash():
    match = position("7h:r2,r2,r2 9c:b2 2d:b1", hand="qh jh")
    assert pieces(match.play("convert 9c b2 small queen"), "9c") == "r1"
    assert "same size or smaller" in refusal(match, "convert 9c b2 large queen")
    assert "your mediums" in refusal(match, "convert 9c b2 medium queen")
    assert "does not need" in refusal(match, "demolish 9c b2 jack queen")
    assert "attack only" in refusal(match, "demolish 2d b1 jack")


def test_a_shared_card_flies_with_its_pieces_for_an_ace():
    match = position("7h:b1,r1 9c 2d", hand="ah").play("fly 7h right of 2d")
    assert (match.state.lots["7h"], match.state.discards) == (Lot("7h", (3, 0), ("b1", "r1")), ("ah",))
    assert "costs an ace" in refusal(position("7h:r1 9c", hand="joker", standard=True), "fly 7h above 9c")


def test_a_flight_must_leave_the_city_joined_if_only_by_corners():
    assert "in one piece" in refusal(position("9c 7h:r1 2d", hand="ah"), "fly 7h above 2d")
    assert position("9c 7h:r1", ". 2d", hand="ah").play("fly 7h below 2d").state.lots["7h"].spot == (1, -2)


def test_only_a_player_with_no_piece_hatches():
    assert pieces(position("7h 9c:b1", hand="5s").play("hatch 5s above 9c"), "5s") == "r1"
    assert "no piece in the city" in refusal(position("7h:r1 9c", hand="5s"), "hatch 5s above 9c")


@pytest.mark.parametrize(
    ("rows", "wins"),
    [
        (["7h:r1 7d:r1 7m:r2"], True),
        (["4c:r1 6c:r1", ". 5c:r2"], True),
        (["8c:r1 10c:r1 9c:r2"], True),
        (["4c:r1 5c:r1 6d:r2"], False),
        (["4c:r1 5c:r1 7c:r2"], False),
        (["9c:r1 10c:r1 2c:r2"], False),
        (["7h:r1 7d:r1 2c", ". . 7m:r2"], False),
        (["7h:r1 7d:r1 7m:r2,b1"], False),
        (["7h:r1 7d:r1 7m"], False),
    ],
)
def test_a_power_block_is_three_adjacent_cards_that_you_control(rows, wins):
    assert bool(position(*rows).outcome) == wins


def test_leaving_a_card_can_hand_over_the_win_but_the_active_player_wins_a_tie():
    assert position("7h:b1 7d:b1 7m:b1,r1 2c").play("move 7m 2c").outcome.winners == (1,)
    assert position("7h:b1 7d:b1 7m:b1,r1 2c 2d:r1 2h:r1").play("move 7m 2c").outcome.winners == (0,)


@pytest.mark.parametrize("shape", [lambda n: (n, 0), lambda n: (n, n), lambda n: divmod(n, 7)])
def test_a_city_of_every_number_card_fits_the_menus_and_the_picture(shape):
    cards = [card for card in ZARK_DECK if is_number(card)]
    crowd = ("r1", *(f"{colour}{size}" for colour in "bygp" for size in (1, 2, 3)))
    city = tuple(Lot(card, shape(n), () if n else crowd) for n, card in enumerate(cards))
    match = table("zark-city", 5, city=city, hands=(("ah", "kh"), *[()] * 4), starters=("",) * 5, phase="act")
    contract.check_menus(match, 0)
    contract.check_drawing(match, 0, random.Random(1))


def test_holding_the_card_that_completes_a_pair_is_better():
    good, poor = (position("7h:r1 7d:r1 9c:b1", hand=card).state for card in ("7s", "2s"))
    assert GAME.evaluate(good, 0) > GAME.evaluate(poor, 0)


def test_the_picture_draws_after_a_build_is_taken_back():
    match = position("7h:r1 9c:b1", hand="5s").play("build 5s above 7h").undo(0)
    assert "5s" not in match.state.lots
    contract.check_drawing(match, 0, random.Random(1))


def test_buttons_name_cards_as_the_picture_does():
    menu = Menu.of(position("7h:r1 10m:b1"), 0)
    assert menu.caption(("move", "7h", "r1", "10m")) == "Move from 7♥ (small) to 10☾"


def test_an_ace_that_flies_is_the_whole_action():
    match = position("7h:r1 9c:b1", hand="ah ad").play("fly 7h above 9c")
    assert (len(match.state.hands[0]), match.to_act) == (1, (1,))
