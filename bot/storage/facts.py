"""The bot's own few facts, such as its clock."""

from typing import TypeVar

from bot.storage.sql import Queries, dumps

T = TypeVar("T")


class FactQueries(Queries):
    async def get(self, key: str, kind: type[T]) -> T | None:
        return await self._document(kind, "SELECT value FROM meta WHERE key = ?1", key)

    async def save(self, key: str, value: object) -> None:
        sql = "INSERT INTO meta VALUES (?1, ?2) ON CONFLICT (key) DO UPDATE SET value = ?2"
        await self._db.run(sql, key, dumps(value))
