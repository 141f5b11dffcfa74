"""A SQLite file as the source or the target of a copy."""

import os
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import aiosqlite

from bot.storage import schema
from bot.storage.errors import DatabaseError
from bot.storage.schema import TableLayout
from bot.storage.sqlite import file
from bot.storage.sqlite.backend import SqliteConnection
from bot.storage.sqlite.numbering import LastGameNumber


class SqliteEnd:
    def __init__(self, db: aiosqlite.Connection, path: Path) -> None:
        self.db, self._path = SqliteConnection(db), path

    async def last_number(self, table: TableLayout) -> int:
        rows = await self.db.run("SELECT seq FROM sqlite_sequence WHERE name = ?1", table.name)
        noted = LastGameNumber(self._path).read() if table.name == "tables" else 0
        return int(max(rows[0][0] if rows else 0, noted))

    async def set_last_number(self, table: TableLayout, number: int) -> None:
        await self.db.run("DELETE FROM sqlite_sequence WHERE name = ?1", table.name)
        await self.db.run("INSERT INTO sqlite_sequence VALUES (?1, ?2)", table.name, number)


@asynccontextmanager
async def source(path: Path) -> AsyncIterator[SqliteEnd]:
    """It stays as it is: an older version is migrated in a temporary copy."""
    with _readable(path) as current:
        async with aiosqlite.connect(f"{current.resolve().as_uri()}?mode=ro", uri=True) as db:
            yield SqliteEnd(db, path)


@asynccontextmanager
async def target(path: Path) -> AsyncIterator[SqliteEnd]:
    with _replacing(path) as new:
        async with aiosqlite.connect(new, isolation_level=None) as db:
            await db.executescript("PRAGMA journal_mode = OFF; PRAGMA foreign_keys = ON; BEGIN")
            yield SqliteEnd(db, path)
            await db.commit()
            await db.executescript("PRAGMA journal_mode = WAL")


@contextmanager
def _readable(path: Path) -> Iterator[Path]:
    with file.explained(path), ExitStack() as stack:
        if not (version := file.version(path)):
            raise DatabaseError(f"There is no database at {path}.")
        stack.enter_context(file.claim(path))
        if version == len(schema.migrations()):
            yield path
            return
        migrated = stack.enter_context(_scratch_beside(path))
        file.backup(path, migrated)
        file.migrate(migrated, keep_copy=False)
        yield migrated


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    """A new database, which takes the place of `path` only once it is whole."""
    with file.explained(path), file.claim(path), _scratch_beside(path) as new:
        if file.version(path) and _holds_data(path):
            raise DatabaseError(f"{path} holds data already. Copy to a new file.")
        file.migrate(new)
        yield new
        with new.open("r+b") as written:
            os.fsync(written.fileno())
        file.put_in_place(new, path)


@contextmanager
def _scratch_beside(path: Path) -> Iterator[Path]:
    with TemporaryDirectory(prefix=f"{path.name}.copying-", dir=path.resolve().parent) as folder:
        yield Path(folder, path.name)


def _holds_data(path: Path) -> bool:
    with file.reading(path) as db:
        names = {name for (name,) in db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")}
        names -= {schema.OWN_FACTS, "sqlite_sequence"}
        return any(db.execute(f'SELECT 1 FROM "{name}" LIMIT 1').fetchone() for name in names)
