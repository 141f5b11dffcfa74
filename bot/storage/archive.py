"""Reading a server's history: leaderboards, and one person's ratings, opponents and games."""

from bot.model.place import PoolId
from bot.model.results import HeadToHead, PastGame, Standing
from bot.model.season import Season
from bot.storage.sql import Queries

_ALL_TIME = """SELECT user_id, name, round(1000 + 40 * (mu - 3 * sigma)) AS points, games FROM ratings
    WHERE pool_id = ?1 AND slug = ?2"""
"""With the points that `services/ratings.py` shows."""
_SEASON = """SELECT results.user_id, max(ratings.name) AS name, sum(2 * won + drawn) / 2.0 AS points,
    count(*) AS games FROM tables JOIN results ON table_id = id
    JOIN ratings ON ratings.pool_id = ?1 AND ratings.slug = ?2 AND ratings.user_id = results.user_id
    WHERE tables.pool_id = ?1 AND tables.slug = ?2 AND rated = 1 AND ended_at >= ?6 AND ended_at < ?7
    GROUP BY results.user_id"""
_OWN_RESULTS = """results AS own JOIN tables ON id = own.table_id
    AND own.pool_id = ?1 AND own.user_id = ?2 AND (own.slug = ?3 OR ?3 = '')"""
_LAST_FIRST = "ORDER BY ended_at DESC, id DESC"
_LEAD = "coalesce(other.rank - own.rank, own.won - other.won)"
"""Above 0 if `own` finished ahead of `other`. Version 1 stored wins, but no ranks."""


class ArchiveQueries(Queries):
    """Where a slug may be empty, that means every game."""

    async def standings(
        self, pool: PoolId, slug: str, season: Season | None, lines: range, user_id: int
    ) -> tuple[list[Standing], int]:
        """These lines of a leaderboard and the person's own, and how many it has. Ties share a rank."""
        rows = await self._db.run(
            f"""SELECT * FROM (
                SELECT row_number() OVER (ORDER BY points DESC, games, user_id) AS line,
                rank() OVER (ORDER BY points DESC) AS place, user_id, name, points, games,
                count(*) OVER () AS total FROM ({_SEASON if season else _ALL_TIME}) AS scored
            ) AS ranked WHERE (line >= ?3 AND line < ?4) OR user_id = ?5 OR line = 1 ORDER BY line""",
            pool,
            slug,
            lines.start,
            lines.stop,
            user_id,
            *((season.start, season.end) if season else ()),
        )
        found = [Standing(row[0], row[1], row[2], row[3], float(row[4]), row[5]) for row in rows]
        total = rows[0][6] if rows else 0
        return [each for each in found if each.line in lines or each.user_id == user_id], total

    async def name_of(self, pool: PoolId, user_id: int) -> str:
        """In the person's latest game; empty if they have none."""
        sql = "SELECT name FROM results WHERE user_id = ?2 AND pool_id = ?1 ORDER BY table_id DESC LIMIT 1"
        return next(iter(await self._column(sql, pool, user_id)), "")

    async def rating_history(self, pool: PoolId, user_id: int, slug: str, most: int) -> list[int]:
        """The person's rating after each of their latest rated games, the oldest first."""
        sql = f"SELECT rating FROM {_OWN_RESULTS} WHERE rating IS NOT NULL {_LAST_FIRST} LIMIT ?4"
        return (await self._column(sql, pool, user_id, slug, most))[::-1]

    async def head_to_head(
        self, pool: PoolId, user_id: int, slug: str, first: int, most: int
    ) -> list[HeadToHead]:
        """In rated games: against the person with the id `first`, and then the most frequent opponents."""
        rows = await self._db.run(
            f"""SELECT other.user_id, max(ratings.name), count(*) FILTER (WHERE {_LEAD} > 0),
            count(*) FILTER (WHERE {_LEAD} = 0), count(*) FILTER (WHERE {_LEAD} < 0)
            FROM {_OWN_RESULTS} JOIN results AS other ON other.table_id = id AND other.user_id != ?2
            JOIN ratings ON ratings.pool_id = ?1 AND ratings.slug = own.slug
                AND ratings.user_id = other.user_id
            WHERE rated = 1 GROUP BY other.user_id
            ORDER BY other.user_id = ?4 DESC, count(*) DESC, other.user_id LIMIT ?5""",
            pool,
            user_id,
            slug,
            first,
            most,
        )
        return [HeadToHead(*row) for row in rows]

    async def past_games(self, pool: PoolId, user_id: int, slug: str, skip: int, most: int) -> list[PastGame]:
        """The last to end first."""
        sql = f"SELECT id, won, drawn FROM {_OWN_RESULTS} {_LAST_FIRST} LIMIT ?4 OFFSET ?5"
        rows = await self._db.run(sql, pool, user_id, slug, most, skip)
        return [PastGame(table_id, bool(won), bool(drawn)) for table_id, won, drawn in rows]
