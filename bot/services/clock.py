"""The clock that deadlines are set on, and the outages that have happened on it."""

import asyncio
import time
from collections.abc import Callable
from itertools import takewhile
from operator import attrgetter

from msgspec import Struct

from bot.model.place import Place
from bot.model.shards import Shards
from bot.storage.store import Session, Store

MINUTE, HOUR, DAY = 60, 3600, 86400

OUTAGES_KEPT = 1000
SHORTEST_OUTAGE = 2
"""Shorter ones, such as a routine reconnection, are not worth keeping."""

HEARTBEAT_SECONDS = 60
"""How often the clock is saved. A crash gives up to this much time back to whoever is on a deadline."""
SHARED_HEARTBEAT_SECONDS = 2
"""The same with several processes, whose clocks are at most this far apart."""
SILENCE_SECONDS = 10
"""Another process that has not saved its clock for this long is taken to be down."""


class Outage(Struct, frozen=True, array_like=True):
    start: float
    end: float
    shards: Shards


class _Record(Struct):
    """The clock as it is stored. Its time is the latest of `served_until`."""

    served_until: list[float]
    outages: list[Outage] = []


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
    """It runs while any process does, from its first connection to Discord, and stands still otherwise.

    Setting the system's time does not move it. Processes share it through the database: one that finds
    itself behind jumps forward, and counts the jump as an outage of its shards.
    """

    def __init__(self, store: Store, wall: Callable[[], float], elapsed: Callable[[], float]) -> None:
        self.wall, self._elapsed, self._store, self._shards = wall, elapsed, store, store.shards
        self.heartbeat = HEARTBEAT_SECONDS if store.shards.whole else SHARED_HEARTBEAT_SECONDS
        self._saved = wall()
        self._started_at: float | None = None
        self._past: list[Outage] = []
        """In the order of their ends."""
        self._served_until = [self._saved] * store.shards.count
        """For each shard, when its process last saved the clock."""
        self._down_since: dict[Shards | None, float] = {}
        """By gateway shard. None is the database."""
        store.events.writable = lambda writable: (self._up if writable else self._down)(None)

    @property
    def running(self) -> bool:
        return self._started_at is not None

    def now(self) -> float:
        return self._saved if self._started_at is None else self._saved + self._elapsed() - self._started_at

    def wall_offset(self) -> float:
        """What to add to a time on this clock to get its Unix time."""
        return self.wall() - self.now()

    def shard_connected(self, shard_id: int, shard_count: int) -> None:
        if self._started_at is None:
            for each in range(shard_count) if self._shards.whole else self._shards.ids:
                self._down(Shards.one(each, shard_count))
            self._started_at = self._elapsed()
        self._up(Shards.one(shard_id, shard_count))

    def shard_disconnected(self, shard_id: int, shard_count: int) -> None:
        self._down(Shards.one(shard_id, shard_count))

    def is_down(self, place: Place) -> bool:
        return bool(self._ongoing_in(place))

    def outages(self, place: Place, since: float) -> list[Outage]:
        """Those that kept people in a place from playing at some time after `since`."""
        recent = takewhile(lambda outage: outage.end > since, reversed(self._past))
        return [each for each in recent if each.shards.serves(place.server_id)] + self._ongoing_in(place)

    def _ongoing(self) -> list[Outage]:
        return [Outage(start, self.now(), shard or self._shards) for shard, start in self._down_since.items()]

    def _ongoing_in(self, place: Place) -> list[Outage]:
        if self._shards.serves(place.server_id):
            return [each for each in self._ongoing() if each.shards.serves(place.server_id)]
        shard = Shards.one(place.shard(self._shards.count), self._shards.count)
        silent_since, now = self._served_until[shard.first], self.now()
        return [Outage(silent_since, now, shard)] if now - silent_since > SILENCE_SECONDS else []

    def _down(self, shard: Shards | None) -> None:
        self._down_since.setdefault(shard, self.now())

    def _up(self, shard: Shards | None) -> None:
        if (start := self._down_since.pop(shard, None)) is not None:
            self._past = _merged(self._past, [Outage(start, self.now(), shard or self._shards)])

    async def restore(self) -> None:
        if stored := await self._store.facts.get("clock", _Record):
            self._saved = max(stored.served_until)
            self._catch_up(stored)
        if self._shards.count > 1:
            for each in self._shards.ids:
                self._down_since[Shards.one(each, self._shards.count)] = self._served_until[each]

    async def save(self) -> None:
        async def job(session: Session) -> None:
            if stored := await session.facts.get("clock", _Record):
                self._catch_up(stored)
            if self.running:
                for each in self._shards.ids:
                    self._served_until[each] = self.now()
            await session.facts.save(
                "clock", _Record(self._served_until, _merged(self._past, self._ongoing()))
            )

        await self._store.write(job)

    def _catch_up(self, stored: _Record) -> None:
        """Take in what other processes, or earlier ones, have stored."""
        now, latest, outages = self.now(), max(stored.served_until), list(stored.outages)
        if latest > now:
            self._saved += latest - now
            if self.running:
                outages.append(Outage(now, latest, self._shards))
        self._served_until, count = stored.served_until, len(stored.served_until)
        if count != self._shards.count:  # The servers have been divided anew, so the old shards end here.
            outages += [Outage(at, latest, Shards.one(n, count)) for n, at in enumerate(stored.served_until)]
            self._served_until = [latest] * self._shards.count
        self._past = _merged(self._past, outages)


def _merged(some: list[Outage], others: list[Outage]) -> list[Outage]:
    """The latest of them, in the order of their ends. One that was stored while it went on counts once."""
    by_end = attrgetter("end")
    longest = {(each.start, each.shards): each for each in sorted([*some, *others], key=by_end)}
    kept = (each for each in longest.values() if each.end - each.start >= SHORTEST_OUTAGE)
    return sorted(kept, key=by_end)[-OUTAGES_KEPT:]
