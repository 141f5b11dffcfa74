"""What the queries need from a database connection."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

import msgspec


class Connection(Protocol):
    """Statements number their parameters: `?1`, `?2`."""

    async def run(self, sql: str, *values: object) -> Sequence[Sequence[Any]]:
        """Run one statement, and return its rows."""

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None: ...


class Queries:
    """The statements about one subject, on one connection."""

    def __init__(self, db: Connection) -> None:
        self._db = db

    async def _column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self._db.run(sql, *values)]


def parameters(count: int, first: int = 1) -> str:
    """Such as `?2, ?3, ?4`."""
    return ", ".join(f"?{number}" for number in range(first, first + count))


def dumps(value: object) -> str:
    return msgspec.json.encode(value).decode()
