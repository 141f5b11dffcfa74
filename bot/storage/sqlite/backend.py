"""The open SQLite file, with one connection for writing and one for reading."""

import asyncio
import re
import sqlite3
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import AbstractContextManager, AsyncExitStack
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from bot.model.shards import ALL_SHARDS
from bot.storage.errors import Failed, StorageError
from bot.storage.sql import Connection
from bot.storage.sqlite import file
from bot.storage.sqlite.file_watch import FileWatch
from bot.storage.sqlite.numbering import LastGameNumber

T = TypeVar("T")

BUSY_SECONDS = 2
_OUR_OWN_MISTAKES = (sqlite3.IntegrityError, sqlite3.ProgrammingError)
_BY_KEY = re.compile(r"INSERT INTO \w+ VALUES|(UPDATE|DELETE) .* WHERE (table_)?id = \?1\b")


class _FileErrors(AbstractContextManager[None]):
    """Raises trouble with the file as `Failed`. It wraps every statement, where a generator would be slow."""

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, sqlite3.DatabaseError) and not isinstance(error, _OUR_OWN_MISTAKES):
            raise Failed(str(error)) from None


class SqliteConnection:
    shards = ALL_SHARDS

    def __init__(self, db: aiosqlite.Connection) -> None:
        self._db = db

    async def run(self, sql: str, *values: object) -> Sequence[Sequence[Any]]:
        with _FileErrors():
            return list(await self._db.execute_fetchall(sql, values))

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with _FileErrors():
            cursor = await self._db.executemany(sql, rows)
            await cursor.close()  # Left open, it would be freed on this thread, under the next statement.

    async def roll_back(self) -> None:
        with _FileErrors():
            await self._db.rollback()


class _Writer(SqliteConnection):
    """Changes a row by its key on the event loop, which takes microseconds in an open transaction.

    A trip to the database's thread takes a whole round of the loop, so under load a batch would crawl.
    All that may wait for a lock or for the disk to sync, or may scan a table, still goes to the thread.
    """

    def __init__(self, db: aiosqlite.Connection, direct: sqlite3.Connection) -> None:
        super().__init__(db)
        self._direct = direct

    async def run(self, sql: str, *values: object) -> Sequence[Sequence[Any]]:
        if not _BY_KEY.match(sql):
            return await super().run(sql, *values)
        with _FileErrors():
            return self._direct.execute(sql, values).fetchall()

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        for row in rows:
            await self.run(sql, *row)


class SqliteBackend:
    def __init__(
        self, writer: SqliteConnection, reader: SqliteConnection, watch: FileWatch, opened: AsyncExitStack
    ) -> None:
        self.reader = reader
        self._writer, self._watch, self._opened = writer, watch, opened
        self._last_number = LastGameNumber(watch.path)
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> "SqliteBackend":
        async with AsyncExitStack() as stack:
            stack.enter_context(file.claim(path))
            file.migrate(path)
            with file.explained(path):
                LastGameNumber(path).skip_used_numbers()
                watch = stack.enter_context(FileWatch(path))
                direct = sqlite3.connect(
                    path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
                )
                writer = await stack.enter_async_context(aiosqlite.Connection(lambda: direct, 64))
                reader = await stack.enter_async_context(
                    aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
                )
                for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
                    await writer.execute_fetchall(f"PRAGMA {pragma}")
                await reader.execute_fetchall("PRAGMA query_only = ON")
                await reader.execute_fetchall("SELECT * FROM meta")
                watch.note_files()
            return cls(_Writer(writer, direct), SqliteConnection(reader), watch, stack.pop_all())

    async def close(self) -> None:
        await self._opened.aclose()

    def note_game_number(self, number: int) -> None:
        self._last_number.save(number)

    async def problem(self) -> str | None:
        return await self._watch.problem()

    async def erase_deleted(self) -> None:
        """Empty the write-ahead log, which still holds the pages of deleted rows."""
        async with self._writing:
            ((busy, *_),) = await self._writer.run("PRAGMA wal_checkpoint(TRUNCATE)")
        if busy:
            raise StorageError("another program is reading the database")

    async def transaction(self, work: Callable[[Connection], Awaitable[T]]) -> T:
        async with self._writing:
            try:
                await self._writer.run("BEGIN IMMEDIATE")
                result = await work(self._writer)
                if change := self._watch.swapped():
                    raise Failed(change)
                await self._writer.run("COMMIT")
            except Exception:
                await self._writer.roll_back()
                raise
            return result
