"""The one writer, which commits whatever is queued as a batch."""

import asyncio
from collections.abc import Awaitable, Callable
from copy import copy
from typing import Any, TypeVar

from bot.storage.backend import Backend, Events
from bot.storage.errors import Failed
from bot.storage.sql import Connection

T = TypeVar("T")
_Queued = tuple[Callable[[Connection], Awaitable[Any]], asyncio.Future[Any]]


class BatchWriter:
    """Coroutines that share a connection share its transaction, so all writing goes through `write`."""

    def __init__(self, backend: Backend, events: Events) -> None:
        self._backend, self._events = backend, events
        self._queue: list[_Queued] = []
        self._draining: asyncio.Task[None] | None = None

    async def flush(self) -> None:
        """Wait until all that is queued has been committed or has failed."""
        if self._draining:
            await asyncio.wait([self._draining])

    async def write(self, job: Callable[[Connection], Awaitable[T]]) -> T:
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.append((job, done))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return await asyncio.shield(done)

    async def _drain(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            await self._commit(batch)

    async def _commit(self, batch: list[_Queued]) -> None:
        """Trouble with the database fails the whole batch; one bad job must not take the others with it."""

        async def run_all(db: Connection) -> list[Any]:
            return [await job(db) for job, _ in batch]

        try:
            results = await self._backend.transaction(run_all)
        except Failed as error:
            self._events.writable(False)
            for _, done in batch:
                done.set_exception(copy(error))
        except Exception as error:
            if len(batch) == 1:
                batch[0][1].set_exception(error)
                return
            for queued in batch:
                await self._commit([queued])
        else:
            self._events.writable(True)
            for (_, done), result in zip(batch, results, strict=True):
                done.set_result(result)
