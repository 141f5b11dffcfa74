"""A game is shown only to those who can see its channel."""

import asyncio

import pytest

from tests.standin.outsider import attempts
from tests.standin.server import until
from tests.standin.visitor import Visitor, first_suggested_move
from tests.standin.world import BOT

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def shown_to_an_outsider(discord, channel, number):
    """The answers that name one of the game's players or, unless it is a puzzle's, have a picture."""
    tries = [*attempts(discord, discord.user("Eve"), channel, number)]
    assert len(tries) > 40
    for exchange in tries:
        exchange.user = discord.user("Eve")  # One person's commands would run into the limit.
        discord.send(exchange)
        await until(lambda each=exchange: each.shown or each.answered.is_set())
    await asyncio.sleep(0.2)
    return [
        (each.data["name"], each.options)
        for each in tries
        if "Zelda" in each.words
        or (each.data["name"] != "puzzle" and any(look.picture for look in each.shown))
    ]


async def private_game(discord, channel, zelda, yuri):
    players = [Visitor(discord, user, channel) for user in (zelda, yuri)]
    number = await players[0].start("martian-chess", players[1])
    await first_suggested_move(players, number)
    return number


async def test_a_private_threads_game_is_hidden_also_once_the_thread_is_archived(ann):
    discord, zelda, yuri = ann.discord, ann.discord.user("Zelda"), ann.discord.user("Yuri")
    thread = discord.thread(ann.channel, zelda, yuri, ann.user, BOT, private=True)
    number = await private_game(discord, thread, zelda, yuri)
    assert "Zelda" in (await ann.at(thread).run("history")).words
    assert await shown_to_an_outsider(discord, ann.channel, number) == []
    discord.change(thread, archived=True)
    assert await shown_to_an_outsider(discord, ann.channel, number) == []


async def test_a_private_channels_game_is_hidden_also_once_the_channel_is_deleted(ann):
    discord, zelda, yuri = ann.discord, ann.discord.user("Zelda"), ann.discord.user("Yuri")
    role = discord.role(ann.channel.guild_id, zelda, yuri, ann.user)
    channel = discord.channel(ann.channel.guild_id, only_role=role)
    number = await private_game(discord, channel, zelda, yuri)
    assert "Zelda" in (await ann.run("history", game=str(number))).words
    assert await shown_to_an_outsider(discord, ann.channel, number) == []
    discord.change(channel, deleted=True)
    assert await shown_to_an_outsider(discord, ann.channel, number) == []
