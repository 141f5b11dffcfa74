"""The clock that deadlines are set on, and the outages that have happened on it."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

from msgspec import Struct

from bot.model.place import Place
from bot.storage.store import Session, Store

MINUTE, HOUR, DAY = 60, 3600, 86400

OUTAGES_KEPT = 1000
SHORTEST_OUTAGE = 2
"""Shorter ones, such as a routine reconnection, are not worth keeping."""

Shard = tuple[int, int]
"""Its number, and how many shards there are."""


class Outage(Struct, frozen=True, array_like=True):
    start: float
    end: float
    shard: Shard | None
    """None means that the database failed, so nobody could play anywhere."""

    def affects(self, place: Place) -> bool:
        return self.shard is None or place.shard(self.shard[1]) == self.shard[0]


class AwakeTime:
    """Seconds during which this process has been running: not asleep, suspended or frozen."""

    TICK = 1
    LONGEST_GAP = 5

    def __init__(self) -> None:
        self._total, self._last = 0.0, time.monotonic()

    def __call__(self) -> float:
        now = time.monotonic()
        self._total += min(now - self._last, self.LONGEST_GAP)
        self._last = now
        return self._total

    def keep_ticking(self) -> None:
        """Read the time every second, so that any long gap between readings means a sleep."""
        self()
        asyncio.get_running_loop().call_later(self.TICK, self.keep_ticking)


class Clock:
    """It runs from the first connection to Discord until the process stops, and goes on at the next start.

    Setting the system's time does not move it.
    """

    def __init__(self, store: Store, wall: Callable[[], float], elapsed: Callable[[], float]) -> None:
        self.wall, self._elapsed, self._store = wall, elapsed, store
        self._saved = wall()
        self._started_at: float | None = None
        self._past: deque[Outage] = deque(maxlen=OUTAGES_KEPT)
        self._down_since: dict[Shard | None, float] = {}
        store.database.on_write = lambda succeeded: (self._up if succeeded else self._down)(None)

    @property
    def running(self) -> bool:
        return self._started_at is not None

    def now(self) -> float:
        return self._saved if self._started_at is None else self._saved + self._elapsed() - self._started_at

    def on_the_wall(self, time: float) -> float:
        """The Unix time at which this clock will show `time`."""
        return time + self.wall() - self.now()

    def shard_connected(self, shard_id: int, shard_count: int) -> None:
        if self._started_at is None:
            for each in range(shard_count):
                self._down((each, shard_count))
            self._started_at = self._elapsed()
        self._up((shard_id, shard_count))

    def shard_disconnected(self, shard_id: int, shard_count: int) -> None:
        self._down((shard_id, shard_count))

    def is_down(self, place: Place) -> bool:
        return any(outage.affects(place) for outage in self._ongoing())

    def outages(self, place: Place, since: float) -> list[Outage]:
        """Those that kept people in a place from playing at some time after `since`."""
        recent = []
        for outage in reversed(self._past):
            if outage.end <= since:
                break
            recent.append(outage)
        return [outage for outage in (*recent, *self._ongoing()) if outage.affects(place)]

    def _ongoing(self) -> list[Outage]:
        return [Outage(start, self.now(), shard) for shard, start in self._down_since.items()]

    def _down(self, shard: Shard | None) -> None:
        self._down_since.setdefault(shard, self.now())

    def _up(self, shard: Shard | None) -> None:
        start = self._down_since.pop(shard, None)
        if start is not None and self.now() - start >= SHORTEST_OUTAGE:
            self._past.append(Outage(start, self.now(), shard))

    async def restore(self) -> None:
        self._saved = await self._store.facts.get("clock", float) or self.wall()
        self._past.extend(await self._store.facts.get("outages", list[Outage]) or ())

    async def save(self) -> None:
        async def job(session: Session) -> None:
            await session.facts.save("clock", self.now())
            await session.facts.save("outages", [*self._past, *self._ongoing()])

        await self._store.write(job)
