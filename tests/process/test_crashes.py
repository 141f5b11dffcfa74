"""`kill -9`, and what the next process finds."""

import os
import signal

import pytest

from tests.standin.club import told_played
from tests.standin.faults import SILENCE, SILENCE_AFTER
from tests.standin.process import alive
from tests.standin.server import command, taps, until

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_old_buttons_carry_the_game_on(club):
    chess, dice = await club.game("martian-chess"), await club.game("ice-dice")
    confirm = await chess.drafted(0)
    roll = taps(dice.user(0), dice.board, "step")[0]
    await club.bot.stop()
    await club.bot.start()
    club.discord.send(roll)
    await club.discord.send(confirm).reply()
    assert told_played(confirm) and chess.match.position == 1
    await until(lambda: dice.match.position)
    await chess.shown()
    await dice.shown()


async def test_an_interaction_that_comes_again_after_a_restart_keeps_its_first_answer(club):
    game = await club.game("martian-chess")
    first = game.match.legal(0)[0]
    played, too_soon = game.typed(0, first), game.typed(1, game.match.play(first).legal(1)[0])
    for exchange in (too_soon, played):
        await club.discord.send(exchange).reply()
    await club.bot.stop()
    await club.bot.start()
    said = len(club.bot.log)
    for exchange in (played, too_soon):
        club.discord.send(exchange)
    await until(lambda: club.bot.log[said:].count("could not be acknowledged") == 2)
    await game.shown()
    await game.move(1, too_soon.options["move"])
    assert game.match.position == 2
    assert [(len(each.replies), told_played(each)) for each in (played, too_soon)] == [(1, True), (1, False)]


async def test_a_kill_in_mid_delivery_leaves_one_board_whether_or_not_it_had_arrived(club):
    games = [await club.game("martian-chess") for _ in range(2)]
    for game, fault in zip(games, (SILENCE, SILENCE_AFTER), strict=True):
        await game.shown()
        club.discord.faults.plan("post", fault)
        await game.move()
        await until(lambda: not club.discord.faults.pending("post"))
    await club.bot.stop()
    assert [len(game.messages) for game in games] == [2, 3]
    await club.bot.start()
    for game in games:
        await game.shown()
        assert (game.match.position, len(game.messages)) == (1, 3)
        assert game.board.pings == (game.user(1).id,)


async def test_an_unreadable_match_is_set_aside_and_the_rest_play_on(club):
    broken, sound = await club.game("martian-chess"), await club.game("martian-chess")
    user = broken.user(0)
    await club.bot.stop()
    club.records.change("UPDATE tables SET progress = '{\"version\": 1' WHERE id = ?", broken.id)
    club.records.change(
        "INSERT INTO owed VALUES (?, 99) ON CONFLICT (table_id) DO UPDATE SET revision = 99", broken.id
    )
    await club.bot.start()
    reply = await club.discord.send(taps(user, broken.board, "panel")[0]).reply()
    assert "cannot be read" in reply.content
    assert f"Game {broken.id} cannot be read and is set aside" in club.bot.log
    assert club.records.column("SELECT progress FROM tables WHERE set_aside IS NOT NULL") == ['{"version": 1']
    await sound.move()
    await sound.shown()


async def test_a_timer_fires_after_a_restart(club):
    game = await club.game("color-wheel", options="timer=5")
    await game.shown()
    await club.bot.stop()
    club.records.set_clock(lambda _: game.table.clock.timer_at - 1)
    assert game.match.position == 0
    await club.bot.start()
    await until(lambda: game.match.log[-1].kind == "time")
    await game.shown()


async def test_a_killed_worker_costs_a_retry_and_workers_die_with_their_parent(club):
    game = await club.game("martian-chess", people=1, computer="hard")
    own = game.table.seat_of(game.users[0].id)
    if own == 0:
        await game.move()
    (worker,) = await until(club.bot.workers)
    await until(lambda: os.sched_getscheduler(worker) == os.SCHED_IDLE)
    os.kill(worker, signal.SIGKILL)
    await until(lambda: game.match.to_act == (own,), 120)
    assert "failed to think" in club.bot.log and "BrokenProcessPool" in club.bot.log
    (second,) = await until(club.bot.workers)
    assert second != worker
    await club.bot.stop()
    await until(lambda: not alive(second))


@pytest.mark.sqlite_only
async def test_a_full_or_locked_database_refuses_the_move_and_then_takes_it(club):
    game = await club.game("martian-chess")
    await game.shown()
    club.bot.fill_disk(0)
    full = await club.discord.send(game.typed()).reply()
    club.bot.fill_disk(None)
    with club.records.locked():
        locked = await club.discord.send(game.typed()).reply()
        assert (
            "Martian Chess"
            in (await club.discord.send(command(game.user(0), game.board.channel, "games")).reply()).text
        )
    assert "nothing has changed" in full.content and "nothing has changed" in locked.content
    assert game.match.position == 0
    await game.move()
    await game.shown()


async def test_a_crash_does_not_lengthen_the_pause_in_a_live_game(idle):
    """The clock is saved once a minute, so a crash can set it back to long before the last action."""
    idle.bot.configure(cooldown_seconds=0.2)
    await idle.bot.start()
    game = await idle.game("ice-towers")
    await game.move(0)
    await idle.bot.stop()
    idle.records.set_clock(lambda time: time - 50)
    await idle.bot.start()
    await game.move(0)
    assert game.match.position == 2
