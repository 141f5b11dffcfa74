import random
from collections import Counter
from itertools import combinations, combinations_with_replacement, product

import pytest

import rules
from rules.games.pyramid_sham_bo import GAME
from rules.games.pyramid_sham_bo.payments import ways
from rules.games.pyramid_sham_bo.state import Debt, State
from tests import contract
from tests.table import refusal, table

RED, BLUE, YELLOW, GREEN = range(4)


def position(*hands, **fields):
    return table("pyramid-sham-bo", len(hands), hands=tuple(tuple(hand.split()) for hand in hands), **fields)


def hands(match):
    return [" ".join(hand) for hand in match.state.hands]


def duel(match, winner, loser, ties=0):
    if not match.state.duel:
        match = match.play(f"challenge player{(loser if match.to_act == (winner,) else winner) + 1}")
    for _ in range(ties):
        match = match.play("rock", winner).play("rock", loser)
    return match.play("paper", winner).play("rock", loser)


def test_ten_players_each_have_a_trio_of_their_own():
    match = rules.new("pyramid-sham-bo", 10)
    assert match.state.scores == (6,) * 10 and len(GAME.census(match.state)) == 30
    assert len(GAME.buttons(match.state, RED)) == 9


@pytest.mark.parametrize(("wins", "loses"), [("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")])
def test_the_winner_takes_a_small_and_the_turn_goes_clockwise(wins, loses):
    match = rules.new("pyramid-sham-bo", 3).play("challenge player3").play(wins, YELLOW).play(loses, RED)
    assert hands(match) == ["r2 r3", "b1 b2 b3", "r1 y1 y2 y3"]
    assert match.to_act == (BLUE,)


@pytest.mark.parametrize(("ties", "fee"), [(1, 2), (2, 3), (4, 5)])
def test_each_tie_adds_a_pip(ties, fee):
    assert duel(rules.new("pyramid-sham-bo", 3), RED, BLUE, ties).state.scores == (6 + fee, 6 - fee, 6)


def test_a_throw_is_told_only_to_its_thrower():
    rock, paper = (rules.new("pyramid-sham-bo").play(throw, RED) for throw in ("rock", "paper"))
    assert rock.news(RED)[-1].text == "You throw rock."
    for seat in (BLUE, None):
        assert (rock.view(seat), rock.news(seat)) == (paper.view(seat), paper.news(seat))
    assert rock.is_final(("paper",), BLUE)


def test_the_loser_pays_exactly_when_they_can():
    match = duel(position("r1 r2 r3", "b1 b3 y1", "b2 y2 y3", manual=(RED,)), RED, BLUE)
    assert match.legal(RED) == ["obvious", "pay b1", "pay y1"]
    assert "exact" in refusal(match, "pay b3")


def test_the_winner_makes_change():
    match = duel(position("r1 r2 r3", "b3", "b1 b2 y1 y2 y3"), RED, BLUE)
    assert hands(match) == ["b3 r1 r3", "r2", "b1 b2 y1 y2 y3"]


def test_two_mediums_pay_one_pip_for_a_large_in_change():
    match = duel(position("r3", "b2 r2", "b1 b3 r1 y1 y2 y3"), RED, BLUE)
    assert hands(match)[:2] == ["b2 r2", "r3"]


def test_the_active_player_picks_who_else_makes_change():
    match = duel(position("r3", "b3", "b1 b2 y3", "g1 g2 g3 r1 r2 y1 y2", manual=(RED,)), RED, BLUE)
    assert {"swap b3 b1 b2", "swap b3 g1 r1 y1", "swap r3 g1 g2"} <= set(match.legal(RED))
    assert hands(match.play("swap b3 b2 b1"))[:3] == ["b1 r3", "b2", "b3 y3"]


def test_two_larges_are_changed_for_three_mediums():
    start = ("r3", "b3 y3", "r1 b1", "y1 g1", "p1 w1", "b2 g2 p2 r2 w2 y2 g3 p3 w3")
    match = duel(position(*start), BLUE, RED)
    assert match.state.scores == (2, 7, 2, 2, 2, 21)
    assert hands(match)[:2] == ["b2", "g2 p2 r3"]
    picking = duel(position(*start, manual=(RED,)), BLUE, RED)
    contract.check_position(picking, 1)
    assert hands(picking.play("swap y2 w2 y3 r2 b3; change w2"))[:2] == ["w2", "r2 r3 y2"]


def sums(sizes):
    return {sum(group) for number in range(len(sizes) + 1) for group in combinations(sizes, number)}


def can_pay(payer, payee, fee):
    return any(paid - fee in sums(payee) for paid in sums(payer))


def after_any_exchange(hand, other):
    groups = {group for number in range(1, len(other) + 1) for group in combinations(other, number)}
    for given in {group for number in range(1, len(hand) + 1) for group in combinations(hand, number)}:
        kept = list((Counter(hand) - Counter(given)).elements())
        yield from (kept + list(group) for group in groups if sum(group) == sum(given))


