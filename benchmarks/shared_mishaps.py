"""What the fault run does to two processes and the PostgreSQL that they share."""

import asyncio
import itertools
from contextlib import suppress

from benchmarks.mishaps import PATIENCE, Mishaps
from bot.storage.errors import StorageError
from tests.standin.server import until


class SharedMishaps(Mishaps):
    def __init__(self, club, parties, chance, server, relay):
        super().__init__(club, parties, chance)
        self._server, self._relay = server, relay
        self._starting = asyncio.Lock()
        """Held to keep the database sound while a process starts, which would stop, and rightly."""
        self._database_faults = [self._cut_connections, self._interrupt_commit, self._lock_tables]

    async def kills(self, count):
        """Each process and the database in turn. Whatever is not killed has to carry on by itself."""
        bots = self._club.bots
        for victim in itertools.islice(itertools.cycle((*bots, self._server)), count):
            await self._live(self._chance.randint(5, 40))
            await (self._kill_database() if victim is self._server else self._kill_process(victim))
            self._struck["kill -9"] += 1
            for bot in bots:
                assert bot.running, f"A process stopped by itself:\n{bot.log[-3000:]}"

    async def _kill_process(self, bot):
        await bot.stop()
        bot.forget_sessions()
        logins = bot.log.count("Logged in")
        self._struck[f"kill -9 of {bot.shards}"] += 1
        await asyncio.sleep(self._chance.uniform(0, 2))
        async with self._starting:
            await bot.start(patience=PATIENCE)
            await until(lambda: bot.log.count("Logged in") > logins or not bot.running, 60)

    async def _kill_database(self):
        self._server.kill()
        self._struck["kill -9 of the database"] += 1
        await asyncio.sleep(self._chance.choice((0.2, 2, 7)))
        await asyncio.to_thread(self._server.start)

    async def _cut_connections(self):
        async with self._starting:
            self._relay.cut()
            self._struck["database connections cut"] += 1

    async def _interrupt_commit(self):
        """The next few commits, of which some are only a process saving its clock."""
        for fate in self._chance.choices(("lose", "lose answer"), k=4):
            async with self._starting:
                self._relay.at_commit = fate
                with suppress(TimeoutError):
                    await until(lambda: self._relay.at_commit is None, 3)
                    self._struck[f"commit interrupted ({fate})"] += 1
                self._relay.at_commit = None

    async def _lock_tables(self):
        with suppress(StorageError):
            await self._lock_database()
