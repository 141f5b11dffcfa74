"""Settings of people and servers, their removal, and the bot's own few facts."""

from collections.abc import Collection
from typing import Any

import msgspec

from bot.settings import GuildSettings, UserSettings
from bot.storage.database import Connection, Database, for_each
from bot.storage.tables import dumps


async def user_settings(db: Database, user_ids: Collection[int]) -> dict[int, UserSettings]:
    sql = "SELECT id, doc FROM users WHERE id IN (SELECT value FROM json_each(?))"
    saved = {
        row[0]: msgspec.json.decode(row[1], type=UserSettings)
        for row in await db.read(sql, dumps(list(user_ids)))
    }
    return dict.fromkeys(user_ids, UserSettings()) | saved


async def settings_of(db: Database, user_id: int) -> UserSettings:
    return (await user_settings(db, [user_id]))[user_id]


async def save_user_settings(db: Database, user_id: int, settings: UserSettings) -> None:
    await db.change("INSERT OR REPLACE INTO users VALUES (?, ?)", user_id, dumps(settings))


async def forget_user(db: Database, user_id: int) -> None:
    async def job(writer: Connection) -> None:
        await writer.execute_fetchall("DELETE FROM users WHERE id = ?", (user_id,))
        await writer.execute_fetchall("DELETE FROM results WHERE user_id = ?", (user_id,))
        await writer.execute_fetchall("DELETE FROM ratings WHERE user_id = ?", (user_id,))

    await db.write(job)


async def guild_settings(db: Database, guild_id: int) -> GuildSettings:
    rows = await db.read("SELECT doc FROM guilds WHERE id = ?", guild_id)
    return msgspec.json.decode(rows[0][0], type=GuildSettings) if rows else GuildSettings()


async def save_guild_settings(db: Database, guild_id: int, settings: GuildSettings) -> None:
    sql = "INSERT INTO guilds (id, doc) VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET doc = ?2"
    await db.change(sql, guild_id, dumps(settings))


async def note_left(db: Database, guild_id: int, left_at: float | None) -> None:
    await db.change("UPDATE guilds SET left_at = ? WHERE id = ?", left_at, guild_id)


async def note_present(db: Database, guild_ids: Collection[int], now: float) -> None:
    """These are all the servers that the bot is in; it may have left or rejoined some while down."""
    await db.change(
        """UPDATE guilds SET left_at = iif(id IN (SELECT value FROM json_each(?1)), NULL, ?2)
        WHERE (left_at IS NULL) != (id IN (SELECT value FROM json_each(?1)))""",
        dumps(list(guild_ids)),
        now,
    )


async def left_before(db: Database, when: float) -> list[int]:
    return [row[0] for row in await db.read("SELECT id FROM guilds WHERE left_at <= ?", when)]


async def forget_table(db: Database, table_id: int) -> None:
    await db.change("DELETE FROM tables WHERE id = ?", table_id)


async def forget_guild(db: Database, guild_id: int) -> None:
    async def job(writer: Connection) -> None:
        await writer.execute_fetchall("DELETE FROM ratings WHERE guild_id = ?", (guild_id,))
        await writer.execute_fetchall("DELETE FROM guilds WHERE id = ?", (guild_id,))

    await db.write(job)


async def facts(db: Database) -> dict[str, Any]:
    return {row[0]: row[1] for row in await db.read("SELECT key, value FROM meta")}


async def save_facts(db: Database, **values: str | float) -> None:
    await db.write(
        lambda writer: for_each(writer, "INSERT OR REPLACE INTO meta VALUES (?, ?)", values.items())
    )
