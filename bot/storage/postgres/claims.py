"""Which process serves which shards.

A claim is a row of `parlor_claims`, and counts while the process's writing connection holds an advisory lock
on it. The server frees that lock when the connection ends, so whoever has lost a claim cannot write either.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.model.shards import ALL_SHARDS, Shards
from bot.storage.errors import DatabaseError, DatabaseUnavailable
from bot.storage.postgres.connection import Collision, PostgresConnection

GATE_SECONDS = 30
RELEASE_SECONDS = 2
"""How long the server may take to notice that a process has just stopped."""

_GATE = int.from_bytes(b"PRLR")
_LOCK_CLASS = "'parlor_claims'::regclass::oid"
_HOLDERS = f"""SELECT objid::integer AS id, pid FROM pg_locks
    WHERE locktype = 'advisory' AND granted AND objsubid = 2 AND classid = {_LOCK_CLASS}
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"""


@asynccontextmanager
async def gate(db: PostgresConnection, name: str) -> AsyncIterator[None]:
    """A transaction beside which no other process claims, migrates or copies. After an error, close `db`."""
    try:
        await db.script(
            f"""BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = '{GATE_SECONDS}s';
            SET LOCAL idle_in_transaction_session_timeout = 0; SELECT pg_advisory_xact_lock({_GATE})"""
        )
    except Collision:
        raise DatabaseUnavailable(f"{name} is being copied or migrated. Wait for that to end.") from None
    yield
    await db.script("COMMIT")


async def running(db: PostgresConnection) -> list[Shards]:
    """The shards of each process that is connected."""
    rows = await db.run(
        f"""SELECT first_shard, last_shard, shard_count FROM parlor_claims
        JOIN ({_HOLDERS}) AS holders USING (id) ORDER BY first_shard"""
    )
    return [Shards(*row) for row in rows]


async def rival(db: PostgresConnection, shards: Shards) -> Shards | None:
    """The claim of a running process that stands in the way."""
    give_up = asyncio.get_running_loop().time() + RELEASE_SECONDS
    while True:
        found = next((each for each in await running(db) if each.overlaps(shards)), None)
        if found is None or asyncio.get_running_loop().time() >= give_up:
            return found
        await asyncio.sleep(0.1)


async def clear(db: PostgresConnection, name: str, shards: Shards = ALL_SHARDS) -> None:
    """Within `gate`: refuse shards that are in use, and end the claims on them whose process is cut off."""
    if other := await rival(db, shards):
        recounted = other.count != shards.count and not (other.whole or shards.whole)
        advice = "Stop every process before changing shard_count." if recounted else "Stop it first."
        raise DatabaseError(f"Another Parlor is already running on {name}, with {other}. {advice}")
    for number, *claimed in await db.run(
        "SELECT id, first_shard, last_shard, shard_count FROM parlor_claims"
    ):
        if Shards(*claimed).overlaps(shards):
            await db.run("DELETE FROM parlor_claims WHERE id = ?1", number)


class Claim:
    """Each commit also raises its `receipt`, which later tells whether that commit happened."""

    def __init__(self, number: int, receipt: int) -> None:
        self.receipt = receipt
        self._number = number

    @classmethod
    async def take(cls, db: PostgresConnection, name: str) -> "Claim":
        """Within `gate`. The receipt starts at random, since a restored backup gives out numbers again."""
        await clear(db, name, db.shards)
        receipt, shards = secrets.randbits(62), db.shards
        ((number,),) = await db.run(
            """INSERT INTO parlor_claims (first_shard, last_shard, shard_count, receipt)
            VALUES (?1, ?2, ?3, ?4) RETURNING id""",
            *(shards.first, shards.last, shards.count, receipt),
        )
        claim = cls(number, receipt)
        await claim._lock(db)
        return claim

    async def renew(self, db: PostgresConnection) -> bool:
        """Within `gate`, on a new connection. False if the shards were taken, or commits have been lost."""
        sql = "SELECT 1 FROM parlor_claims WHERE id = ?1 AND receipt - ?2 IN (0, 1)"
        if not await db.run(sql, self._number, self.receipt):
            return False
        # The server may not have noticed that the old connection is gone. Its commit has to end first.
        await db.run(f"SELECT pg_terminate_backend(pid) FROM ({_HOLDERS}) AS h WHERE id = ?1", self._number)
        await self._lock(db)
        # As a write, this fails on a server that cannot take any.
        sql = "UPDATE parlor_claims SET receipt = receipt WHERE id = ?1 RETURNING receipt"
        ((self.receipt,),) = await db.run(sql, self._number)
        return True

    async def commit(self, db: PostgresConnection) -> None:
        receipt = self.receipt + 1
        await db.script(f"UPDATE parlor_claims SET receipt = {receipt} WHERE id = {self._number}; COMMIT")
        self.receipt = receipt

    async def _lock(self, db: PostgresConnection) -> None:
        await db.script(f"SELECT pg_advisory_lock({_LOCK_CLASS}::integer, {self._number})")
