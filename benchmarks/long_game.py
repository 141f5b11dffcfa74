"""Whether a move costs more late in a game: typed moves through the services, the database commit included.

Both players repeat a pair of moves, so turns 20 and 200 have the same position and differ only in history.
"""

import asyncio
import itertools
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.headless import headless_app
from bot.model.place import Place
from bot.model.seat import Person, Seat
from bot.model.setup import Setup
from bot.model.table import Table
from bot.services.actor import Actor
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
PLACE = Place(1, 1)
interactions = itertools.count(1)


def actor(seat):
    return Actor(PEOPLE[seat], PLACE, next(interactions))


async def cpu_times(app, slug):
    """One game is at turn 20 while the other is at turn 200, and their moves are timed alternately."""
    opening, loop = SCRIPTS[slug]
    games = {}
    for turn in (20, 200):
        table = Table(0, PLACE, Setup(slug), tuple(map(Seat, PEOPLE)))
        table_id = (await app.games.create(table, new(slug))).table.id
        games[turn] = table_id, enumerate(itertools.chain(opening, itertools.cycle(loop)))
        for number, text in itertools.islice(games[turn][1], turn - WINDOW // 2):
            await app.turns.typed(actor(number % 2), table_id, text)
    for _ in range(WINDOW):
        for turn, (table_id, script) in games.items():
            number, text = next(script)
            began = time.process_time()
            await app.turns.typed(actor(number % 2), table_id, text)
            yield turn, time.process_time() - began


async def main():
    print("| game | turn 20, ms | turn 200, ms | ratio |\n| --- | ---: | ---: | ---: |")
    with tempfile.TemporaryDirectory() as folder:
        async with headless_app(Path(folder) / "parlor.db") as app:
            for slug in SCRIPTS:
                times = [pair for _ in range(GAMES) async for pair in cpu_times(app, slug)]
                early, late = (
                    1000 * statistics.median(t for at, t in times if at == turn) for turn in (20, 200)
                )
                print(f"| {slug} | {early:.2f} | {late:.2f} | {late / early:.2f} |")


if __name__ == "__main__":
    asyncio.run(main())
