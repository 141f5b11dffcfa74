"""Servers' settings, and which servers Parlor has left."""

from collections.abc import Iterable

from bot.model.place import ServerId
from bot.model.settings import ServerSettings
from bot.storage.sql import Queries, dumps


class ServerQueries(Queries):
    async def settings(self, server_id: ServerId | None) -> ServerSettings:
        """The defaults, outside a server."""
        sql = "SELECT doc FROM guilds WHERE id = ?1"
        stored = await self._document(ServerSettings, sql, server_id) if server_id else None
        return stored or ServerSettings()

    async def save_settings(self, server_id: ServerId, settings: ServerSettings) -> None:
        sql = "INSERT INTO guilds (id, doc) VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET doc = ?2"
        await self._db.run(sql, server_id, dumps(settings))

    async def membership(self) -> dict[ServerId, bool]:
        """This process's servers that have stored data, and whether Parlor is thought to be in each."""
        rows = await self._db.run(f"SELECT id, left_at FROM guilds WHERE {self._own('id')}")
        return {row[0]: row[1] is None for row in rows}

    async def note_left(self, server_ids: Iterable[ServerId], left_at: float | None) -> None:
        """None means that Parlor is back."""
        rows = [(each, left_at) for each in server_ids]
        await self._db.run_many("UPDATE guilds SET left_at = ?2 WHERE id = ?1", rows)

    async def left_before(self, when: float) -> list[ServerId]:
        return await self._column(f"SELECT id FROM guilds WHERE left_at <= ?1 AND {self._own('id')}", when)

    async def forget(self, server_id: ServerId) -> None:
        await self._db.run("DELETE FROM ratings WHERE pool_id = ?1", server_id)
        await self._db.run("DELETE FROM guilds WHERE id = ?1", server_id)
