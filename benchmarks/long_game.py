"""Whether a move costs more late in a game: typed moves through the manager, the database commit included.

Both players repeat a pair of moves, so turns 20 and 200 have the same position and differ only in history.
"""

import asyncio
import itertools
import statistics
import tempfile
import time
from pathlib import Path

from bot.config import Config
from bot.manager import turns
from bot.manager.actor import Actor
from bot.manager.clock import Clock
from bot.manager.tables import Tables
from bot.model import Person, Seat, Table
from bot.storage.database import Database
from rules import new

GAMES, WINDOW = 30, 8
SCRIPTS = {
    "martian-chess": ([], ["d3-d4", "a6-a5", "d4-d3", "a5-a6"]),
    "homeworlds": (
        ["homeworld b1 y2 g3", "homeworld b3 y1 g3"],
        ["trade g3 r3 first", "trade g3 r3 second", "trade r3 g3 first", "trade r3 g3 second"],
    ),
}
PEOPLE = (Person(1, "Ada", "ada"), Person(2, "Ben", "ben"))
interactions = itertools.count(1)


def actor(seat):
    return Actor(PEOPLE[seat], 1, 1, next(interactions))


async def cpu_times(tables, slug):
    """One game is at turn 20 while the other is at turn 200, and their moves are timed alternately."""
    opening, loop = SCRIPTS[slug]
    games = {}
    for turn in (20, 200):
        table = Table(0, 1, 1, 1, slug, 1, tuple(map(Seat, PEOPLE)), status="playing")
        table_id = (await tables.create(table, new(slug), actor(0))).table.id
        games[turn] = table_id, enumerate(itertools.chain(opening, itertools.cycle(loop)))
        for number, text in itertools.islice(games[turn][1], turn - WINDOW // 2):
            await turns.typed(tables, actor(number % 2), table_id, text)
    for _ in range(WINDOW):
        for turn, (table_id, script) in games.items():
            number, text = next(script)
            began = time.process_time()
            await turns.typed(tables, actor(number % 2), table_id, text)
            yield turn, time.process_time() - began


async def main():
    print("| game | turn 20, ms | turn 200, ms | ratio |\n| --- | ---: | ---: | ---: |")
    with tempfile.TemporaryDirectory() as folder:
        db = await Database.open(Path(folder) / "parlor.db")
        try:
            for slug in SCRIPTS:
                tables = Tables(db, Clock(time.time), Config())
                times = [pair for _ in range(GAMES) async for pair in cpu_times(tables, slug)]
                early, late = (
                    1000 * statistics.median(t for at, t in times if at == turn) for turn in (20, 200)
                )
                print(f"| {slug} | {early:.2f} | {late:.2f} | {late / early:.2f} |")
        finally:
            await db.close()


if __name__ == "__main__":
    asyncio.run(main())
