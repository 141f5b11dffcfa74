"""The demo's server without a browser: its guards, its refusals and its memory."""

import asyncio
import io
import socket

import aiohttp
import discord
import pytest

from bot.demo import retention
from bot.demo.run import running
from bot.demo.visitor import Visitor
from bot.errors import CommandError
from tests.demo.sampler import post, sampler


@pytest.fixture
async def demo():
    async with sampler() as (guild, url), aiohttp.ClientSession(url) as session:
        yield guild, session


def as_ann(guild, **action):
    return {"place": {"person": "Ann", "channel": str(guild.channels[0].id)}, **action}


@pytest.mark.parametrize(
    "headers", [{"Origin": "https://other.example"}, {"Origin": "null"}, {"Host": "other.example"}]
)
async def test_another_sites_page_can_neither_act_nor_watch(demo, headers):
    guild, session = demo
    chat = as_ann(guild, type="send", text="hello")
    assert (await session.post("/actions", json=chat, headers=headers)).status == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await session.ws_connect("/views", headers=headers)
    assert not guild.channels[0].history()
    assert (await session.post("/actions", json=chat)).status == 200


@pytest.mark.parametrize(
    ("action", "complaint"),
    [
        ({"type": "send", "text": "x" * 2001}, "at most 2000 characters"),
        ({"type": "send"}, "missing required field `text`"),
        ({"type": "control", "message": "1", "custom_id": "gone"}, "has just changed"),
        ({"type": "modal", "texts": {}, "files": {}}, "no longer open"),
        ({"type": "send", "text": "hi", "place": {"person": "Eve", "channel": "1"}}, "not on this server"),
    ],
)
async def test_a_bad_action_is_explained(demo, action, complaint):
    guild, session = demo
    response = await session.post("/actions", json=as_ann(guild, **action))
    assert response.status == 400
    assert complaint in (await response.json())["error"]


async def test_old_messages_go_with_their_files_and_interactions(demo, monkeypatch):
    guild, _ = demo
    limits = {"PUBLIC_MESSAGES_PER_CHANNEL": 3, "PRIVATE_MESSAGES_PER_CHANNEL": 2, "MESSAGES": 6}
    for name, most in {**limits, "INTERACTIONS": 2}.items():
        monkeypatch.setattr(retention, name, most)
    games, lounge = guild.channels
    ann = Visitor(guild, guild.people["Ann"], games)
    guild.permanent.add((await post(guild, "welcome")).id)
    for text in ("older", "old"):
        await post(guild, text, channel=1)
    for number in range(1, 6):
        await post(guild, f"board {number}", file=discord.File(io.BytesIO(b"x"), "board.txt"))
        await ann.send(f"/order fig count:{number}")
    guild.forget_old()
    assert [each.content for each in games.history()] == ["welcome", "board 3", "board 4", "board 5"]
    private = [each.content[0] for each in games.history(viewer=ann.person.member) if each.flags.ephemeral]
    assert private == ["4", "5"]
    assert [each.content for each in lounge.history()] == ["old"]
    backend = guild.env.backend
    assert (len(backend.cdn._blobs), len(backend.interactions), len(guild.commands_used)) == (3, 2, 2)


async def test_a_tap_returns_before_the_work_that_it_starts_whose_timers_run_by_themselves(demo):
    guild, _ = demo
    may_finish, finished = asyncio.Event(), asyncio.Event()

    @guild.env.bot.event
    async def on_interaction(interaction):
        await interaction.response.defer()
        await may_finish.wait()
        asyncio.get_running_loop().call_later(0.01, finished.set)

    view = discord.ui.View().add_item(discord.ui.Button(label="Think", custom_id="think"))
    view.stop()
    message = await post(guild, view=view)
    await Visitor(guild, guild.people["Ann"], guild.channels[0]).use_control(message.id, "think", [])
    may_finish.set()
    await asyncio.wait_for(finished.wait(), 60)


async def test_a_taken_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(CommandError, match="another --port"):
        async with running(port=taken.getsockname()[1]):
            pass
