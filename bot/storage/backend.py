"""What SQLite and PostgreSQL each have to provide."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from bot.storage.errors import DatabaseError
from bot.storage.sql import Connection

T = TypeVar("T")


@dataclass
class Events:
    """What the database tells the bot. Only a database server has cause for any but the first."""

    writable: Callable[[bool], None] = lambda writable: None
    """Whether it takes writes, as often as that is found out."""
    reconnected: Callable[[], None] = lambda: None
    """Meanwhile, games may have changed unannounced."""
    game_changed: Callable[[int], None] = lambda table_id: None
    """Another process has changed a game of this one's."""
    displaced: Callable[[DatabaseError], None] = lambda error: None
    """What this process remembers can no longer be trusted, so it has to stop."""


class Backend(Protocol):
    @property
    def reader(self) -> Connection:
        """It sees what has been committed, and cannot write."""

    async def transaction(self, work: Callable[[Connection], Awaitable[T]]) -> T:
        """Commit `work` durably, as if no other transaction ran beside it. It may be run more than once."""

    def note_game_number(self, number: int) -> None:
        """Remember beside a database file that a number is used, so that a restored backup skips it."""

    async def problem(self) -> str | None:
        """What is wrong with the database, even if writing still seems to work."""

    async def erase_deleted(self) -> None:
        """Remove what is left on disk of deleted rows, as far as the database allows."""

    async def close(self) -> None: ...
