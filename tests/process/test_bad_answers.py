"""Discord answers wrongly, late or never. The move stands once, and its board arrives once."""

import asyncio

import pytest

from tests.standin.club import opened
from tests.standin.faults import SILENCE, SILENCE_AFTER, Fault
from tests.standin.server import command, until
from tests.standin.world import SEND_IN_THREADS

pytestmark = pytest.mark.asyncio(loop_scope="module")

BAD_ANSWERS = [
    Fault(429),
    Fault("global"),
    Fault(502),
    Fault(503),
    Fault(500, after=True),
    Fault("hang up", after=True),
    Fault(seconds=1, after=True),
    SILENCE,
    SILENCE_AFTER,
]


async def played_once(game):
    await game.shown()
    assert (game.match.position, len(game.messages)) == (1, 3)


async def test_a_board_arrives_once_whatever_the_answer(idle):
    await idle.bot.start(patience=3)
    games = await asyncio.gather(*(idle.game("martian-chess") for _ in BAD_ANSWERS))
    await asyncio.gather(*(game.shown() for game in games))
    idle.discord.faults.plan("post", *BAD_ANSWERS)
    await asyncio.gather(*(game.move() for game in games))
    await asyncio.gather(*map(played_once, games))
    assert not idle.discord.faults.pending("post")


async def test_giving_up_on_a_request_during_a_global_limit_does_not_stop_all_others(idle):
    await idle.bot.start(patience=1)
    game = await idle.game("martian-chess")
    await game.shown()
    idle.discord.faults.plan("post", Fault("global"))
    await game.move()
    await played_once(game)


async def test_a_move_stands_when_its_acknowledgement_comes_too_late(club):
    game = await club.game("martian-chess")
    club.discord.faults.plan("callback", Fault(seconds=3.1))
    exchange = club.discord.send(game.typed())
    await until(lambda: game.match.position)
    await played_once(game)
    assert exchange.acknowledged_at is None


async def test_a_private_reply_survives_a_broken_connection(club):
    game = await club.game("martian-chess")
    club.discord.faults.plan("callback", Fault("hang up", after=True))
    club.discord.faults.plan("reply", Fault("hang up"))
    await game.move()
    await played_once(game)


async def test_a_game_that_cannot_be_posted_waits_for_board_and_asks_only_once(club):
    game = await club.game("martian-chess")
    await game.shown()
    club.discord.change(game.board.channel.parent, denied=SEND_IN_THREADS)
    posts = club.discord.rest.requests["post"]
    await game.move()
    await until(lambda: club.records.board(game.id).obstacle)
    await game.move()
    assert club.discord.rest.requests["post"] == posts + 1
    elsewhere = club.discord.channel(game.table.place.server_id)
    club.discord.send(command(game.user(0), elsewhere, "board"))
    await until(lambda: game.board.channel is elsewhere)
    await game.shown()


async def test_a_move_made_while_the_gateway_is_down_is_played_on_resuming(club):
    game = await club.game("martian-chess")
    club.discord.gateway.seen.clear()
    for how in ("cut", "reconnect"):
        club.discord.gateway.drop(how)
        await game.move()
        await game.shown()
    assert game.match.position == 2
    assert (club.discord.gateway.seen["identify"], club.discord.gateway.seen["resume"]) == (0, 2)


async def test_two_shards_share_one_database(tmp_path, new_database):
    async with opened(tmp_path, shards=2, forked=True, **new_database()) as club:
        await club.bot.start()
        gateway = club.discord.gateway
        assert {gateway.shard_of(each) for each in gateway.guild_ids} == {0, 1}
        for guild_id in gateway.guild_ids:
            game = await club.game("martian-chess", guild_id=guild_id)
            await game.move()
            await played_once(game)


@pytest.mark.sqlite_only
async def test_a_board_that_could_not_be_noted_as_sent_is_brought_up_to_date(club):
    game = await club.game("black-ice")
    await game.shown()
    club.discord.faults.plan("post", Fault(seconds=1, after=True))
    club.discord.send(command(game.user(0), game.board.channel, "board"))
    await until(lambda: not club.discord.faults.pending("post"))
    await game.move(text="roll")
    club.bot.fill_disk(0)
    await until(lambda: f"Delivery for game {game.id} failed" in club.bot.log)
    club.bot.fill_disk(None)
    await game.shown(10)
