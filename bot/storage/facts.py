"""The bot's own few facts, such as its clock."""

from typing import TypeVar

import msgspec

from bot.storage.sql import Queries, dumps

T = TypeVar("T")


class FactQueries(Queries):
    async def get(self, key: str, kind: type[T]) -> T | None:
        values = await self._column("SELECT value FROM meta WHERE key = ?1", key)
        return msgspec.json.decode(values[0], type=kind) if values else None

    async def save(self, key: str, value: object) -> None:
        sql = "INSERT INTO meta VALUES (?1, ?2) ON CONFLICT (key) DO UPDATE SET value = ?2"
        await self._db.run(sql, key, dumps(value))
