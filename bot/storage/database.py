"""The open database: one writer that commits whatever is queued as a batch, and one reader."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from bot.storage import schema

T = TypeVar("T")
Connection = aiosqlite.Connection
Job = Callable[[Connection], Awaitable[Any]]
_Queued = tuple[Job, asyncio.Future[Any]]

BUSY_SECONDS = 2


class NotSaved(Exception):
    """The database is full, locked or failing. The transaction left no trace."""


async def for_each(db: Connection, sql: str, rows: Iterable[Iterable[object]]) -> None:
    """A cursor left open would be freed on this thread, and could reset the statement under the next job."""
    cursor = await db.executemany(sql, rows)
    await cursor.close()


class Database:
    """Coroutines that share a connection share its transaction, so all writing goes through `write`."""

    def __init__(self, lock: sqlite3.Connection, writer: Connection, reader: Connection) -> None:
        self._lock, self._writer, self._reader = lock, writer, reader
        self._queue: list[_Queued] = []
        self._draining: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, path: Path) -> "Database":
        lock = schema.claim(path)
        try:
            schema.migrate(path)
        except BaseException:
            lock.close()
            raise
        writer = await aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
        await writer.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
        )
        reader = await aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
        await reader.execute_fetchall("PRAGMA query_only = ON")
        return cls(lock, writer, reader)

    async def close(self) -> None:
        if self._draining:
            await asyncio.wait([self._draining])
        await self._reader.close()
        await self._writer.close()
        self._lock.close()

    async def read(self, sql: str, *values: object) -> Sequence[sqlite3.Row]:
        return list(await self._reader.execute_fetchall(sql, values))

    async def write(self, job: Callable[[Connection], Awaitable[T]]) -> T:
        """Run `job` in a transaction, and return once that is on disk. It may be run more than once."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.append((job, done))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return await asyncio.shield(done)

    async def change(self, sql: str, *values: object) -> None:
        await self.write(lambda db: db.execute_fetchall(sql, values))

    async def _drain(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            await self._commit(batch)

    async def _commit(self, batch: list[_Queued]) -> None:
        try:
            await self._writer.execute_fetchall("BEGIN IMMEDIATE")
            results = [await job(self._writer) for job, _ in batch]
            await self._writer.commit()
        except Exception as error:
            await self._failed(batch, error)
        else:
            for (_, done), result in zip(batch, results, strict=True):
                done.set_result(result)

    async def _failed(self, batch: list[_Queued], error: Exception) -> None:
        """Trouble with the file fails the whole batch; one bad job must not take the others with it."""
        try:
            await self._writer.rollback()
        except sqlite3.Error as worse:
            error = worse
        if isinstance(error, sqlite3.OperationalError):
            for _, done in batch:
                done.set_exception(NotSaved(str(error)))
        elif len(batch) == 1:
            batch[0][1].set_exception(error)
        else:
            for queued in batch:
                await self._commit([queued])
