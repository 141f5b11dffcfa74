"""Games that run against a clock or without turns: Pyramid-Sham-Bo, Ice Towers and Color Wheel."""

from types import SimpleNamespace

import pytest

from rules.kit.pyramids import name_of
from tests.bot.club import items, labels
from tests.bot.tapping import pick

MINUTE = 60
THROWS = ["Rock", "Paper", "Scissors"]


async def challenge(club, challenger, rival):
    label = next(label for label in labels(club.board()) if rival.name in label.split())
    await challenger.tap(club.board(), label)


async def towers(club):
    return (await club.match()).state.named


async def two_towers_and_a_menu_of_them(club):
    """Gives cat's panel, open at what a small yellow may cap."""
    await club.start("ice-towers", 3)
    await club.ann.move("cap r3 b3")
    await club.bob.move("cap b3 r3")
    panel = await club.cat.press(club.board(), "panel:1")
    await club.cat.tap(panel, "Cap")
    await club.cat.tap(panel, "With small yellow")
    return panel


def onto(panel, tower):
    return next(
        label for label in (*labels(panel), *items(panel)) if label.startswith(f"Onto tower {tower} ")
    )


async def test_ten_people_in_sham_bo_make_one_tap_a_throw(club):
    await club.start("pyramid-sham-bo", 10)
    for seat in range(10):
        challenger, rival = club.people[seat], club.people[(seat + 1) % 10]
        await challenge(club, challenger, rival)
        board = club.board()
        assert labels(board)[:3] == THROWS and rival.name in club.pinged(board)
        await challenger.tap(board, "Paper")
        assert (await club.match()).to_act == ((seat + 1) % 10,) and "throw paper" not in board.content
        await rival.tap(board, "Rock")
        assert f"{challenger.name}'s paper beats {rival.name}'s rock" in club.board().content
    assert (await club.match()).state.scores == (6,) * 10


async def test_an_absent_player_cannot_stall_sham_bo_even_across_a_restart(club):
    await club.start("pyramid-sham-bo", 10, options="timer=5-minutes")
    await challenge(club, club.ann, club.bob)
    await club.ann.tap(club.board(), "Rock")
    await club.wait(2 * MINUTE)
    await club.restart(down_for=60 * MINUTE)
    await club.wait(2 * MINUTE)
    assert (await club.match()).to_act == (1,) and (await club.match()).state.last is None
    await club.wait(2 * MINUTE)
    assert "bob runs out of time" in club.board().content
    assert (await club.match()).state.last.throws[0] == "rock"
    while (await club.match()).state.active == 0:
        await club.wait(6 * MINUTE)
    await club.restart()
    await club.wait(6 * MINUTE)
    assert "bob challenges" in club.board().content


async def test_a_tap_on_a_tower_that_has_changed_is_refused_with_the_fresh_board(club):
    panel = await two_towers_and_a_menu_of_them(club)
    await club.bob.move("cap b2 1")
    before, picture = await towers(club), panel.attachments
    await club.cat.tap(panel, onto(panel, 1))
    assert await towers(club) == before
    assert "bob caps tower 1" in panel.content and panel.attachments != picture
    await pick(club.cat, panel, ("cap", "y1", "1"))
    assert (await towers(club))["1"] == ("b3", "r3", "b2", "y1")


async def test_a_tap_on_a_tower_that_has_not_changed_is_played(club):
    panel = await two_towers_and_a_menu_of_them(club)
    await club.bob.move("cap b2 1")
    await club.cat.tap(panel, onto(panel, 2))
    assert await towers(club) == {"1": ("b3", "r3", "b2"), "2": ("r3", "b3", "y1")}


