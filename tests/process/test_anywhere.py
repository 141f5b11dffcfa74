"""Whole games outside the servers that the bot has joined, with a restart and expired tokens on the way."""

import asyncio
from random import Random

import pytest

from tests.standin.club import Game
from tests.standin.server import until
from tests.standin.visitor import SECONDS, Visitor
from tests.standin.world import BOT

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def two_people(club, channel, ann, bob, slug):
    host = Visitor(club.discord, ann, channel)
    number = await host.start(slug, Visitor(club.discord, bob, channel))
    await host.board(number)
    return Game(club, number, [ann, bob])


async def test_games_are_played_to_their_ends_wherever_a_user_install_reaches(club):
    discord, chance = club.discord, Random(1)
    ann, bob, cleo = map(discord.user, ("Ann", "Bob", "Cleo"))
    games = [
        await two_people(club, discord.chat(ann, bob, cleo), ann, bob, "black-ice"),
        await two_people(club, discord.chat(ann, bob), ann, bob, "give-or-take"),
        await two_people(club, discord.channel(discord.guild(scopes=())), ann, bob, "give-or-take"),
    ]
    requests = discord.rest.requests.copy()
    for game in games:
        await game.move()
    discord.expire_tokens()
    for game in games:
        await game.move()
        await game.shown()
    await club.bot.stop()
    await club.bot.start()
    await asyncio.gather(*(game.play_out(chance) for game in games))
    assert all("is over" in game.board.look.content for game in games)
    assert not {"post", "edit", "thread"} & set(discord.rest.requests - requests)


async def test_a_game_in_direct_messages_goes_on_after_a_restart(club):
    ann = club.discord.user("Ann")
    visitor = Visitor(club.discord, ann, club.discord.chat(ann, BOT))
    game = Game(club, await visitor.play("verticality", players=1), [ann])
    await visitor.board(game.id)
    await game.move()
    await club.bot.stop()
    club.discord.expire_tokens()
    await club.bot.start()
    await game.play_out(Random(1))
    assert game.board.channel is visitor.channel and "is over" in game.board.look.content


async def test_a_computer_answers_in_a_group_chat_through_the_movers_token(club):
    ann, bob, cleo = map(club.discord.user, ("Ann", "Bob", "Cleo"))
    visitor = Visitor(club.discord, ann, club.discord.chat(ann, bob, cleo))
    game = Game(club, await visitor.play("give-or-take", computer="easy"), [ann])
    await visitor.board(game.id)
    await game.play_out(Random(1))
    assert "is over" in game.board.look.content


async def test_without_use_external_apps_the_player_sees_the_board_or_is_told_why_not(club):
    discord = club.discord
    channel = discord.channel(discord.guild(scopes=(), external_apps=False))
    asked = await Visitor(discord, discord.user("Ann"), channel).run("play", game="verticality", players=1)
    await until(lambda: any(look.picture for look in asked.shown) or "External Apps" in asked.words, SECONDS)


async def test_a_group_chat_lists_its_lobbies_and_posts_its_leaderboard(club):
    discord = club.discord
    ann, bob = map(discord.user, ("Ann", "Bob"))
    chat = discord.chat(ann, bob)
    host, guest = Visitor(discord, ann, chat), Visitor(discord, bob, chat)
    number = await host.play("verticality", players=1)
    await host.board(number)
    await Game(club, number, [ann]).play_out(Random(1))
    await host.play("ice-dice")
    found = await guest.run("games", find=True)
    assert "Ice Dice" in found.words and len(found.private.look.controls) == 1
    await guest.press((await guest.run("leaderboard", game="verticality")).private, "Post for all")
    await until(
        lambda: any("Posted by" in each.look.content for each in discord.messages_in(host.channel)), SECONDS
    )
