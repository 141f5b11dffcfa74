"""Decisions queued while waiting."""

import json

import pytest

import rules
from bot.model.seat import Plans
from tests.bot.club import controls, labels, shown
from tests.bot.tapping import pick
from tests.bot.test_odd_orders import forget
from tests.games.primordial_soup_table import BLUE, GREEN, YELLOW, soup, tribe

SPEED, SPORES, END = ("buy", "speed"), ("buy", "spores"), ("end",)


async def at_the_shop(club, genes=""):
    """Ann is up, and then come bob, cat and dan."""
    return await club.start_at(soup(tribe("1b4 2c4", bp=10), tribe("1b2 2c2", genes, bp=10), phase=3))


async def queue_up(club, person, title, *steps):
    panel = await person.tap(club.board(), "Plan ahead")
    await person.tap(panel, title)
    for step in steps:
        await pick(person, panel, step, "ahead")
    return panel


async def plans(club, seat):
    return (await club.hosted()).table.seats[seat].plans


async def test_a_queued_decision_is_private_survives_a_restart_and_is_played_in_its_turn(club):
    board = await at_the_shop(club)
    public = shown(board)
    panel = await queue_up(club, club.bob, "Gene shop", SPEED, END)
    assert "**Gene shop** · buy speed; end" in panel.content
    assert club.board() is board and shown(board) == public
    assert "Queued" not in (await club.cat.tap(board, "Plan ahead")).content
    await club.restart()
    await club.ann.move("end")
    match = await club.match()
    assert (match.state.tribes[BLUE].genes, match.to_act) == (("speed",), (YELLOW,))
    assert club.pinged(club.board()) == {"cat"} and "Speed" in club.board().content
    assert await plans(club, BLUE) == Plans()


async def test_several_queues_make_one_hand_over(club):
    await at_the_shop(club)
    await queue_up(club, club.bob, "Gene shop", END)
    await queue_up(club, club.cat, "Gene shop", END)
    posted = len(club.public())
    await club.ann.move("end")
    assert (await club.match()).to_act == (GREEN,)
    assert [club.pinged(each) for each in club.public()[posted:]] == [{"dan"}]


async def test_the_panel_offers_the_queue_after_a_move(club):
    await at_the_shop(club)
    assert {"Cell division", "Drift or move"} <= {*labels(await club.ann.move("end"))}


async def test_a_draft_is_kept_and_can_be_taken_back_and_plays_nothing(club):
    await at_the_shop(club)
    await queue_up(club, club.bob, "Gene shop", SPEED, SPORES)
    await club.restart()
    panel = await queue_up(club, club.bob, "Gene shop")
    assert "So far: buy speed; buy spores" in panel.content
    await club.bob.tap(panel, "Back")
    assert "So far: buy speed\n" in panel.content and "spores" not in panel.content
    await club.ann.move("end")
    assert (await club.match()).to_act == (BLUE,)


async def test_an_entry_can_be_withdrawn_until_it_is_played(club):
    await at_the_shop(club)
    panel = await queue_up(club, club.bob, "Gene shop", SPEED, END)
    await club.bob.choose(panel, "shop-blue")
    assert await plans(club, BLUE) == Plans()
    panel = await queue_up(club, club.bob, "Gene shop", SPORES, END)
    await club.ann.move("end")
    await club.bob.choose(panel, "shop-blue")
    assert "has moved on" in panel.content and (await club.match()).state.tribes[BLUE].genes == ("spores",)


async def test_an_entry_that_no_longer_fits_is_dropped_with_a_ping_and_named_only_in_private(club):
    await at_the_shop(club)
    await queue_up(club, club.bob, "Gene shop", SPEED, SPORES, END)
    await club.ann.move("buy spores; end")
    board = club.board()
    assert club.pinged(board) == {"bob"} and "no longer fits" in board.content
    assert "Speed" not in board.content and (await club.match()).state.tribes[BLUE].genes == ()
    assert "**Gene shop** no longer fitted" in (await club.bob.press(board, "panel:1")).content
    assert "no longer" not in (await club.bob.move("end")).content


