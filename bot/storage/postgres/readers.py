"""A few connections for reading, each opened when it is first needed and again when it is lost."""

import asyncio
from collections.abc import Iterable, Sequence
from typing import Any

from bot.model.shards import Shards
from bot.storage.errors import Failed
from bot.storage.postgres.connection import STATEMENT_SECONDS, Disconnected, PostgresConnection

CONNECTIONS = 3


class Readers:
    def __init__(self, url: str, shards: Shards) -> None:
        self.shards = shards
        self._url = url
        self._idle: list[PostgresConnection] = []
        self._slots = asyncio.Semaphore(CONNECTIONS)
        self._closed = False

    async def run(self, sql: str, *values: object) -> Sequence[Sequence[Any]]:
        try:
            async with asyncio.timeout(2 * STATEMENT_SECONDS), self._slots:
                if self._idle:
                    try:
                        return await self._run_on(self._idle.pop(), sql, values)
                    except Disconnected:
                        self._drop_idle()  # They are as old, and the server may be back already.
                return await self._run_on(await self._connect(), sql, values)
        except TimeoutError:
            raise Disconnected("no answer") from None

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        raise Failed("a reader cannot write")

    def close(self) -> None:
        self._closed = True
        self._drop_idle()

    async def _connect(self) -> PostgresConnection:
        db = await PostgresConnection.open(self._url, self.shards, {"default_transaction_read_only": "on"})
        db.patience = STATEMENT_SECONDS
        return db

    async def _run_on(
        self, db: PostgresConnection, sql: str, values: Sequence[object]
    ) -> Sequence[Sequence[Any]]:
        try:
            return await db.run(sql, *values)
        finally:
            if self._closed:
                db.abort()
            elif not db.closed:
                self._idle.append(db)

    def _drop_idle(self) -> None:
        while self._idle:
            self._idle.pop().abort()
