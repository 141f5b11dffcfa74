"""Copies a whole database to an empty one, each of them SQLite or PostgreSQL."""

import hashlib
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import Any, Protocol

from bot.storage import locations, schema
from bot.storage.errors import DatabaseError, StorageError
from bot.storage.schema import TableLayout
from bot.storage.sql import Connection, parameters
from bot.storage.sqlite import copy_ends as sqlite_ends

ROWS_AT_ONCE = 1000

Progress = Callable[[int, int], None]
"""Told the rows done and the rows in all. Each counts twice: when written, and when read back."""


class End(Protocol):
    """A source or a target, at the newest version, and closed to the bot."""

    @property
    def db(self) -> Connection: ...

    async def last_number(self, table: TableLayout) -> int:
        """The highest that it has given to a row, which may have been deleted since."""

    async def set_last_number(self, table: TableLayout, number: int) -> None: ...


async def copy(source: str, target: str, progress: Progress) -> dict[str, int]:
    """The number of rows in each table. The target gets all of them or none. Raises `DatabaseError`."""
    source, target = locations.tidy(source), locations.tidy(target)
    if source == target:
        raise DatabaseError("The source and the target are the same database.")
    tables, done = schema.tables(), 0
    async with _end(source, writing=False) as old, _end(target, writing=True) as new:
        sizes = {each.name: (await old.db.run(f"SELECT count(*) FROM {each.name}"))[0][0] for each in tables}

        def advance(rows: int) -> None:
            nonlocal done
            done += rows
            progress(done, 2 * sum(sizes.values()))

        for table in tables:
            try:
                await _copy_table(old.db, new.db, table, sizes[table.name], advance)
                if table.counted and (number := await old.last_number(table)):
                    await new.set_last_number(table, number)
            except StorageError as error:
                raise DatabaseError(
                    f"Copying the table {table.name} failed: {error}. Nothing has been copied."
                ) from None
    return sizes


def _end(location: str, *, writing: bool) -> AbstractAsyncContextManager[End]:
    if not locations.is_url(location):
        return (sqlite_ends.target if writing else sqlite_ends.source)(Path(location).expanduser())
    locations.check_driver()
    from bot.storage.postgres import copy_ends

    return (copy_ends.target if writing else copy_ends.source)(location)


async def _copy_table(
    source: Connection, target: Connection, table: TableLayout, size: int, advance: Callable[[int], None]
) -> None:
    columns = ", ".join(table.columns)
    insert = f"INSERT INTO {table.name} ({columns}) VALUES ({parameters(len(table.columns))})"
    sent, stored, found = hashlib.sha256(), hashlib.sha256(), 0
    async for rows in _pages(source, table):
        await target.run_many(insert, rows)
        sent.update(repr(rows).encode())
        advance(len(rows))
    async for rows in _pages(target, table):
        stored.update(repr(rows).encode())
        found += len(rows)
        advance(len(rows))
    if found != size or sent.digest() != stored.digest():
        raise DatabaseError(
            f"The table {table.name} did not read back as it was written, so nothing has been copied. "
            "Check the source with `parlor doctor`."
        )


async def _pages(db: Connection, table: TableLayout) -> AsyncIterator[Sequence[Sequence[Any]]]:
    """The rows in the order of their keys, which is the same in both kinds of database."""
    key, select = ", ".join(table.key), f"SELECT {', '.join(table.columns)} FROM {table.name}"
    page = f"ORDER BY {key} LIMIT {ROWS_AT_ONCE}"
    rows = await db.run(f"{select} {page}")
    while rows:
        yield rows
        last = [rows[-1][table.columns.index(column)] for column in table.key]
        rows = await db.run(f"{select} WHERE ({key}) > ({parameters(len(last))}) {page}", *last)
