"""Work that outlives the request that caused it."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from bot.storage.database import NotSaved

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 1
LAST_RETRY_SECONDS = 120


class Background:
    """Keeps tasks alive, logs their failures, and stops them all at shutdown."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        if self._closed:
            work.close()
            return
        task = self.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def create_task(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        return asyncio.create_task(work)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed: %r", error, exc_info=_unexpected(error))

    async def close(self) -> None:
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


class TryLater(Exception):
    """A failure that is expected to pass."""


def _unexpected(error: BaseException) -> BaseException | None:
    """Only these are worth a traceback."""
    return None if isinstance(error, TryLater | NotSaved) else error


class PerTable:
    """Runs a job for a table: one at a time, once more if woken meanwhile, and again after a failure."""

    def __init__(
        self, name: str, background: Background, job: Callable[[int], Coroutine[Any, Any, None]]
    ) -> None:
        self._name, self._background, self._job = name, background, job
        self._again: dict[int, bool] = {}

    def __len__(self) -> int:
        return len(self._again)

    def wake(self, table_id: int) -> None:
        running = table_id in self._again
        self._again[table_id] = True
        if not running:
            self._background.spawn(self._run(table_id))

    async def _run(self, table_id: int) -> None:
        pause = FIRST_RETRY_SECONDS
        try:
            while self._again[table_id]:
                self._again[table_id] = False
                try:
                    await self._job(table_id)
                except Exception as error:
                    message = "%s for game %d failed (%r); trying again in %d s"
                    log.warning(message, self._name, table_id, error, pause, exc_info=_unexpected(error))
                    self._again[table_id] = True
                    await asyncio.sleep(pause)
                    pause = min(2 * pause, LAST_RETRY_SECONDS)
        finally:
            del self._again[table_id]
