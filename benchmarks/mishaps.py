"""Everything that the fault run does to the bot."""

import asyncio
import sqlite3
from contextlib import suppress

from tests.standin import world
from tests.standin.faults import SILENCE, SILENCE_AFTER, Fault
from tests.standin.server import until

PATIENCE = 6
"""The bot's wait for a silent request, shortened so that it can run out between two kills."""
LONGEST_LIFE = 10
TRY_AGAIN = 75
"""The exit status that asks a service manager for another start."""

_BAD_ANSWERS = (
    Fault(429),
    Fault(429),
    Fault(403),
    Fault(403, code=40333),
    Fault(500),
    Fault(503),
    Fault(502, after=True),
    Fault(503, after=True),
    Fault("hang up"),
    Fault("hang up", after=True),
    Fault(seconds=0.5),
    Fault(seconds=2, after=True),
    SILENCE,
    SILENCE_AFTER,
)
_BY_TOKEN, _BY_BOT = ("callback", "reply", "follow_up"), ("post", "edit", "thread")
_LARGEST_MODULE = 500_000
"""Python does not notice when its bytecode is cut off, and would fail on it at the next start."""
_RIGHTS = (world.VIEW, world.ATTACH, world.SEND | world.SEND_IN_THREADS, world.MAKE_THREADS)


class Mishaps:
    def __init__(self, club, parties, chance):
        self._club, self._parties, self._chance = club, parties, chance
        self._struck = club.discord.faults.struck
        self._database_faults = [self._fill_disk, self._lock_database]

    def bad_answer(self, route):
        if route in _BY_BOT and self._chance.random() < 0.003:
            return Fault("global")
        if route in (*_BY_TOKEN, *_BY_BOT) and self._chance.random() < (0.08 if route in _BY_BOT else 0.04):
            return self._chance.choice(_BAD_ANSWERS)
        return None

    async def kills(self, count):
        """One kill in ten is followed by another while the bot is starting, and one by an outage."""
        bot, chance = self._club.bot, self._chance
        for _ in range(count):
            await self._live(chance.randint(40, 80) if chance.random() < 0.1 else chance.randint(1, 25))
            assert bot.running, f"The bot stopped by itself:\n{bot.log[-3000:]}"
            await self._kill()
            if chance.random() < 0.1:
                await bot.launch(patience=PATIENCE)
                await asyncio.sleep(chance.uniform(0, 0.4))
                await bot.stop()
                self._struck["kill while starting"] += 1
            if chance.random() < 0.1:
                await chance.choice((self._start_in_an_outage, self._start_without_the_gateway))()
            await bot.start(patience=PATIENCE)

    async def _start_in_an_outage(self):
        discord, bot = self._club.discord, self._club.bot
        discord.outage = True
        await bot.launch(patience=PATIENCE)
        status = await bot.exited()
        discord.outage = False
        assert status == TRY_AGAIN, f"The bot gave up with status {status}:\n{bot.log[-3000:]}"
        self._struck["outage at the start"] += 1

    async def _start_without_the_gateway(self):
        gateway, bot = self._club.discord.gateway, self._club.bot
        gateway.refusing, refused = True, gateway.seen["refused"]
        await bot.launch(patience=PATIENCE)
        await until(lambda: gateway.seen["refused"] > refused, 60)
        await asyncio.sleep(self._chance.uniform(0.2, 2))
        await bot.stop()
        gateway.refusing = False
        self._struck["no gateway at the start"] += 1

    async def _live(self, requests):
        """A life is measured in sends and edits, so that a slow machine is tested as well as a fast one."""
        made = self._club.discord.rest.requests
        enough = made["post"] + made["edit"] + requests
        with suppress(TimeoutError):
            await until(lambda: made["post"] + made["edit"] >= enough, LONGEST_LIFE)
        await asyncio.sleep(self._chance.uniform(0, 0.1))

    async def _kill(self):
        await self._club.bot.stop()
        self._club.discord.gateway.sessions.clear()
        self._struck["kill -9"] += 1

    async def others(self, stop):
        """One at a time, and each kind before any comes again."""
        kinds = [self._drop_gateway, self._take_shard_down]
        kinds += [self._deny, self._remove, *self._database_faults]
        while not stop.is_set():
            for kind in self._chance.sample(kinds, len(kinds)):
                await asyncio.sleep(self._chance.uniform(0.5, 4))
                if not stop.is_set():
                    await kind()

    async def _drop_gateway(self):
        how = self._chance.choice(("cut", "cut", "reconnect", "reconnect", "invalid"))
        self._club.discord.gateway.drop(how, self._chance.randrange(self._club.discord.gateway.shards))
        self._struck["gateway drop"] += 1

    async def _take_shard_down(self):
        gateway = self._club.discord.gateway
        gateway.take_down(self._chance.randrange(gateway.shards))
        self._struck["shard down"] += 1
        await asyncio.sleep(self._chance.uniform(1, 4))
        gateway.down.clear()

    async def _deny(self):
        channel = self._chance.choice(self._parties).channel
        channel = channel.parent or channel
        change = self._club.discord.change
        change(channel, denied=self._chance.choice(_RIGHTS))
        asyncio.get_running_loop().call_later(self._chance.uniform(1, 6), lambda: change(channel, denied=0))
        self._struck["permission removed"] += 1

    async def _remove(self):
        if (board := self._chance.choice(self._parties).board) is None:
            return
        harms = [("message deleted", board, "deleted"), ("channel deleted", board.channel, "deleted")]
        if board.channel.parent:
            harms += [
                ("thread archived", board.channel, "archived"),
                ("thread locked", board.channel, "locked"),
            ]
        name, victim, state = self._chance.choice(harms)
        if victim is board:
            board.deleted = True
        else:
            self._club.discord.change(victim, **{state: True})
        self._struck[name] += 1

    async def _fill_disk(self):
        """Either no write succeeds, or one is cut off in the middle."""
        bot = self._club.bot
        if not self._club.discord.gateway.connected:  # It would refuse to start, and rightly.
            return
        journal = bot.database.with_name(f"{bot.database.name}-wal")
        with suppress(FileNotFoundError):
            bot.fill_disk(
                self._chance.choice(
                    (0, max(journal.stat().st_size, _LARGEST_MODULE) + self._chance.randrange(20_000))
                )
            )
            self._struck["disk full"] += 1
        await asyncio.sleep(self._chance.uniform(0.2, 1))
        bot.fill_disk(None)

    async def _lock_database(self):
        with suppress(sqlite3.OperationalError), self._club.records.locked():
            self._struck["database locked"] += 1
            await asyncio.sleep(self._chance.choice((0.3, 0.3, 2.5)))
