"""Finding tables, always through an index."""

from bot.storage.database import Database


async def _ids(db: Database, sql: str, *values: object) -> list[int]:
    return [row[0] for row in await db.read(sql, *values)]


async def of_user(
    db: Database, user_id: int, guild_id: int, *, open: bool = True, most: int = 200
) -> list[int]:
    """The tables at which someone has a seat, newest first."""
    return await _ids(
        db,
        """SELECT id FROM members CROSS JOIN tables ON id = table_id
        WHERE user_id = ? AND seated AND guild_id = ? AND open = ? AND set_aside IS NULL
        ORDER BY table_id DESC LIMIT ?""",
        user_id,
        guild_id,
        open,
        most,
    )


async def naming_user(db: Database, user_id: int) -> list[int]:
    return await _ids(db, "SELECT table_id FROM members WHERE user_id = ? ORDER BY table_id", user_id)


async def in_channel(db: Database, channel_id: int, *, open: bool = True, most: int = 25) -> list[int]:
    """The tables in a channel or in its threads, newest first."""
    return await _ids(
        db,
        """SELECT id FROM tables WHERE channel_id = ?1 AND open = ?2 AND set_aside IS NULL
        UNION SELECT id FROM tables WHERE home_id = ?1 AND open = ?2 AND set_aside IS NULL
        ORDER BY id DESC LIMIT ?3""",
        channel_id,
        open,
        most,
    )


async def in_guild(db: Database, guild_id: int, *, open: bool, most: int) -> list[int]:
    sql = "SELECT id FROM tables WHERE guild_id = ? AND open = ? ORDER BY id DESC LIMIT ?"
    return await _ids(db, sql, guild_id, open, most)


async def due(db: Database, now: float, most: int) -> list[int]:
    sql = "SELECT id FROM tables WHERE due_at <= ? AND set_aside IS NULL ORDER BY due_at LIMIT ?"
    return await _ids(db, sql, now, most)


async def next_due(db: Database, after: float) -> float | None:
    rows = await db.read("SELECT due_at FROM tables WHERE due_at > ? ORDER BY due_at LIMIT 1", after)
    return rows[0][0] if rows else None


async def thinking(db: Database) -> list[int]:
    return await _ids(db, "SELECT id FROM tables WHERE thinking")


async def owed(db: Database) -> list[int]:
    return await _ids(db, "SELECT table_id FROM owed")
