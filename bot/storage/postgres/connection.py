"""One connection to PostgreSQL, whose many failures are sorted into a few."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from itertools import groupby
from typing import Any

import asyncpg

from bot.model.shards import ALL_SHARDS, Shards
from bot.storage import locations
from bot.storage.errors import DatabaseError, DatabaseUnavailable, Failed, StorageError
from bot.storage.postgres import dialect

CONNECT_SECONDS = 5
STATEMENT_SECONDS = 10

_SETTINGS = {
    "application_name": "parlor",
    "synchronous_commit": "on",
    # So that the server frees the claim of a machine that has vanished within half a minute.
    "tcp_keepalives_idle": "10",
    "tcp_keepalives_interval": "5",
    "tcp_keepalives_count": "3",
    "tcp_user_timeout": "25000",
}
_COLLISIONS = (asyncpg.SerializationError, asyncpg.DeadlockDetectedError, asyncpg.LockNotAvailableError)
_BAD_STATEMENTS = (asyncpg.DataError, asyncpg.SyntaxOrAccessError, asyncpg.IntegrityConstraintViolationError)
_FAILURES = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)
_PASSING = (
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.TooManyConnectionsError,
    OSError,
)


class Collision(StorageError):
    """Another process's transaction was in the way. Trying again can succeed."""


class Disconnected(Failed):
    """The server cannot be reached just now."""


class PostgresConnection:
    def __init__(self, raw: asyncpg.Connection, shards: Shards) -> None:
        self.shards = shards
        self.patience: float | None = None
        """The seconds after which a statement without an answer ends the connection."""
        self._raw = raw

    @classmethod
    async def open(
        cls, url: str, shards: Shards = ALL_SHARDS, settings: Mapping[str, str] = {}
    ) -> "PostgresConnection":
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                raw = await asyncpg.connect(url, server_settings={**_SETTINGS, **settings})
                # A sum of integers is `numeric`, which would be read as a Decimal.
                await raw.set_type_codec("numeric", schema="pg_catalog", encoder=str, decoder=_number)
        except (*_FAILURES, ValueError) as error:
            raise _failure(error) from None
        return cls(raw, shards)

    @property
    def closed(self) -> bool:
        return bool(self._raw.is_closed())

    def abort(self) -> None:
        """Close at once. The server rolls back what is not committed."""
        self._raw.terminate()

    async def run(self, sql: str, *values: object) -> Sequence[Sequence[Any]]:
        text, arguments = dialect.statement(sql, values)
        async with self._guarded():
            return [tuple(row) for row in await self._raw.fetch(text, *arguments)]

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        statements = (dialect.statement(sql, row) for row in rows)
        for text, alike in groupby(statements, key=lambda each: each[0]):
            async with self._guarded():
                await self._raw.executemany(text, [arguments for _, arguments in alike])

    async def script(self, sql: str) -> None:
        """Run statements that have no parameters, in one round trip."""
        async with self._guarded():
            await self._raw.execute(sql)

    async def listen(self, channel: str, heard: Callable[[str], None]) -> None:
        async with self._guarded():
            await self._raw.add_listener(channel, lambda *notification: heard(notification[-1]))

    @asynccontextmanager
    async def _guarded(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(self.patience):
                yield
        except _COLLISIONS as error:
            raise Collision(_cause(error)) from None
        except (asyncpg.InsufficientPrivilegeError, asyncpg.InsufficientResourcesError) as error:
            raise Failed(_cause(error)) from None
        except _BAD_STATEMENTS as error:
            raise StorageError(_cause(error)) from None
        except _FAILURES as error:
            lost = self.closed
            self.abort()  # After a failover, only a new connection reaches the server that takes writes.
            raise (Disconnected(_cause(error)) if lost else _failure(error)) from None


@contextmanager
def explained(url: str) -> Iterator[None]:
    """Turn a failure into one line for the operator."""
    name = locations.without_passwords(url)
    try:
        yield
    except Disconnected as error:
        raise DatabaseUnavailable(f"The database {name} cannot be reached: {error}.") from None
    except StorageError as error:
        raise DatabaseError(f"The database {name} cannot be used: {error}.") from None


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[PostgresConnection]:
    """For an operator's command."""
    with explained(url):
        db = await PostgresConnection.open(url)
        try:
            yield db
        finally:
            db.abort()


def _failure(error: Exception) -> Failed:
    return (Disconnected if isinstance(error, _PASSING) else Failed)(_cause(error))


def _cause(error: Exception) -> str:
    """Only the first line, since a server's details can quote a row."""
    if isinstance(error, TimeoutError):
        return "no answer"
    if isinstance(error, ConnectionRefusedError):
        return "the connection was refused"
    text = (isinstance(error, OSError) and error.strerror) or str(error) or type(error).__name__
    return locations.without_passwords(text.splitlines()[0].rstrip("."))


def _number(text: str) -> int | float:
    return float(text) if "." in text else int(text)
