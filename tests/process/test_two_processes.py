"""Two real processes with a shard each, on one PostgreSQL."""

import signal

import pytest
import pytest_asyncio

from benchmarks import faults
from tests.postgres import PASSWORD
from tests.standin.club import opened, told_played
from tests.standin.server import command, until
from tests.standin.world import BOT

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(loop_scope="module")
async def club(tmp_path, postgres_url):
    async with opened(tmp_path, shards=2, forked=True, processes=2, database=postgres_url) as club:
        for bot in club.bots:
            await bot.start()
        yield club
        for bot in club.bots:
            assert "Traceback" not in bot.log and PASSWORD not in bot.log


async def far_game(club):
    """On the second process's shard."""
    gateway = club.discord.gateway
    return await club.game("martian-chess", guild_id=next(filter(gateway.shard_of, gateway.guild_ids)))


async def move_by_direct_message(game):
    seat, discord = game.match.to_act[0], game.club.discord
    user, step = game.user(seat), game.match.legal(seat)[0]
    exchange = discord.send(command(user, discord.chat(user, BOT), "move", move=step, game=str(game.id)))
    reply = await exchange.reply()
    assert told_played(exchange), reply.content


async def test_a_direct_message_moves_in_the_other_process_s_game_even_while_that_is_down(club):
    (first, second), game = club.bots, await far_game(club)
    await move_by_direct_message(game)
    await game.shown()
    await game.move()
    await second.stop()
    await move_by_direct_message(game)
    await first.stop(signal.SIGTERM)
    earlier = first.log.count("Ready as")
    await first.start()
    await until(lambda: first.log.count("Ready as") > earlier)
    await second.start()
    await game.shown()
    assert game.match.position == 3
    assert club.records.column("SELECT left_at FROM guilds") == [None]
    assert ["Synced" in bot.log for bot in club.bots] == [True, False]


async def test_a_shard_that_is_served_is_refused_and_the_doctor_lists_it(club):
    logins = club.discord.gateway.seen["identify"]
    status, output = await club.bots[1].command()
    assert status == 1 and "with shard 1 of 2. Stop it first." in output
    assert club.discord.gateway.seen["identify"] == logins
    assert "running now: shard 0 of 2 and shard 1 of 2." in (await club.bot.command("doctor"))[1]


async def test_a_killed_database_refuses_a_move_and_then_takes_it(club, postgres):
    game = await far_game(club)
    await game.shown()
    typed = game.typed()
    postgres.kill()
    try:
        assert "nothing has changed" in (await club.discord.send(typed).reply()).content
    finally:
        postgres.start()
    await game.move()
    await game.shown()
    assert game.match.position == 1


async def test_a_process_stops_when_the_database_has_lost_its_claim(club, postgres):
    club.records.change("DELETE FROM parlor_claims WHERE first_shard = 1")
    postgres.kill()
    postgres.start()
    assert await club.bots[1].exited() == 75
    assert "Start Parlor again." in club.bots[1].log and club.bots[0].running


async def test_a_short_fault_run_is_clean(tmp_path, postgres):
    slugs = ["petal-battle", "ice-dice", "ice-towers"]
    report = await faults.run(tmp_path, kills=3, parties=8, seed=1, slugs=slugs, computers=0, server=postgres)
    assert report.findings == []
    assert [
        report.struck[f"kill -9 of {each}"] for each in ("shard 0 of 2", "shard 1 of 2", "the database")
    ] == [1] * 3
    assert report.checked["steps"] >= 8 and report.checked["replies that said Played"] >= 4
