"""People's settings, and the removal of a person."""

from collections.abc import Collection

import msgspec

from bot.model.settings import UserSettings
from bot.storage.sql import Queries, dumps, parameters


class PeopleQueries(Queries):
    async def settings(self, user_ids: Collection[int]) -> dict[int, UserSettings]:
        found = dict.fromkeys(user_ids, UserSettings())
        if found:
            sql = f"SELECT id, doc FROM users WHERE id IN ({parameters(len(found))})"
            for user_id, doc in await self._db.run(sql, *found):
                found[user_id] = msgspec.json.decode(doc, type=UserSettings)
        return found

    async def settings_of(self, user_id: int) -> UserSettings:
        return (await self.settings([user_id]))[user_id]

    async def save_settings(self, user_id: int, settings: UserSettings) -> None:
        sql = "INSERT INTO users VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET doc = ?2"
        await self._db.run(sql, user_id, dumps(settings))

    async def forget(self, user_id: int) -> None:
        await self._db.run("DELETE FROM users WHERE id = ?1", user_id)
        await self._db.run("DELETE FROM results WHERE user_id = ?1", user_id)
        await self._db.run("DELETE FROM ratings WHERE user_id = ?1", user_id)
