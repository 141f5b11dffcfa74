"""Whether the bot is working, and how much it holds."""

import logging
from contextlib import suppress

from bot import metrics
from bot.services.clock import Clock
from bot.storage.errors import StorageError
from bot.storage.store import Store

log = logging.getLogger(__name__)


class Status:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._last_problem: str | None = None

    async def database_works(self) -> bool:
        """It has to be whole, readable, and able to take a write. A new problem is logged."""
        try:
            problem = await self._store.backend.problem()
            if problem is None:
                await self._store.find.counts()
                await self._clock.save()
        except StorageError as error:
            problem = str(error)
        if problem and problem != self._last_problem:
            log.error("The database is not working: %s", problem)
        self._last_problem = problem
        return problem is None

    async def measure(self) -> None:
        """Bring the metrics up to date."""
        with suppress(StorageError):
            counts = await self._store.find.counts()
            metrics.OPEN_GAMES.set(counts.open)
            metrics.OWED_BOARDS.set(counts.owed)
            metrics.SET_ASIDE.set(counts.set_aside)
