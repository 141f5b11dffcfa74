"""Decisions made in advance."""

import random

from msgspec.structs import replace

import rules
from benchmarks import soup_queue
from rules import queue
from rules.games.primordial_soup.state import Phase
from rules.match import Match
from tests import contract
from tests.games.primordial_soup_table import BLUE, GREEN, RED, YELLOW, bp, soup, tribe, where


def offer(match, seat, key, entries=()):
    return next(each for each in queue.offers(match, seat, entries) if each.decision.key == key)


def queued(match, seat, key, text, entries=()):
    chosen = offer(match, seat, key, entries)
    return queue.added(entries, chosen.entry(chosen.line.then_line(text).steps))


def shopping(*tribes):
    return soup(tribe("1b4 2c4"), *(tribes or [tribe("1b2 2c2", bp=10)]), phase=3)


def test_a_waiting_seat_is_offered_its_next_decisions_in_order():
    titles = [each.title for each in queue.offers(shopping(tribe("1b2 2c2", "defense")), BLUE)]
    assert titles == ["Gene shop", "Cell division", "Drift or move", "Standing order: defense"]


def test_an_entry_waits_for_its_decision_and_is_then_played():
    match = shopping()
    queues = {BLUE: queued(match, BLUE, "shop-blue", "buy speed; end")}
    early = queue.resolve(match, queues)
    assert (early.match, early.queues) == (match, queues)
    done = queue.resolve(match.play("end"), queues)
    assert (done.match.state.tribes[BLUE].genes, done.match.to_act) == (("speed",), (YELLOW,))
    assert (done.queues, done.dropped) == ({BLUE: ()}, ())


def test_the_queues_of_several_seats_are_played_one_after_another():
    match = shopping()
    queues = {
        BLUE: queued(match, BLUE, "shop-blue", "end"),
        YELLOW: queued(match, YELLOW, "shop-yellow", "end"),
    }
    assert queue.resolve(match.play("end"), queues).match.to_act == (GREEN,)


def test_an_entry_that_no_longer_fits_is_dropped_whole():
    match = shopping()
    entries = queued(match, BLUE, "shop-blue", "buy speed; buy spores; end")
    match = match.play("buy spores")
    done = queue.resolve(match, {BLUE: entries})
    assert (done.match, done.queues, done.dropped) == (match, {BLUE: ()}, ((BLUE, entries[0]),))


def test_an_entry_is_never_played_in_a_later_round():
    match = shopping()
    entries = queued(match, BLUE, "shop-blue", "buy speed; end")
    later = Match.at(match.game, 4, match.options, replace(match.state, round=3), 1).play("end")
    done = queue.resolve(later, {BLUE: entries})
    assert (done.match, done.dropped) == (later, ((BLUE, entries[0]),))


def test_a_spare_end_does_not_give_up_the_seats_next_decision():
    match = soup(tribe("1b4", bp=0), tribe(bp=4), tribe(bp=0), tribe(bp=0), players=2, phase=3)
    entry = queue.Queued("shop-blue", 2, (("buy", "speed"), ("end",)))
    done = queue.resolve(match, {1: (entry,)})
    assert (done.match.state.phase, done.match.log[-1].step) == (Phase.DIVISION, ("buy", "speed"))


def test_a_later_offer_assumes_the_income_and_what_is_queued_before_it():
    match = shopping()
    entries = queued(match, BLUE, "shop-blue", "buy divisionrate; end")
    assert bp(offer(match, BLUE, "divide-blue", entries).line.base, BLUE) == 10 - 6 + 10
    entries = queued(match, BLUE, "divide-blue", "place b3; end", entries)
    assert where(offer(match, BLUE, "go-blue", entries).line.base, BLUE) == "1b2 2c2 3b3"


def test_an_entry_can_be_replaced_and_withdrawn():
    match = shopping()
    entries = queued(match, BLUE, "shop-blue", "end", queued(match, BLUE, "shop-blue", "buy speed"))
    assert [entry.steps for entry in entries] == [(("end",),)]
    assert queue.withdrawn(entries, "shop-blue") == ()


def test_the_shop_can_be_browsed_with_no_bp_and_after_ones_turn():
    match = soup(tribe("1b4", bp=0), phase=3)
    assert "Speed: 4 BP" in offer(match, RED, "shop-red").line.base.text(RED)


def test_a_division_is_not_offered_before_the_tribe_has_moved():
    match = soup(tribe("1b4"), tribe("1b2"))
    assert "divide-blue" not in [each.decision.key for each in queue.offers(match, BLUE)]
    assert offer(match.play("drift"), RED, "divide-red")


def test_a_standing_order_given_while_waiting_answers_an_attack():
    match = soup(tribe("1b2", "struggle"), tribe("1b2", "defense"), b2="")
    entries = queued(match, BLUE, "order-defense", "order defense never")
    done = queue.resolve(match.play("drift 1; attack blue 1"), {BLUE: entries})
    assert (where(done.match, BLUE), done.match.to_act) == ("", (GREEN,))


def test_a_queued_payment_costs_only_the_real_defect_or_lapses_quietly():
    start = soup(tribe("1b4", "speed tentacle"), tribe("1b2"), alone=True).play("drift all")
    entries = queued(start, RED, "defect-red", "pay")
    ozone_6, ozone_9 = 0, 1
    for card, left in ((ozone_6, 3), (ozone_9, 4)):
        match = Match.at(start.game, 4, start.options, replace(start.state, deck=(card,)), 1)
        done = queue.resolve(match.play("drift"), {RED: entries})
        assert (bp(done.match, RED), done.queues, done.dropped) == (left, {RED: ()}, ())


def test_every_hypothetical_position_draws():
    match = soup(tribe("1b4 2c4", "speed tentacle defense"), tribe("1b2")).play("drift all")
    for each in (*queue.offers(match, RED), *queue.offers(match, GREEN)):
        line = each.line.then(each.line.base.steps(each.line.seat)[-1])
        for position in (line.base, line.preview):
            contract.check_drawing(position, line.seat, random.Random(1))


def test_a_game_whose_turns_open_with_a_roll_offers_that_roll():
    match = rules.new("give-or-take", 2, 1)
    assert queue.offers(match, 0) == []
    queues = {1: (offer(match, 1, "roll").entry(),)}
    match = match.play("roll")
    assert queue.resolve(match, queues).queues == queues
    done = queue.resolve(match.play(match.legal(0)[0]), queues)
    assert (done.match.log[-1].seat, done.match.log[-1].step, done.queues) == (1, ("roll",), {1: ()})


def test_a_game_with_nothing_to_queue_offers_nothing():
    assert queue.offers(rules.new("martian-chess", 2, 1), 1) == []


def test_queueing_brings_soup_for_four_down_to_45_hand_overs():
    assert sum(soup_queue.play(4, seed, queueing=True)[0] for seed in range(2)) <= 2 * 45


def test_a_queued_throw_waits_for_a_challenge_from_anyone_and_is_used_once():
    match = rules.new("pyramid-sham-bo", 4, seed=1)
    queues = {2: queued(match, 2, "throw", "paper")}
    match = match.play("challenge player2").play("rock", 0).play("scissors", 1)
    assert queue.resolve(match, queues).queues == queues
    done = queue.resolve(match.play("challenge player3").play("paper", 1), queues)
    assert (done.match.state.last.throws, done.match.to_act) == (("paper", "paper"), (1, 2))
    assert (done.queues, done.dropped) == ({2: ()}, ())
