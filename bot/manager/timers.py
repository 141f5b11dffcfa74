"""Everything that happens by itself: games' timers, reminders, deadlines, and putting games away."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress

from msgspec.structs import replace

from bot.manager import agreements, handover
from bot.manager.background import Background, PerTable
from bot.manager.tables import NoSuchTable, Tables
from bot.model import Sitting
from bot.storage import boards, lookups, people
from rules.step import who

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 60
"""How often the clock is saved. A crash gives up to this much time back to whoever is on a deadline."""
AT_ONCE = 200


class Timers:
    """The due times are in the database; this only keeps one alarm set for the earliest."""

    def __init__(self, tables: Tables, background: Background, chores: Callable[[], Awaitable[None]]) -> None:
        self._tables, self._background, self._chores = tables, background, chores
        self._firing = PerTable("A timer", background, self._fire)
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = math.inf
        tables.listeners.append(lambda sitting: self._set_alarm(handover.due_at(sitting.table)))

    def ring(self) -> None:
        self.stop()
        self._background.spawn(self._sweep())

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._alarm_at = None, math.inf

    def _set_alarm(self, at: float | None) -> None:
        if at is not None and at < self._alarm_at:
            self.stop()
            delay = max(0.001, at - self._tables.clock.now())
            self._alarm, self._alarm_at = asyncio.get_running_loop().call_later(delay, self.ring), at

    async def _sweep(self) -> None:
        db, now = self._tables.db, self._tables.clock.now()
        self._set_alarm(now + HEARTBEAT_SECONDS)
        due = await lookups.due(db, now, AT_ONCE)
        for table_id in due:
            self._firing.wake(table_id)
        self._set_alarm(now + 1 if len(due) == AT_ONCE else await lookups.next_due(db, now))
        await self._tables.clock.save(db)
        await self._chores()

    async def _fire(self, table_id: int) -> None:
        with suppress(NoSuchTable):
            async with self._tables.locked(table_id) as sitting:
                while (due_at := handover.due_at(sitting.table)) and due_at <= self._tables.clock.now():
                    sitting = await self._next_due(sitting)

    async def _next_due(self, sitting: Sitting) -> Sitting:
        table, now, commit = sitting.table, self._tables.clock.now(), self._tables.commit
        if handover.shelving_time(table) <= now:
            return await commit(sitting, handover.shelved(sitting))
        if table.timer_at is not None and table.timer_at <= now:
            return await commit(sitting, replace(table, timer_at=None), sitting.match.timed_out())
        for at, seat in enumerate(table.seats):
            if seat.remind_at is not None and seat.remind_at <= now:
                return await self._remind(sitting, at)
        late = next(at for at, seat in enumerate(table.seats) if seat.deadline and seat.deadline <= now)
        return await self._miss(sitting, late)

    async def _remind(self, sitting: Sitting, at: int) -> Sitting:
        """A daily game's reminder waits for quiet hours to end, and its deadline waits for the reminder."""
        table, clock = sitting.table, self._tables.clock
        seat, now = table.seats[at], clock.now()
        assert seat.person and seat.deadline
        quiet = (await people.settings_of(self._tables.db, seat.person.id)).quiet_for(clock.wall())
        if quiet and table.pace == "daily" and not seat.postponed:
            deadline = max(seat.deadline, now + quiet + handover.ALLOWANCES["daily"].warning)
            return await self._tables.commit(
                sitting, table.with_seat(at, remind_at=now + quiet, deadline=deadline, postponed=True)
            )
        table = handover.calling(table, [at]).with_seat(at, remind_at=None, reminded=True)
        return await self._tables.commit(sitting, table)

    async def _miss(self, sitting: Sitting, at: int) -> Sitting:
        table, commit = sitting.table, self._tables.commit
        if (await boards.load(self._tables.db, table.id)).parked:  # They were never shown the board.
            return await commit(sitting, table.with_seat(at, deadline=None))
        misses = table.seats[at].misses + 1
        if misses <= handover.MISSES_ALLOWED:
            match = sitting.match.noted(f"{who(at)} misses the deadline, and an easy computer moves instead.")
            return await commit(sitting, table.with_seat(at, misses=misses, covered=True), match)
        if at in sitting.match.resigned:
            return await commit(sitting, table.with_seat(at, computer="easy"))
        return await commit(
            sitting, *agreements.resigned(sitting, at, "misses a third deadline and loses the seat")
        )
