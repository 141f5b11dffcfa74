"""Starts many games in one channel at once, on the real process, and plays each to its end.

    python -m benchmarks.busy_channel [--games 10] [--game give-or-take] [--seed 1]

A first board is late if it comes after the rate limit window in which the channel had room for it.
"""

import argparse
import asyncio
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from random import Random

from tests.standin.club import Game, opened
from tests.standin.limits import MESSAGES
from tests.standin.server import command, until
from tests.standin.visitor import game_number, is_board


@dataclass
class Result:
    number: int
    in_thread: bool
    seconds: float
    """From `/play` to the first board."""
    allowed: float
    """When the channel's rate limit first had room for it, given the requests that went before."""
    steps: int = 0

    @property
    def late(self):
        return self.seconds >= self.allowed + MESSAGES.seconds


async def run(club, games, slug, chance, **options):
    discord = club.discord
    channel = discord.channel(discord.guild())
    users = [discord.user(f"Player {number}") for number in range(games)]
    asked = [discord.send(command(user, channel, "play", game=slug, **options)) for user in users]
    numbers = [game_number((await each.reply()).content) for each in asked]
    await until(lambda: all(_first_board(discord, each) for each in numbers), 30 + 2 * games)
    results = [_result(discord, channel, number, asked[0].sent_at) for number in numbers]
    playing = [Game(club, number, [user]) for number, user in zip(numbers, users, strict=True)]
    await asyncio.gather(*(game.play_out(chance) for game in playing))
    for result, game in zip(results, playing, strict=True):
        result.steps = game.match.position
    return results


def _first_board(discord, number):
    return next((each for each in discord.public[number] if is_board(each.looks[0])), None)


def _result(discord, channel, number, began):
    """A thread hangs from a heading, so a board in one waits only for the heading's turn."""
    board = _first_board(discord, number)
    in_thread = board.channel is not channel
    own = (discord.public[number][0] if in_thread else board).looks[0]
    looks = (look for each in discord.messages_in(channel) if each.channel is channel for look in each.looks)
    windows = sum(look.at < own.at for look in looks) // MESSAGES.requests
    return Result(number, in_thread, board.looks[0].at - began, windows * MESSAGES.seconds)


async def _on_a_new_bot(folder, given):
    config = {"commands_per_minute": 1000, "taps_per_minute": 1000, "thinking_seconds": 0.2}
    async with opened(folder, **config) as club:
        await club.bot.start()
        return await run(club, given.games, given.game, Random(given.seed), computer="easy")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--game", default="give-or-take")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        results = asyncio.run(_on_a_new_bot(Path(folder), given))
    print("| Game | Where | The limit allows | First board | Steps to its end |")
    print("| ---: | --- | ---: | ---: | ---: |")
    for each in results:
        where = "thread" if each.in_thread else "channel"
        print(f"| {each.number} | {where} | {each.allowed:.0f} s | {each.seconds:.1f} s | {each.steps} |")
    late = sum(each.late for each in results)
    print(f"\n{len(results)} games were played to their ends, and {late} had a late first board.")
    return bool(late)


if __name__ == "__main__":
    sys.exit(main())
