"""The migrations, which are written once, in SQLite's spelling, and the tables that they make."""

import sqlite3
from contextlib import closing
from graphlib import TopologicalSorter
from importlib.resources import files
from typing import NamedTuple

from bot.storage.errors import DatabaseError

OWN_FACTS = "meta"
"""The one table that a bot fills without anyone playing."""


class TableLayout(NamedTuple):
    name: str
    columns: tuple[str, ...]
    key: tuple[str, ...]
    counted: bool
    """Whether the database numbers its rows."""


def migrations() -> list[str]:
    """The scripts in order. A database's version is the number of them that it has had."""
    scripts = (each for each in (files(__package__) / "migrations").iterdir() if each.name.endswith(".sql"))
    return [each.read_text(encoding="utf-8") for each in sorted(scripts, key=lambda each: each.name)]


def refuse_if_newer(name: object, version: int) -> None:
    if version > len(migrations()):
        raise DatabaseError(
            f"{name} has version {version}, from a newer Parlor; this one reads up to {len(migrations())}. "
            "Upgrade Parlor, or restore an older backup."
        )


def tables() -> list[TableLayout]:
    """Those of the newest version, each after the ones that it refers to."""
    layouts, parents = {}, {}
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript("\n".join(migrations()))
        listing = "SELECT name, sql FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        for name, sql in db.execute(listing).fetchall():
            columns, key, parents[name] = (
                tuple(row[0] for row in db.execute(query, (name,)))
                for query in (
                    "SELECT name FROM pragma_table_info(?)",
                    "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk",
                    'SELECT "table" FROM pragma_foreign_key_list(?)',
                )
            )
            layouts[name] = TableLayout(name, columns, key, "AUTOINCREMENT" in sql)
    return [layouts[name] for name in TopologicalSorter(parents).static_order()]
