"""Time counts only while a player can see the board and move."""

import asyncio
import re
import signal

import pytest

from tests.standin.club import opened, told_played
from tests.standin.server import command, until
from tests.standin.visitor import Visitor

pytestmark = pytest.mark.asyncio(loop_scope="module")

OUTAGE_SECONDS = 4


def due(board):
    return int(re.search(r"<t:(\d+)", board.look.content)[1])


async def test_a_move_is_due_later_by_the_time_in_which_the_gateway_never_connected(club, ann):
    number = await ann.start("martian-chess", ann.friend("Bob"), pace="live")
    board, gateway = await ann.board(number), club.discord.gateway
    before, look = due(board), board.look
    await club.bot.stop(signal.SIGTERM)
    gateway.refusing = True
    await club.bot.launch()
    await until(lambda: gateway.seen["refused"], 60)
    refused_at = asyncio.get_running_loop().time()
    gateway.refusing = False
    await until(lambda: gateway.connected)
    outage = asyncio.get_running_loop().time() - refused_at
    await ann.at(board.channel).run("board")
    assert outage > OUTAGE_SECONDS
    assert due(await ann.board(number, after=look)) >= before + int(outage) - 1  # Times are whole seconds.
    assert "Traceback" not in club.bot.log


async def test_an_outage_at_the_start_is_left_to_the_service_manager(idle):
    idle.discord.outage = True
    await idle.bot.launch()
    assert await idle.bot.exited() == 75
    assert "HTTP 503" in idle.bot.log and "Traceback" not in idle.bot.log


async def test_a_shard_that_is_down_stops_only_its_own_servers_clocks(tmp_path, new_database):
    async with opened(tmp_path, shards=2, forked=True, cooldown_seconds=0.5, **new_database()) as club:
        await club.bot.start()
        discord, gateway = club.discord, club.discord.gateway
        working, cut_off = gateway.guild_ids
        ann = Visitor(discord, discord.user("Ann"), discord.channel(cut_off))
        number = await ann.start("martian-chess", ann.friend("Bob"), pace="live")
        board = await ann.board(number)
        before, look = due(board), board.look
        towers = await club.game("ice-towers", guild_id=working)

        gateway.take_down(gateway.shard_of(cut_off))
        await towers.move(0)
        await asyncio.sleep(2)
        again = discord.send(towers.typed(0))
        await again.reply()
        assert told_played(again)

        gateway.down.clear()
        await until(lambda: gateway.connected)
        discord.send(command(ann.user, board.channel, "board"))
        assert due(await ann.board(number, after=look)) > before
        assert "Traceback" not in club.bot.log


@pytest.mark.parametrize("change", ["deleted", "locked"])
async def test_a_thread_that_is_closed_stops_its_clocks_before_anyone_moves(club, ann, change):
    number = await ann.start("martian-chess", ann.friend("Bob"), pace="live")
    club.discord.change((await ann.board(number)).channel, **{change: True})
    await until(lambda: club.records.board(number).obstacle == change)
    (due_at,) = club.records.column("SELECT due_at FROM tables WHERE id = ?", number)
    assert due_at > club.records.hosted(number).table.clock.touched_at + 86400
