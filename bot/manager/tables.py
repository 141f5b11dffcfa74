"""The one way in which a table changes: under its lock, in one transaction, and only then told."""

import asyncio
import dataclasses
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from typing import Any
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot import metrics
from bot.config import Config
from bot.manager import handover, ratings
from bot.manager.actor import Actor
from bot.manager.clock import Clock
from bot.manager.errors import Refusal
from bot.model import Sitting, Table
from bot.storage import tables as stored
from bot.storage.database import Connection, Database, NotSaved
from rules.match import Match

log = logging.getLogger(__name__)

CACHED = 1000


class NoSuchTable(Refusal):
    """It never was, it has been deleted, or it cannot be read."""


class Tables:
    def __init__(self, db: Database, clock: Clock, config: Config) -> None:
        self.db, self.clock, self.config = db, clock, config
        self.listeners: list[Callable[[Sitting], None]] = []
        self._cache: OrderedDict[int, Sitting] = OrderedDict()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def lock(self, key: int) -> asyncio.Lock:
        """A table's lock, by its id. A person's, for counting their games, is by their id negated."""
        return self._locks.setdefault(key, asyncio.Lock())

    @asynccontextmanager
    async def locked(self, table_id: int, actor: Actor | None = None) -> AsyncIterator[Sitting]:
        async with self.lock(table_id):
            yield _visible(await self._loaded(table_id), actor)

    async def get(self, table_id: int, actor: Actor | None = None) -> Sitting:
        """The table as last committed, for reading."""
        if table_id in self._cache:
            return _visible(await self._loaded(table_id), actor)
        async with self.locked(table_id, actor) as sitting:
            return sitting

    async def each(self, table_ids: Iterable[int]) -> list[Sitting]:
        """Those of these tables that can be read."""
        found = []
        for table_id in table_ids:
            with suppress(NoSuchTable):
                found.append(await self.get(table_id))
        return found

    def forget(self, table_id: int) -> None:
        self._cache.pop(table_id, None)

    async def create(self, table: Table, match: Match[Any] | None, actor: Actor) -> Sitting:
        async def job(db: Connection) -> Sitting:
            after = self._settled(None, await stored.create(db, table), match, actor, None)
            return await self._save(db, None, after, actor)

        return self._told(await self.db.write(job))

    async def commit(
        self,
        before: Sitting,
        table: Table,
        match: Match[Any] | None = None,
        *,
        actor: Actor | None = None,
        mover: int | None = None,
        shown: bool = True,
    ) -> Sitting:
        """Store a change made under the table's lock. With `shown`, it owes Discord a message or an edit."""
        after = self._settled(before, table, match, actor, mover)
        if not shown:
            after = Sitting(replace(after.table, revision=before.table.revision), after.started)
        try:
            await self.db.write(lambda db: self._save(db, before, after, actor))
        except asyncio.CancelledError:
            self.forget(table.id)
            raise
        if match and before.started:
            metrics.MOVES.inc(sum(e.position > before.match.position for e in match.log if e.step))
        return self._told(after)

    def _settled(
        self,
        before: Sitting | None,
        table: Table,
        match: Match[Any] | None,
        actor: Actor | None,
        mover: int | None,
    ) -> Sitting:
        now, old = self.clock.now(), before.started if before else None
        if actor:
            table = replace(table, touched_at=now, shelved=False)
        if match and table.status == "playing":
            table = handover.followed(old, table, match, now, mover)
        match = match or old
        table = handover.with_deadlines(Sitting(table, match), now)
        return Sitting(replace(table, revision=table.revision + 1), match)

    async def _save(
        self, db: Connection, before: Sitting | None, after: Sitting, actor: Actor | None
    ) -> Sitting:
        if actor:
            await stored.note_handled(db, actor.interaction_id, self.clock.wall())
        await stored.save(db, before, after, handover.due_at(after.table))
        if after.table.status == "finished" and (before is None or before.table.open):
            await ratings.record(db, after)
        return after

    def _told(self, sitting: Sitting) -> Sitting:
        self._remember(sitting)
        for listener in self.listeners:
            listener(sitting)
        return sitting

    def _remember(self, sitting: Sitting) -> None:
        if match := sitting.started:
            recent = match.log[-stored.RECENT_ENTRIES :]
            light = tuple(entry if entry.state is None else replace(entry, state=None) for entry in recent)
            sitting = Sitting(sitting.table, dataclasses.replace(match, log=light))
        self._cache[sitting.table.id] = sitting
        self._cache.move_to_end(sitting.table.id)
        if len(self._cache) > CACHED:
            self._cache.popitem(last=False)

    async def _loaded(self, table_id: int) -> Sitting:
        if table_id in self._cache:
            self._cache.move_to_end(table_id)
            return self._cache[table_id]
        try:
            sitting = await stored.load(self.db, table_id) if 0 < table_id < 2**63 else None
        except stored.Unreadable as error:
            log.error("Game %d cannot be read and is set aside: %s", table_id, error)
            with suppress(NotSaved):
                await stored.set_aside(self.db, table_id, str(error))
            text = (
                f"Game #{table_id} cannot be read. It is kept as it is, and the bot's operator has been told."
            )
            raise NoSuchTable(text) from None
        if sitting is None:
            raise NoSuchTable(f"There is no game #{table_id} here. `/games` lists yours.")
        self._remember(sitting)
        return sitting


def _visible(sitting: Sitting, actor: Actor | None) -> Sitting:
    if actor and not actor.may_watch(sitting.table):
        raise NoSuchTable(f"There is no game #{sitting.table.id} here. `/games` lists yours.")
    return sitting
