"""What the queries need from a database connection."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol, TypeVar

import msgspec

from bot.model.place import ServerId
from bot.model.shards import SERVER_ID_SHIFT, Shards

T = TypeVar("T")

GAME_CHANGES = "parlor_games"
"""The channel on which processes tell each other of changes."""


class Connection(Protocol):
    """Statements are in the SQL that SQLite and PostgreSQL share, and number their parameters: `?1`, `?2`."""

    @property
    def shards(self) -> Shards:
        """Those of this process."""

    async def run(self, sql: str, *values: object) -> Sequence[Sequence[Any]]:
        """Run one statement, and return its rows."""

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None: ...


class Queries:
    """The statements about one subject, on one connection."""

    def __init__(self, db: Connection) -> None:
        self._db = db

    async def _column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self._db.run(sql, *values)]

    async def _document(self, kind: type[T], sql: str, *values: object) -> T | None:
        """The JSON value that a query selects; None if it finds no row."""
        docs = await self._column(sql, *values)
        return msgspec.json.decode(docs[0], type=kind) if docs else None

    async def _note_server(self, server_id: ServerId) -> None:
        """Record that a server has stored data, so that the data is deleted after Parlor leaves it."""
        await self._db.run("INSERT INTO guilds (id) VALUES (?1) ON CONFLICT DO NOTHING", server_id)

    def _own(self, server_column: str = "guild_id") -> str:
        """The condition that a row is this process's to act on."""
        shards = self._db.shards
        if shards.whole:
            return "1 = 1"
        shard = f"({server_column} >> {SERVER_ID_SHIFT}) % {shards.count}"
        return f"{shard} BETWEEN {shards.first} AND {shards.last}"


def is_row_id(number: int) -> bool:
    """Whether a row could have this id. Binding a larger number raises an error."""
    return 0 < number < 2**63


def parameters(count: int, first: int = 1) -> str:
    """Such as `?2, ?3, ?4`."""
    return ", ".join(f"?{number}" for number in range(first, first + count))


def dumps(value: object) -> str:
    return msgspec.json.encode(value).decode()
