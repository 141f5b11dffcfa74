"""What Discord remembers, or has lost, when the bot starts."""

import signal

import pytest

from tests.standin.faults import Fault
from tests.standin.server import until
from tests.standin.visitor import SECONDS, Visitor

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_commands_arrive_after_a_503_at_the_first_sync(idle):
    idle.discord.faults.plan("sync", Fault(503))
    await idle.bot.launch()
    await until(lambda: idle.discord.gateway.connected, 60)
    await until(lambda: "play" in idle.discord.application.commands, SECONDS)


async def test_commands_that_were_overwritten_from_elsewhere_come_back(club):
    application = club.discord.application
    own = set(application.commands)
    await club.bot.stop(signal.SIGTERM)
    application.overwrite([{"name": "ping", "description": "Another program's", "type": 1}])
    await club.bot.start()
    await until(lambda: set(application.commands) == own, SECONDS)


async def test_an_application_without_user_install_gets_its_commands(idle):
    idle.discord.application.user_install = False
    await idle.bot.start()
    assert "play" in idle.discord.application.commands


@pytest.mark.sqlite_only
@pytest.mark.parametrize("database", ["new", "restored"])
async def test_a_nonce_from_before_this_database_does_not_swallow_a_post(idle, tmp_path, database):
    discord, bot = idle.discord, idle.bot
    ann = Visitor(discord, discord.user("Ann"), discord.channel(discord.guild()))
    await bot.start()
    await bot.command("backup", str(tmp_path / "backup.db"))
    await ann.play("martian-chess")
    await until(lambda: discord.messages_in(ann.channel), SECONDS)
    await bot.stop()
    for file in tmp_path.glob("parlor.db*"):
        file.unlink()
    if database == "restored":
        (tmp_path / "backup.db").rename(bot.database)
    await bot.start()
    await ann.play("ice-dice")
    await until(lambda: "Ice Dice" in discord.messages_in(ann.channel)[-1].look.content, SECONDS)
