"""Attempts at puzzles, the daily deal, and where the daily puzzle is posted."""

from typing import Any

import msgspec

from bot.model.place import Place, PoolId, ServerId
from bot.model.seat import Person
from bot.model.study import Attempt, Solver
from bot.storage.sql import Queries, dumps

_ATTEMPT = "user_id = ?1 AND puzzle_id = ?2 AND day = ?3"


class PuzzleQueries(Queries):
    async def attempt(self, user_id: int, puzzle_id: str, day: int) -> Attempt:
        sql = f"SELECT doc FROM attempts WHERE {_ATTEMPT}"
        return await self._document(Attempt, sql, user_id, puzzle_id, day) or Attempt()

    async def save_attempt(
        self, person: Person, pool: PoolId, puzzle_id: str, day: int, attempt: Attempt, now: float
    ) -> None:
        """A solved attempt stays with the pool in which it was solved."""
        await self._db.run(
            """INSERT INTO attempts VALUES (?1, ?2, ?3, ?4, ?5, NULL, ?6, ?7)
            ON CONFLICT (user_id, puzzle_id, day) DO UPDATE SET name = ?5, touched_at = ?6, doc = ?7""",
            *(person.id, puzzle_id, day, pool, person.name, now, dumps(attempt)),
        )

    async def note_solved(self, user_id: int, pool: PoolId, puzzle_id: str, day: int, today: int) -> None:
        sql = f"UPDATE attempts SET pool_id = ?4, solved_on = ?5 WHERE {_ATTEMPT}"
        await self._db.run(sql, user_id, puzzle_id, day, pool, today)

    async def seen(self, user_id: int) -> list[tuple[str, int]]:
        """Each puzzle's id and day; the one that was used last comes first."""
        sql = "SELECT puzzle_id, day FROM attempts WHERE user_id = ?1 ORDER BY touched_at DESC, puzzle_id"
        return [(row[0], row[1]) for row in await self._db.run(sql, user_id)]

    async def days_solved(self, user_id: int) -> list[int]:
        """The days whose puzzle was solved on the day."""
        return await self._column("SELECT day FROM attempts WHERE user_id = ?1 AND solved_on = day", user_id)

    async def solvers(self, pool: PoolId, day: int) -> list[Solver]:
        sql = """SELECT name, doc FROM attempts WHERE pool_id = ?1 AND day = ?2 AND solved_on = day
            ORDER BY name, user_id"""
        rows = await self._db.run(sql, pool, day)
        return [Solver(name, msgspec.json.decode(doc, type=Attempt).misses) for name, doc in rows]

    async def deal_of(self, user_id: int, day: int) -> int | None:
        sql = "SELECT table_id FROM deals WHERE user_id = ?1 AND day = ?2"
        return next(iter(await self._column(sql, user_id, day)), None)

    async def save_deal(self, user_id: int, day: int, table_id: int) -> bool:
        """False if they have a game of that day's deal already."""
        sql = "INSERT INTO deals VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING RETURNING table_id"
        return bool(await self._db.run(sql, user_id, day, table_id))

    async def deal_scores(self, pool: PoolId, day: int) -> list[tuple[str, int]]:
        sql = """SELECT name, solo_score FROM deals JOIN results USING (table_id, user_id)
            WHERE day = ?2 AND pool_id = ?1 AND solo_score IS NOT NULL ORDER BY table_id"""
        return [(row[0], row[1]) for row in await self._db.run(sql, pool, day)]

    async def post_in(self, server_id: ServerId, channel_id: int) -> None:
        """A change of channel makes today's puzzle due again."""
        await self._note_server(server_id)
        await self._db.run(
            "DELETE FROM puzzle_posts WHERE guild_id = ?1 AND channel_id <> ?2", server_id, channel_id
        )
        await self._db.run(
            "INSERT INTO puzzle_posts VALUES (?1, ?2, 0) ON CONFLICT DO NOTHING", server_id, channel_id
        )

    async def stop_posting(self, server_id: ServerId) -> None:
        await self._db.run("DELETE FROM puzzle_posts WHERE guild_id = ?1", server_id)

    async def servers_due(self, day: int) -> list[ServerId]:
        sql = f"SELECT guild_id FROM puzzle_posts WHERE day < ?1 AND {self._own()} ORDER BY guild_id"
        return await self._column(sql, day)

    async def place_due(self, server_id: ServerId, day: int) -> Place | None:
        sql = """SELECT channel_id FROM puzzle_posts JOIN guilds ON id = guild_id
            WHERE guild_id = ?1 AND day < ?2 AND left_at IS NULL"""
        return next((Place(each, server_id) for each in await self._column(sql, server_id, day)), None)

    async def note_posted(self, place: Place, day: int) -> None:
        sql = "UPDATE puzzle_posts SET day = ?3 WHERE guild_id = ?1 AND channel_id = ?2"
        await self._db.run(sql, place.server_id, place.channel_id, day)

    async def everything_of(self, user_id: int) -> dict[str, list[dict[str, Any]]]:
        sql = "SELECT puzzle_id, day, pool_id, name, doc FROM attempts WHERE user_id = ?1 ORDER BY touched_at"
        attempts = [
            {"puzzle": puzzle, "day": day, "guild_id": pool, "name": name, **msgspec.json.decode(doc)}
            for puzzle, day, pool, name, doc in await self._db.run(sql, user_id)
        ]
        deals = await self._db.run("SELECT day, table_id FROM deals WHERE user_id = ?1 ORDER BY day", user_id)
        return {"puzzles": attempts, "daily_deals": [{"day": day, "game": game} for day, game in deals]}

    async def forget(self, user_id: int) -> None:
        await self._db.run("DELETE FROM attempts WHERE user_id = ?1", user_id)
        await self._db.run("DELETE FROM deals WHERE user_id = ?1", user_id)

    async def forget_server(self, server_id: ServerId) -> None:
        """A streak is the person's own, so an attempt only loses its tie to the server."""
        await self.stop_posting(server_id)
        await self._db.run("UPDATE attempts SET pool_id = 0, name = '' WHERE pool_id = ?1", server_id)
