"""Games to store, with ids as large as Discord's will ever be."""

import asyncio

from msgspec.structs import replace

from bot.model.game import HostedGame
from bot.model.place import Place
from bot.model.seat import Person, Seat
from bot.model.setup import Setup
from bot.model.table import Posting, Table
from bot.services.games import begin

ANN, BOB = Person(2**63 - 1, "Ann 🎲", "ann"), Person(2**63 - 2, "bob", "bob")


def place_on(shard):
    """A channel of a server that is on this shard, of 2 or of 4."""
    server_id = 2**62 + (shard << 22) + 12345
    return Place(server_id + 1, server_id)


def table_at(place, **setup):
    return Table(0, place, Setup("martian-chess", seed=1, order="joined", **setup), (Seat(ANN), Seat(BOB)))


async def add_game(store, place, due_at=None):
    table, match = begin(replace(table_at(place), status="playing", revision=1, posting=Posting(revision=1)))

    async def job(session):
        game = HostedGame(replace(table, id=await session.games.new_id()), match)
        await session.games.save(None, game, due_at)
        return game

    return await store.write(job)


async def count_up(session):
    number = (await session.facts.get("count", int) or 0) + 1
    await session.facts.save("count", number)
    return number


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