async def test_six_taps_drawn_from_one_position_lose_no_action_and_share_one_board(club):
    board, people = await club.start("ice-towers", 6), club.people[:6]
    posted = len(club.public())
    caps = [(f"{own}2", f"{other}3") for own, other in zip("rbygpw", "bygpwr", strict=True)]
    panels = [await person.press(board, "panel:1") for person in people]
    taps = []
    for person, panel, (piece, target) in zip(people, panels, caps, strict=True):
        await person.tap(panel, "Cap")
        await person.tap(panel, f"With {name_of(piece)}")
        taps.append(person.tap(panel, f"Onto lone {name_of(target)}"))
    for tap in taps:
        await tap
    assert sorted((await towers(club)).values()) == sorted(cap[::-1] for cap in caps)
    assert len(club.public()) == posted and club.board() is board and "tower 6" in board.content


@pytest.mark.parametrize("config", [{"cooldown_seconds": 2 * MINUTE}])
async def test_each_seat_has_its_own_cool_down_and_a_restart_does_not_end_it(club):
    await club.start("ice-towers")
    await club.ann.move("cap r3 b3")
    await club.restart()
    assert "Go again in" in (await club.ann.move("cap r2 b3")).content
    await club.bob.move("cap b2 1")
    assert await towers(club) == {"1": ("b3", "r3", "b2")}
    await club.wait(3 * MINUTE)
    await club.ann.move("cap r2 b3")
    assert (await towers(club))["2"] == ("b3", "r2")


async def test_the_ice_towers_timer_scores_the_towers_as_they_stand(club):
    await club.start("ice-towers", options="timer=5")
    await club.wait(2 * MINUTE)
    await club.ann.move("cap r3 b3")
    await club.restart(down_for=60 * MINUTE)
    await club.wait(2 * MINUTE)
    assert (await club.match()).outcome is None
    await club.wait(2 * MINUTE)
    assert "ann wins! Time is up." in club.board().content
    assert (await club.match()).outcome.scores == (21, 15)


async def against_a_computer(club, game, **options):
    """Gives ann's seat."""
    await club.ann.slash("play", game=game, computer="easy", **options)
    return (await club.hosted()).table.seat_of(club.ann.id)


async def assert_the_computer_rests(club):
    """It is not up, it never thought without moving, and it thinks no more while it waits."""
    asked, hosted = len(club.thinker.asked), await club.hosted()
    assert not hosted.computers_up and 0 < asked <= hosted.match.position
    await club.wait(10 * MINUTE)
    assert len(club.thinker.asked) == asked


async def test_a_computer_plays_live_ice_towers_and_then_rests(club):
    seat = await against_a_computer(club, "ice-towers")
    assert await towers(club)
    await assert_the_computer_rests(club)
    for _ in range(20):
        if (match := await club.match()).outcome:
            break
        await club.ann.move(match.legal(seat)[0])
        await assert_the_computer_rests(club)
    assert "is over" in club.board().content


@pytest.mark.parametrize("config", [{"cooldown_seconds": 2 * MINUTE}])
async def test_a_computer_keeps_the_cool_down_too(club, monkeypatch):
    pauses = []

    async def noted(seconds):
        pauses.append(seconds)

    monkeypatch.setattr("bot.background.computers.asyncio", SimpleNamespace(sleep=noted))
    await against_a_computer(club, "ice-towers")
    assert len(pauses) == (await club.match()).position > 1 and min(pauses) > MINUTE


async def test_a_computer_answers_each_color_wheel_swap_in_turns(club):
    seat = await against_a_computer(club, "color-wheel")
    moves = (await club.match()).state.wheels[0].moves
    for _ in range(2):
        await club.ann.move((await club.match()).legal(seat)[0])
    assert (await club.match()).state.wheels[0].moves == moves + 4
    await assert_the_computer_rests(club)


async def test_a_computer_finishes_a_free_style_wheel(club):
    await against_a_computer(club, "color-wheel", options="style=free-style")
    assert "Solved in" in club.board().content
    await assert_the_computer_rests(club)


async def test_a_computer_solves_its_own_wheel_head_to_head_and_waits(club):
    seat = await against_a_computer(club, "color-wheel", options="style=head-to-head")
    match = await club.match()
    assert match.state.wheels[1 - seat].status == "solved" and match.to_act == (seat,)
    await assert_the_computer_rests(club)
    await club.ann.move(match.legal(seat)[0])
    assert (await club.match()).state.wheels[seat].moves == 1
