"""Taps that land together."""

import asyncio
import random
import zlib

import pytest

from tests.standin.club import told_played
from tests.standin.records import alt_text, pictures
from tests.standin.server import tap, taps, until

pytestmark = pytest.mark.asyncio(loop_scope="module")

NO_DRAFT = zlib.crc32(b"()")


async def test_a_double_tap_plays_once(club):
    game = await club.game("ice-dice")
    first, second = (club.discord.send(taps(game.user(0), game.board, "step")[0]) for _ in range(2))
    await until(lambda: any("earlier position" in look.content for look in first.replies + second.replies))
    assert [entry.step for entry in club.records.log(game.table)].count(("roll",)) == 1


async def test_a_repeated_interaction_id_plays_once(club):
    game = await club.game("black-ice")
    exchange = game.typed()
    for _ in range(2):
        club.discord.send(exchange)
    await exchange.reply()
    await game.shown()
    assert game.match.position == 1 and len(exchange.replies) == 1 and told_played(exchange)


async def test_two_seats_who_answer_in_the_same_instant_both_count(club):
    game = await club.game("petal-battle")
    for _ in range(20):
        if len(game.match.to_act) == 2:
            break
        await game.move()
    start = game.match.position
    confirms = [await game.drafted(seat) for seat in (0, 1)]
    await asyncio.gather(*(club.discord.send(each).reply() for each in confirms))
    assert all(map(told_played, confirms))
    assert {entry.seat for entry in club.records.log(game.table)[start + 1 :]} == {0, 1}
    await game.shown()


def in_the_way(step, seat, history):
    """Whether someone else's action, in this stretch of a match, touched or ruled out a step."""
    touched = {place for match in history[1:] for event in match.log[-1].events for place in event.places}
    return not touched.isdisjoint(step) or any(step not in match.steps(seat) for match in history)


async def test_six_players_tapping_at_once_in_live_ice_towers(club):
    game, send, chance = await club.game("ice-towers", people=6), club.discord.send, random.Random(1)
    panels = [send(taps(game.user(seat), game.board, "panel")[0]) for seat in range(6)]
    await asyncio.gather(*(panel.reply() for panel in panels))
    played = 0
    for _ in range(4):
        match = game.match
        steps = {seat: chance.choice(match.steps(seat)[:-1]) for seat in match.to_act}
        ids = {seat: f"pick:{game.id}:{match.position}:{NO_DRAFT}:{' '.join(steps[seat])}" for seat in steps}
        sent = {seat: send(tap(game.user(seat), panels[seat].private, ids[seat])) for seat in steps}
        await asyncio.gather(*(exchange.reply() for exchange in sent.values()))
        history = club.records.history(game.id)[match.position :]
        logged = {each.log[-1].seat: each.log[-1].step for each in history[1:]}
        assert logged == {seat: steps[seat] for seat in steps if told_played(sent[seat])}
        assert all(in_the_way(steps[seat], seat, history) for seat in steps.keys() - logged.keys())
        assert len(logged) == len(history) - 1
        played += len(logged)
    assert played >= 12

    await game.shown()
    history, table = club.records.history(game.id), game.table
    positions = {alt_text(match, table): match.position for match in history}
    looks = [look for message in game.messages[1:] for look in message.looks]
    shown = [positions[look.alt] for look in looks]
    assert shown == sorted(shown) and shown[-1] == played > len(shown)
    assert all(look.picture in pictures(history[positions[look.alt]], table) for look in looks)
    assert not club.discord.limits.broken
