"""Results, ratings and personal bests."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from bot.model.game import HostedGame
from bot.model.place import PoolId
from bot.model.results import Rating, Result, SoloScore, Tally
from bot.model.table import Table
from bot.storage.sql import Queries, dumps, parameters

_RATING = "user_id, name, mu, sigma, games"
_EXPORTED_COLUMNS = {
    "results": ("table_id", "slug", "options", "name", "rank", "won", "drawn", "solo_score", "rating"),
    "ratings": ("slug", "name", "mu", "sigma", "games"),
}


class StandingQueries(Queries):
    async def save_results(self, game: HostedGame, results: Sequence[Result]) -> None:
        table = game.table
        shared = table.id, table.place.pool, table.setup.slug, dumps(dict(game.match.options))
        await self._db.run_many(
            f"""INSERT INTO results (table_id, pool_id, slug, options, user_id, name, rank, won, drawn,
            solo_score) VALUES ({parameters(10)})""",
            [(*shared, r.user_id, r.name, r.rank, int(r.won), int(r.drawn), r.solo_score) for r in results],
        )

    async def ratings_in(self, pool: PoolId, slug: str, user_ids: Sequence[int]) -> dict[int, Rating]:
        rows = await self._db.run(
            f"""SELECT {_RATING} FROM ratings
            WHERE pool_id = ?1 AND slug = ?2 AND user_id IN ({parameters(len(user_ids), 3)})""",
            pool,
            slug,
            *user_ids,
        )
        return {row[0]: Rating(*row) for row in rows}

    async def save_ratings(self, table: Table, ratings: Sequence[Rating]) -> None:
        await self._db.run_many(
            f"""INSERT INTO ratings (pool_id, slug, {_RATING}) VALUES ({parameters(7)})
            ON CONFLICT (pool_id, slug, user_id) DO UPDATE SET name = ?4, mu = ?5, sigma = ?6, games = ?7""",
            [(table.place.pool, table.setup.slug, *msgspec.structs.astuple(each)) for each in ratings],
        )
        await self._db.run("UPDATE tables SET rated = 1 WHERE id = ?1", table.id)

    async def save_shown_ratings(self, table_id: int, points: Mapping[int, int]) -> None:
        """Each person's rating after a game, by user id."""
        await self._db.run_many(
            "UPDATE results SET rating = ?3 WHERE table_id = ?1 AND user_id = ?2",
            [(table_id, user_id, rating) for user_id, rating in points.items()],
        )

    async def ratings_of(self, pool: PoolId, user_id: int) -> dict[str, Rating]:
        sql = f"SELECT slug, {_RATING} FROM ratings WHERE user_id = ?1 AND pool_id = ?2"
        return {row[0]: Rating(*row[1:]) for row in await self._db.run(sql, user_id, pool)}

    async def tallies(self, pool: PoolId, user_id: int) -> list[Tally]:
        rows = await self._db.run(
            """SELECT slug, count(*), sum(won), sum(drawn) FROM results
            WHERE user_id = ?1 AND pool_id = ?2 GROUP BY slug ORDER BY count(*) DESC, slug""",
            user_id,
            pool,
        )
        return [Tally(slug, *map(int, counts)) for slug, *counts in rows]

    async def solo_scores(self, pool: PoolId, slug: str, *, lowest: bool) -> list[SoloScore]:
        """Each person's best score with each set of options as it was stored."""
        rows = await self._db.run(
            f"""SELECT user_id, max(name), options, {"min" if lowest else "max"}(solo_score) FROM results
            WHERE pool_id = ?1 AND slug = ?2 AND solo_score IS NOT NULL GROUP BY options, user_id""",
            pool,
            slug,
        )
        return [SoloScore(row[0], row[1], msgspec.json.decode(row[2]), row[3]) for row in rows]

    async def everything_of(self, user_id: int) -> dict[str, list[dict[str, Any]]]:
        """For a person's export, across all pools."""
        found = {}
        for table, columns in _EXPORTED_COLUMNS.items():
            sql = f"SELECT pool_id, {', '.join(columns)} FROM {table} WHERE user_id = ?1"
            rows = await self._db.run(sql, user_id)
            found[table] = [dict(zip(("guild_id", *columns), row, strict=True)) for row in rows]
        return found
