"""Discord lets one shard of a bot log in every five seconds, so processes take turns."""

import asyncio

from bot.services.clock import Clock
from bot.storage.errors import StorageError
from bot.storage.store import Session, Store

GAP_SECONDS = 5.5
LONGEST_WAIT = 150
"""discord.py gives a connection up after three minutes."""


class Logins:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock

    async def wait_for_turn(self) -> None:
        await asyncio.sleep(await self.reserve_turn())

    async def reserve_turn(self) -> float:
        """The seconds until it comes."""

        async def job(session: Session) -> float:
            now, free_at = self._clock.wall(), await session.facts.get("next_login", float) or 0
            wait = min(max(0, free_at - now), LONGEST_WAIT)
            await session.facts.save("next_login", now + wait + GAP_SECONDS)
            return wait

        try:
            return await self._store.write(job)
        except StorageError:
            return GAP_SECONDS