def test_a_fee_is_forgiven_only_when_no_exchange_of_equal_pips_makes_it_payable():
    every_hand = [each for number in (1, 2, 3) for each in combinations_with_replacement((1, 2, 3), number)]
    for payer, payee, fee in product(every_hand, every_hand, range(1, 6)):
        if fee > sum(payer) or can_pay(payer, payee, fee):
            continue
        for third in every_hand:
            payable = any(can_pay(hand, payee, fee) for hand in after_any_exchange(payer, third)) or any(
                can_pay(payer, hand, fee) for hand in after_any_exchange(payee, third)
            )
            letters = iter("rbygpwock")
            held = tuple(tuple(f"{next(letters)}{size}" for size in hand) for hand in (payer, payee, third))
            state = State(held, 60, debts=(Debt(0, 1, fee),))
            assert bool(ways(state)) == payable, (payer, payee, third, fee)


def test_the_news_after_a_throw_is_its_result():
    match = duel(rules.new("pyramid-sham-bo"), RED, BLUE)
    assert "paper beats" in match.news(None)[0].text


def test_a_fee_that_nobody_can_change_is_rounded_down():
    match = duel(position("r3", "b3", "y1", "g2 y2"), RED, BLUE)
    assert (match.state.scores, match.to_act) == ((3, 3, 1, 4), (BLUE,))


def test_the_active_player_decides_even_after_losing():
    match = duel(position("r1 y1", "b1 b2 b3", "r2 r3 y2 y3", manual=(RED, BLUE)), BLUE, RED)
    assert match.to_act == (RED,)
    assert hands(match.play("pay r1"))[RED] == "y1"
    assert hands(match.play("obvious"))[RED] == "r1"


def test_a_knock_out_removes_the_colour_and_everyone_pays_a_bonus():
    match = duel(position("r1 r2 r3", "b1", "b3 y1 y2 y3", "b2 g1 g2 g3"), RED, BLUE, ties=2)
    assert hands(match) == ["g1 r1 r2 r3 y1", "", "y2 y3", "g2 g3"]
    assert (GAME.eliminated(match.state), match.to_act) == ((BLUE,), (YELLOW,))
    assert "is out" in refusal(match, "challenge player2")


def test_cascading_knock_outs_earn_no_more_bonuses():
    match = duel(position("g3 r1 r2 r3", "b1", "b2 b3", "g1", "g2 p1 p2 p3 y1 y2 y3"), RED, BLUE)
    assert match.state.out == (BLUE, YELLOW, GREEN)
    assert hands(match) == ["p1 r1 r2 r3", "", "", "", "p2 p3"]


def test_a_winner_who_held_only_the_losers_colour_goes_out_too():
    match = duel(position("b2 b3", "b1", "r1 r2 r3 y1 y2 y3"), RED, BLUE)
    assert match.outcome.winners == (YELLOW,)


def test_after_self_elimination_the_winner_decides_and_the_next_player_is_still_next():
    start = position("r1", "b1 b2 b3 y1", "r2 y2 y3", "g1 g2 g3 r3", manual=(YELLOW,))
    match = duel(start, YELLOW, RED)
    assert match.to_act == (YELLOW,)
    match = match.play("pay b1")
    assert (hands(match), match.to_act) == (["", "b2 b3 y1", "b1 g1 y2 y3", "g2 g3"], (BLUE,))


def test_the_showdown_doubles_the_fees_and_the_last_player_wins():
    match = duel(rules.new("pyramid-sham-bo"), RED, BLUE)
    assert (match.state.scores, match.to_act) == ((8, 4), (RED, BLUE))
    assert duel(match, RED, BLUE, ties=1).outcome.winners == (RED,)


def test_the_timer_throws_for_the_absent_and_keeps_the_throw_that_is_in():
    start = rules.new("pyramid-sham-bo", 3, seed=1, options={"timer": "1-day"}).play("challenge player2")
    match = start.play("manual", RED).play("scissors", RED)
    assert GAME.timer(match.state) == GAME.timer(start.state) and GAME.timer(start.state).seconds == 86400
    assert match.timed_out().state.last.throws[0] == "scissors"


def test_the_timer_alone_finishes_a_game():
    match = table("pyramid-sham-bo", 5, manual=(0, 1, 2, 3, 4))
    for _ in range(2000):
        if not (timer := GAME.timer(match.state)):
            break
        match = match.timed_out()
        assert GAME.timer(match.state) != timer
    assert len(match.outcome.winners) == 1


def test_a_computer_throws_evenly():
    view, chance = rules.new("pyramid-sham-bo").view(RED), random.Random(1)
    throws = Counter(GAME.plan(view, RED, None, chance)[0] for _ in range(900))
    assert len(throws) == 3 and min(throws.values()) > 260
