"""The open SQLite database: one writer that commits whatever is queued as a batch, and one reader."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from bot.storage import schema
from bot.storage.errors import StorageError
from bot.storage.file_watch import FileWatch
from bot.storage.numbering import LastGameNumber
from bot.storage.sql import Connection

T = TypeVar("T")
_Queued = tuple[Callable[[Connection], Awaitable[Any]], asyncio.Future[Any]]

BUSY_SECONDS = 2


class _FileFailed(StorageError):
    """Trouble with the file, and not with one statement."""


@contextmanager
def _file_errors() -> Iterator[None]:
    try:
        yield
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise
    except sqlite3.DatabaseError as error:
        raise _FileFailed(str(error)) from None


class _Connection:
    def __init__(self, db: aiosqlite.Connection) -> None:
        self._db = db

    async def run(self, sql: str, *values: object) -> Sequence[Sequence[Any]]:
        with _file_errors():
            return list(await self._db.execute_fetchall(sql, values))

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with _file_errors():
            cursor = await self._db.executemany(sql, rows)
            await cursor.close()  # Left open, it would be freed on this thread, under the next statement.


class Database:
    """Coroutines that share a connection share its transaction, so all writing goes through `write`."""

    def __init__(
        self, writer: aiosqlite.Connection, reader: Connection, watch: FileWatch, opened: AsyncExitStack
    ) -> None:
        self.reader = reader
        self.on_write: Callable[[bool], None] = lambda succeeded: None
        """Told whether each batch could be written."""
        self._raw_writer, self._writer = writer, _Connection(writer)
        self._watch, self._opened = watch, opened
        self._last_number = LastGameNumber(watch.path)
        self._queue: list[_Queued] = []
        self._draining: asyncio.Task[None] | None = None
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, location: str) -> "Database":
        path = Path(location)
        async with AsyncExitStack() as stack:
            stack.enter_context(schema.claim(path))
            schema.migrate(path)
            with schema.explained(path):
                LastGameNumber(path).skip_used_numbers()
                watch = stack.enter_context(FileWatch(path))
                writer, reader = [
                    await stack.enter_async_context(
                        aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
                    )
                    for _ in range(2)
                ]
                for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
                    await writer.execute_fetchall(f"PRAGMA {pragma}")
                await reader.execute_fetchall("PRAGMA query_only = ON")
                await reader.execute_fetchall("SELECT * FROM meta")
                watch.note_files()
            return cls(writer, _Connection(reader), watch, stack.pop_all())

    async def close(self) -> None:
        if self._draining:
            await asyncio.wait([self._draining])
        await self._opened.aclose()

    def note_game_number(self, number: int) -> None:
        """Remember outside the database that a number is used, so that a restored backup skips it."""
        self._last_number.save(number)

    async def problem(self) -> str | None:
        """What is wrong with the file, even if writing still seems to work."""
        return await self._watch.problem()

    async def erase_deleted(self) -> None:
        """Empty the write-ahead log, which still holds the pages of deleted rows."""
        async with self._writing:
            ((busy, *_),) = await self._writer.run("PRAGMA wal_checkpoint(TRUNCATE)")
        if busy:
            raise StorageError("another program is reading the database")

    async def write(self, job: Callable[[Connection], Awaitable[T]]) -> T:
        """Run `job` in a transaction, and return once that is on disk. It may be run more than once."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.append((job, done))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return await asyncio.shield(done)

    async def _drain(self) -> None:
        while self._queue:
            async with self._writing:
                batch, self._queue = self._queue, []
                await self._commit(batch)

    async def _commit(self, batch: list[_Queued]) -> None:
        try:
            await self._writer.run("BEGIN IMMEDIATE")
            results = [await job(self._writer) for job, _ in batch]
            if change := self._watch.swapped():
                raise _FileFailed(change)
            await self._writer.run("COMMIT")
        except Exception as error:
            await self._failed(batch, error)
        else:
            self.on_write(True)
            for (_, done), result in zip(batch, results, strict=True):
                done.set_result(result)

    async def _failed(self, batch: list[_Queued], error: Exception) -> None:
        """Trouble with the file fails the whole batch; one bad job must not take the others with it."""
        try:
            await self._raw_writer.rollback()
        except sqlite3.Error as worse:
            error = _FileFailed(str(worse))
        if isinstance(error, _FileFailed):
            self.on_write(False)
            for _, done in batch:
                done.set_exception(StorageError(str(error)))
        elif len(batch) == 1:
            batch[0][1].set_exception(error)
        else:
            for queued in batch:
                await self._commit([queued])
