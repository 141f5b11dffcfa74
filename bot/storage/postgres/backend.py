"""The open PostgreSQL database. Its one writing connection holds the claim, and is renewed if lost."""

import asyncio
import logging
import random
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from bot.model.shards import Shards
from bot.storage import locations, schema
from bot.storage.backend import Events
from bot.storage.errors import DatabaseError, DatabaseUnavailable, Failed, StorageError, Uncertain
from bot.storage.postgres import claims, setup
from bot.storage.postgres.claims import Claim
from bot.storage.postgres.connection import STATEMENT_SECONDS, Collision, PostgresConnection, explained
from bot.storage.postgres.readers import Readers
from bot.storage.sql import GAME_CHANGES, Connection

log = logging.getLogger(__name__)

T = TypeVar("T")

PING_SECONDS = 1
COLLISION_SECONDS = 3
"""How long a transaction is tried again while other processes' are in its way."""
INQUIRY_SECONDS = 5
"""How long to try to find out how an interrupted commit ended."""

_WRITER_SETTINGS = {
    "lock_timeout": "1s",
    # A frozen process must not keep rows from the others.
    "idle_in_transaction_session_timeout": f"{STATEMENT_SECONDS}s",
    # A scan of a whole table, however small, would collide with every other process's writes to it.
    "enable_seqscan": "off",
    "jit": "off",
}


class PostgresBackend:
    def __init__(self, url: str, writer: PostgresConnection, claim: Claim, events: Events) -> None:
        self.reader = Readers(url, writer.shards)
        self._url, self._name = url, locations.without_passwords(url)
        self._writer, self._claim, self._events = writer, claim, events
        self._writing = asyncio.Lock()
        self._problem: str | None = None
        self._displaced = False
        self._keeper = asyncio.create_task(self._keep_connected())

    @classmethod
    async def open(cls, url: str, shards: Shards, events: Events) -> "PostgresBackend":
        name = locations.without_passwords(url)
        with explained(url):
            db = await PostgresConnection.open(url, shards, _WRITER_SETTINGS)
            try:
                await _listen(db, events)
                async with claims.gate(db, name):
                    found = await setup.version(db, name)
                    if found < len(schema.migrations()):
                        if found:  # No process of the older version may run on, or come back.
                            await claims.clear(db, f"an older version of {name}")
                        await setup.migrate(db, found)
                    claim = await Claim.take(db, name)
            except BaseException:
                db.abort()
                raise
        db.patience = STATEMENT_SECONDS
        return cls(url, db, claim, events)

    async def close(self) -> None:
        self._keeper.cancel()
        await asyncio.wait([self._keeper])
        self._displaced = True
        self.reader.close()
        self._writer.abort()

    def note_game_number(self, number: int) -> None:
        """There is no disk to keep it on. A button that is older than its game is refused all the same."""

    async def problem(self) -> str | None:
        return self._problem

    async def erase_deleted(self) -> None:
        """The server's own vacuum removes deleted rows, and no client can make it overwrite them."""

    async def transaction(self, work: Callable[[Connection], Awaitable[T]]) -> T:
        async with self._writing:
            give_up, longest_pause = time.monotonic() + COLLISION_SECONDS, 0.002
            while True:
                try:
                    return await self._attempt(work)
                except Collision:
                    if time.monotonic() > give_up:
                        raise
                await asyncio.sleep(random.uniform(0, longest_pause))
                longest_pause = min(2 * longest_pause, 0.1)

    async def _attempt(self, work: Callable[[Connection], Awaitable[T]]) -> T:
        await self._run_connected("BEGIN ISOLATION LEVEL SERIALIZABLE")
        try:
            result = await work(self._writer)
            await self._commit()
        except Exception:
            with suppress(Failed):
                await self._writer.script("ROLLBACK")
            raise
        return result

    async def _commit(self) -> None:
        receipt = self._claim.receipt
        try:
            await self._claim.commit(self._writer)
        except Failed as error:
            self._drop_writer(error)
            await self._reconnect_to_inquire(error)
            if self._claim.receipt == receipt:
                raise

    async def _reconnect_to_inquire(self, cause: Failed) -> None:
        give_up = time.monotonic() + INQUIRY_SECONDS
        while time.monotonic() < give_up and not self._displaced:
            with suppress(Failed):
                return await self._reconnect()
            await asyncio.sleep(0.2)
        raise Uncertain(str(cause))

    async def _keep_connected(self) -> None:
        """Notice an outage while nobody plays, and take the claim back as soon as it is over."""
        while not self._displaced:
            await asyncio.sleep(PING_SECONDS)
            async with self._writing:
                with suppress(Failed):
                    await self._run_connected("SELECT 1")

    async def _run_connected(self, sql: str) -> None:
        """Run a statement that is safe to repeat, on a new connection if the old one is lost."""
        try:
            await self._writer.script(sql)
        except Failed as error:
            self._drop_writer(error)
            await self._reconnect()
            await self._writer.script(sql)

    def _drop_writer(self, error: Failed) -> None:
        self._writer.abort()
        self._events.writable(False)
        if self._problem is None:
            self._problem = f"the connection to {self._name} is lost"
            log.warning("The connection to the database is lost (%s). Reconnecting", error)

    async def _reconnect(self) -> None:
        if self._displaced:
            raise Failed("this process has no claim on the database any more")
        db = await PostgresConnection.open(self._url, self._writer.shards, _WRITER_SETTINGS)
        db.patience = STATEMENT_SECONDS
        try:
            await self._renew_claim(db)
        except BaseException:
            db.abort()
            raise
        self._writer, self._problem = db, None
        log.warning("The database is connected again")
        self._events.writable(True)
        self._events.reconnected()

    async def _renew_claim(self, db: PostgresConnection) -> None:
        try:
            await _listen(db, self._events)
            async with claims.gate(db, self._name):
                renewed = await setup.version(db, self._name) and await self._claim.renew(db)
        except (StorageError, DatabaseUnavailable) as error:
            raise Failed(str(error)) from None
        except DatabaseError:
            renewed = False
        if not renewed:
            self._displaced = True
            self._problem = (
                f"While this process was cut off from {self._name}, another took its shards, "
                "or the database was migrated or restored. Start Parlor again."
            )
            self._events.displaced(DatabaseUnavailable(self._problem))
            raise Failed(self._problem)


async def _listen(db: PostgresConnection, events: Events) -> None:
    def heard(payload: str) -> None:
        table_id, server_id = map(int, payload.split())
        if db.shards.serves(server_id):
            events.game_changed(table_id)

    await db.listen(GAME_CHANGES, heard)
