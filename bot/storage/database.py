"""The open database: one writer that commits whatever is queued as a batch, and a reader."""

import asyncio
from collections.abc import Awaitable, Callable
from copy import copy
from pathlib import Path
from typing import Any, TypeVar

from bot.model.shards import ALL_SHARDS, Shards
from bot.storage import locations
from bot.storage.backend import Backend, Events
from bot.storage.errors import Failed
from bot.storage.sql import Connection
from bot.storage.sqlite.backend import SqliteBackend

T = TypeVar("T")
_Queued = tuple[Callable[[Connection], Awaitable[Any]], asyncio.Future[Any]]


class Database:
    """Coroutines that share a connection share its transaction, so all writing goes through `write`."""

    def __init__(self, backend: Backend, events: Events) -> None:
        self.reader, self.events = backend.reader, events
        self._backend = backend
        self._queue: list[_Queued] = []
        self._draining: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, location: str, shards: Shards = ALL_SHARDS) -> "Database":
        """Claim the shards and migrate. Raises `DatabaseError`. A SQLite file is always claimed whole."""
        events = Events()
        if not locations.is_url(location):
            return cls(await SqliteBackend.open(Path(location)), events)
        locations.check_driver()
        from bot.storage.postgres.backend import PostgresBackend

        return cls(await PostgresBackend.open(location, shards, events), events)

    async def close(self) -> None:
        if self._draining:
            await asyncio.wait([self._draining])
        await self._backend.close()

    def note_game_number(self, number: int) -> None:
        """Remember beside a database file that a number is used, so that a restored backup skips it."""
        self._backend.note_game_number(number)

    async def problem(self) -> str | None:
        """What is wrong with the database, even if writing still seems to work."""
        return await self._backend.problem()

    async def erase_deleted(self) -> None:
        """Remove what is left on disk of deleted rows, as far as the database allows."""
        await self._backend.erase_deleted()

    async def write(self, job: Callable[[Connection], Awaitable[T]]) -> T:
        """Run `job` in a transaction, and return once that is on disk. It may be run more than once."""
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
            self.events.writable(False)
            for _, done in batch:
                done.set_exception(copy(error))
        except Exception as error:
            if len(batch) == 1:
                batch[0][1].set_exception(error)
                return
            for queued in batch:
                await self._commit([queued])
        else:
            self.events.writable(True)
            for (_, done), result in zip(batch, results, strict=True):
                done.set_result(result)
