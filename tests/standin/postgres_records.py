"""The bot's PostgreSQL database, read from outside it."""

import asyncio
import itertools
import re
import threading
from contextlib import contextmanager, suppress

from bot.storage.errors import Failed
from bot.storage.postgres.connection import PostgresConnection
from tests.standin.records import Records


class PostgresRecords(Records):
    """Its calls block, as SQLite's do, so the driver runs on a thread of its own."""

    def __init__(self, url):
        self._url, self._db, self._last_seen = url, None, {}
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def close(self):
        if self._db:
            self._loop.call_soon_threadsafe(self._db.abort)
        self._wait(asyncio.sleep(0))
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def rows(self, sql, *values):
        """While the server is down they are as last seen, so that players go on trying to move."""
        try:
            self._last_seen[sql, values] = self._wait(self._run(sql, values))
        except Failed:
            if (sql, values) not in self._last_seen:
                raise
        return self._last_seen[sql, values]

    def change(self, sql, *values):
        self._wait(self._run(sql, values))

    @contextmanager
    def locked(self):
        db = self._wait(PostgresConnection.open(self._url))
        try:
            self._wait(db.script("BEGIN; SET lock_timeout = '1s'; LOCK tables IN SHARE MODE"))
            yield
        finally:
            self._loop.call_soon_threadsafe(db.abort)

    def _wait(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _run(self, sql, values):
        numbers = itertools.count(1)
        sql = re.sub(r"\?(?!\d)", lambda _: f"?{next(numbers)}", sql)
        if self._db:
            with suppress(Failed):
                return await self._db.run(sql, *values)
        self._db = await PostgresConnection.open(self._url)
        return await self._db.run(sql, *values)
