"""The process from an operator's side."""

import signal

import pytest

from bot.ui.commands import COMMANDS
from tests.standin.application import TOKEN
from tests.standin.faults import SILENCE
from tests.standin.server import until
from tests.standin.world import INVITED_WITH

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_commands_sync_once_and_each_start_prints_the_invite_link(idle):
    idle.bot.forked = False
    for _ in range(2):
        await idle.bot.stop()
        await idle.bot.start()
    assert idle.discord.rest.requests["sync"] == 1
    assert [*idle.discord.application.commands] == [command.name for command in COMMANDS]
    links = [line for line in idle.bot.output if "oauth2/authorize?client_id=1&" in line]
    assert len(links) == 2 and all(f"permissions={INVITED_WITH}" in link for link in links)
    assert TOKEN not in idle.bot.log


async def test_sigterm_exits_cleanly_even_in_mid_delivery(club):
    game = await club.game("martian-chess")
    club.discord.faults.plan("post", SILENCE)
    await game.move()
    await until(lambda: not club.discord.faults.pending("post"))
    assert await club.bot.stop(signal.SIGTERM) == 0
    assert not any(word in club.bot.log for word in ("Traceback", "ERROR", "Unclosed"))
    assert club.discord.gateway.seen["closed 1000"] == 1
    assert club.records.column("SELECT table_id FROM owed") == [game.id]


async def test_a_refused_token_gives_one_plain_line(idle):
    await idle.bot.launch(token="not.the.token")
    assert await idle.bot.exited() != 0
    (line,) = (line for line in idle.bot.output if " INFO " not in line)
    assert "refused the token" in line and "not.the.token" not in idle.bot.log


@pytest.mark.sqlite_only
async def test_a_full_disk_at_the_start_is_not_taken_for_a_second_process(idle):
    idle.bot.forked = False  # So that the disk is full before it gets that far.
    await idle.bot.launch()
    idle.bot.fill_disk(0)
    assert await idle.bot.exited() != 0
    (line,) = idle.bot.output
    assert "cannot be used: disk I/O error" in line
