"""`parlor doctor --online`, against the stand-in."""

import re

import pytest

from tests.standin import limits
from tests.standin.faults import Fault
from tests.standin.world import ATTACH, CONNECT, MAKE_THREADS, SEND, VIEW, Kind

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def examine(club, channel, **options):
    """The exit status, and each check's grade and text."""
    status, report = await club.bot.command(
        "doctor", "--online", str(getattr(channel, "id", channel)), **options
    )
    assert "Traceback" not in report
    return status, {
        name: (grade, text) for grade, name, text in re.findall(r"(?m)^(\w+) +([\w ]+): (.*)", report)
    }


async def test_a_sound_application_passes_beside_the_running_bot_and_leaves_no_board(club, ann):
    status, checks = await examine(club, f"https://discord.com/channels/1/{ann.channel.id}")
    online = ("Login", "Endpoint", "Install", "User Install", "Commands", "Channel", "Permissions")
    tried = ("Posting", "Editing", "Threads", "Removing")
    assert status == 0 and all(checks[name][0] == "ok" for name in (*online, *tried))
    (board,) = [each for each in club.discord.messages.values() if each.channel is ann.channel]
    assert board.deleted and len({look.picture for look in board.looks}) == 2
    assert club.discord.channels[board.id].archived and club.bot.running


async def test_a_wrong_token_is_named(club, ann):
    status, checks = await examine(club, ann.channel, token="some.other.token")
    assert status == 1 and "Reset it on the Bot page" in checks["Login"][1] and "Channel" not in checks


async def test_each_wrong_setting_in_the_portal_is_named(idle):
    application = idle.discord.application
    application.endpoint_url, application.user_install = "https://example.invalid/", False
    application.scopes = ("applications.commands",)
    status, checks = await examine(idle, idle.discord.channel(idle.discord.guild(scopes=application.scopes)))
    assert status == 1 and "Interactions Endpoint URL" in checks["Endpoint"][1]
    assert "bot scope" in checks["Install"][1] and "tick User Install" in checks["User Install"][1]
    assert "Start or restart the bot" in checks["Commands"][1] and "invite it" in checks["Channel"][1]


@pytest.mark.parametrize(
    ("channel", "check", "grade", "said"),
    [
        ({"denied": VIEW}, "Channel", "mend", "cannot see"),
        ({"denied": SEND}, "Permissions", "mend", "Send Messages"),
        ({"denied": ATTACH}, "Permissions", "note", "boards come in words"),
        ({"denied": MAKE_THREADS}, "Permissions", "note", "games stay in the channel"),
        ({"kind": Kind.VOICE, "denied": CONNECT}, "Channel", "mend", "Connect"),
        ({"kind": Kind.FORUM}, "Channel", "mend", "a forum's post"),
    ],
)
async def test_what_a_channel_lacks_is_named(club, ann, channel, check, grade, said):
    status, checks = await examine(club, club.discord.channel(ann.channel.guild_id, **channel))
    assert status == (grade == "mend") and checks[check][0] == grade and said in checks[check][1]


async def test_a_server_that_may_not_upload_files_is_named(club, ann):
    ann.channel.guild.uploads = False
    assert "upload files" in (await examine(club, ann.channel))[1]["Posting"][1]


async def test_a_failed_edit_and_a_used_up_thread_limit_still_leave_no_board(club, ann):
    club.discord.limits.use_up(limits.THREADS, ann.channel.id)
    club.discord.faults.plan("edit", Fault(503))
    status, checks = await examine(club, ann.channel)
    assert status == 1 and "HTTP 503" in checks["Editing"][1]
    assert (checks["Threads"][0], checks["Removing"][0]) == ("note", "ok")
