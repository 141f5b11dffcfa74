"""The process from an operator's side."""

import signal

import pytest
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.ui.commands import COMMANDS
from tests.standin import launcher
from tests.standin.faults import SILENCE
from tests.standin.rest import TOKEN
from tests.standin.server import until
from tests.standin.world import INVITED_WITH


async def test_commands_sync_once_and_each_start_prints_the_invite_link(club):
    await club.bot.stop()
    await club.bot.start()
    assert club.discord.rest.requests["sync"] == 1
    assert club.discord.commands == [command.name for command in COMMANDS]
    links = [line for line in club.bot.output if "oauth2/authorize?client_id=1&" in line]
    assert len(links) == 2 and all(f"permissions={INVITED_WITH}" in link for link in links)
    assert TOKEN not in club.bot.log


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


@pytest.mark.parametrize("rest, gateway", [(1, 2), (2, 1)])
def test_the_launcher_refuses_unless_both_addresses_are_the_stand_in(monkeypatch, rest, gateway):
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{rest}/api/v10")
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://127.0.0.1:{gateway}/"))
    with pytest.raises(SystemExit, match="not the stand-in"):
        launcher.check_addresses(1)


def test_the_launcher_refuses_without_a_port():
    with pytest.raises(SystemExit, match="Refusing to start"):
        launcher.main([])


async def test_a_full_disk_at_the_start_is_not_taken_for_a_second_process(idle):
    await idle.bot.launch()
    idle.bot.fill_disk(0)
    assert await idle.bot.exited() != 0
    (line,) = idle.bot.output
    assert "cannot be used: disk I/O error" in line
