"""Results, ratings and personal bests."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.model import Rating, Result, Table
from bot.storage.database import Connection, Database, for_each
from bot.storage.tables import dumps

_RATING = "user_id, name, mu, sigma, games"


class Tally(NamedTuple):
    slug: str
    played: int
    won: int
    drawn: int


class Best(NamedTuple):
    slug: str
    options: str
    user_id: int
    lowest: int
    highest: int


async def save_results(db: Connection, table: Table, results: Sequence[Result]) -> None:
    rows = [
        (table.id, r.user_id, table.guild_id, table.slug, r.options, r.won, r.drawn, r.solo_score)
        for r in results
    ]
    await for_each(db, "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)


async def ratings_at(db: Connection, table: Table, user_ids: Sequence[int]) -> dict[int, Rating]:
    rows = await db.execute_fetchall(
        f"""SELECT {_RATING} FROM ratings
        WHERE guild_id = ? AND slug = ? AND user_id IN (SELECT value FROM json_each(?))""",
        (table.guild_id, table.slug, dumps(user_ids)),
    )
    return {row[0]: Rating(*row) for row in rows}


async def save_ratings(db: Connection, table: Table, ratings: Sequence[Rating]) -> None:
    rows = [(table.guild_id, table.slug, r.user_id, r.name, r.mu, r.sigma, r.games) for r in ratings]
    await for_each(db, "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)", rows)


async def leaders(db: Database, guild_id: int, slug: str, most: int) -> list[Rating]:
    sql = (
        f"SELECT {_RATING} FROM ratings WHERE guild_id = ? AND slug = ? ORDER BY mu - 3 * sigma DESC LIMIT ?"
    )
    return [Rating(*row) for row in await db.read(sql, guild_id, slug, most)]


async def ratings_of(db: Database, guild_id: int, user_id: int) -> dict[str, Rating]:
    rows = await db.read(
        f"SELECT slug, {_RATING} FROM ratings WHERE user_id = ? AND guild_id = ?", user_id, guild_id
    )
    return {row[0]: Rating(*row[1:]) for row in rows}


async def tallies(db: Database, guild_id: int, user_id: int) -> list[Tally]:
    rows = await db.read(
        """SELECT slug, count(*), sum(won), sum(drawn) FROM results
        WHERE user_id = ? AND guild_id = ? GROUP BY slug ORDER BY count(*) DESC, slug""",
        user_id,
        guild_id,
    )
    return [Tally(*row) for row in rows]


async def solo_bests(db: Database, guild_id: int, slug: str) -> list[Best]:
    rows = await db.read(
        """SELECT slug, options, user_id, min(solo_score), max(solo_score) FROM results
        WHERE guild_id = ? AND slug = ? AND solo_score IS NOT NULL GROUP BY options, user_id""",
        guild_id,
        slug,
    )
    return [Best(*row) for row in rows]


async def everything_of(db: Database, user_id: int) -> dict[str, list[dict[str, Any]]]:
    """For a person's export, across all servers."""
    found = {}
    for table, columns in (
        ("results", ("table_id", "guild_id", "slug", "options", "won", "drawn", "solo_score")),
        ("ratings", ("guild_id", "slug", "name", "mu", "sigma", "games")),
    ):
        rows = await db.read(f"SELECT {', '.join(columns)} FROM {table} WHERE user_id = ?", user_id)
        found[table] = [dict(zip(columns, row, strict=True)) for row in rows]
    return found