async def test_a_tap_for_a_decision_that_has_come_up_meanwhile_shows_the_real_one(club):
    await at_the_shop(club)
    panel = await queue_up(club, club.bob, "Gene shop")
    await club.ann.move("end")
    await pick(club.bob, panel, END, "ahead")
    assert "has moved on" in panel.content and (await club.match()).to_act == (BLUE,)


async def test_orders_and_the_shop_can_be_reached_while_waiting_and_while_up(club):
    await at_the_shop(club, "defense")
    panel = await queue_up(club, club.bob, "Standing order: defense", ("order", "defense", "never"))
    assert "Queued" in panel.content
    await club.ann.move("end")
    assert (await club.match()).state.orders[BLUE].defense == "never"
    for person in (club.bob, club.cat, club.dan):
        await person.move("end")
    panel = await club.people[(await club.match()).to_act[0]].press(club.board(), "panel:1")
    await club.people[(await club.match()).to_act[0]].tap(panel, "Plan ahead")
    assert {"Gene shop", "Make my move"} <= {*labels(panel)}


async def test_a_queued_step_counts_as_its_players_move(club):
    await club.start("give-or-take", pace="live")
    await queue_up(club, club.bob, "Roll when my turn comes")
    await club.ann.move("roll")
    while (match := await club.match()).to_act == (0,):
        await club.ann.move(match.legal(0)[0])
    hosted = await club.hosted()
    rolled = next(entry for entry in hosted.match.log if entry.seat == 1)
    assert rolled.step == ("roll",) and hosted.table.seats[1].history.last_step >= rolled.position
    await club.ann.tap(await club.ann.slash("resign"), "Resign")
    assert (await club.hosted()).table.status == "finished"


async def take_back(club):
    await club.ann.move("buy speed")
    await club.ann.slash("undo")
    for person in (club.bob, club.cat, club.dan):
        await person.tap(club.board(), "Agree")


async def stand_in(club):
    await club.bob.slash("seat", stand_in=club.people[4])
    await club.people[4].tap(club.board(), "Take the seat")


async def step_away(club):
    await club.bob.tap(await club.bob.slash("seat"), "Let a computer keep it")


async def deletion(club):
    await forget(club.bob)


@pytest.mark.parametrize("change", [take_back, stand_in, step_away, deletion])
async def test_what_clears_a_queue(club, change):
    await at_the_shop(club)
    await queue_up(club, club.bob, "Gene shop", SPORES, END)
    await change(club)
    assert await plans(club, BLUE) == Plans()


async def test_a_queued_throw_stays_secret_until_both_have_thrown(club):
    await club.start_at(rules.new("pyramid-sham-bo", 3, seed=1))
    await queue_up(club, club.bob, "My next throw, against anyone", ("paper",))
    panel = await club.ann.move("challenge bob")
    assert (await club.match()).to_act == (0,) and "bob throws" not in shown(club.board()) + shown(panel)
    await club.ann.move("rock")
    assert (await club.match()).state.last.throws == ("rock", "paper")


async def test_only_a_player_can_queue_and_only_what_is_offered(club):
    board = await at_the_shop(club)
    assert "no seat" in (await club.people[4].tap(board, "Plan ahead")).content
    panel = await queue_up(club, club.bob, "Gene shop")
    start = controls(panel)[0]["custom_id"].partition("#")[0].split(":")[:4]
    for forged in ("plan:1:shop-red", "plan:1:nonsense", "ahead:1:shop-blue:1:end", ":".join([*start, "x"])):
        assert "has moved on" in (await club.bob.press_old(panel, forged)).content
    assert await plans(club, BLUE) == Plans()


async def test_a_game_with_nothing_to_queue_has_no_button_for_it(club):
    assert "Plan ahead" not in labels(await club.start("martian-chess"))


async def test_an_export_holds_only_ones_own_queue(club):
    await at_the_shop(club)
    await queue_up(club, club.bob, "Gene shop", SPEED, END)
    with club.env._bot_scope():
        own, other = [json.loads(await club.client.app.privacy.export(p.id)) for p in (club.bob, club.ann)]
    assert "shop-blue" in str(own) and "shop-blue" not in str(other)
