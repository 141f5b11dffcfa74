"""People's and servers' settings."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from bot.model.place import ServerId
from bot.model.settings import ServerSettings, UserSettings
from bot.storage.store import Session, Store


class Preferences:
    """A change reads and writes in one transaction, so that two at once both count."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def of(self, user_id: int) -> UserSettings:
        return await self._store.people.settings_of(user_id)

    async def change(self, user_id: int, **changes: Any) -> UserSettings:
        async def job(session: Session) -> UserSettings:
            settings = replace(await session.people.settings_of(user_id), **changes)
            await session.people.save_settings(user_id, settings)
            return settings

        return await self._store.write(job)

    async def change_server(
        self, server_id: ServerId, change: Callable[[ServerSettings], ServerSettings]
    ) -> ServerSettings:
        async def job(session: Session) -> ServerSettings:
            settings = change(await session.servers.settings(server_id))
            await session.servers.save_settings(server_id, settings)
            return settings

        return await self._store.write(job)
