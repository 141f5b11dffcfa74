"""Everything that happens at a set time: games' timers, reminders, deadlines, and putting games away."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress

from msgspec.structs import replace

from bot.background.tasks import Jobs, Tasks
from bot.model.game import HostedGame
from bot.model.table import request_post
from bot.services import agreements
from bot.services.clock import HOUR, Clock
from bot.services.deadlines import Deadlines, idle_time, shelving_time
from bot.services.errors import NoSuchGame
from bot.services.games import Games
from bot.storage.store import Store
from rules.step import who

AT_ONCE = 200
MISSES_ALLOWED = 2


class Timers:
    """The due times are in the database; this only keeps one alarm set for the earliest."""

    def __init__(self, games: Games, deadlines: Deadlines, store: Store, clock: Clock, tasks: Tasks) -> None:
        self._games, self._deadlines, self._store, self._clock = games, deadlines, store, clock
        self._tasks = tasks
        self._firing = Jobs("A timer of game", tasks, self._fire, urgent_slots=0, routine_slots=8)
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = math.inf
        self.hourly: list[Callable[[], Awaitable[None]]] = []
        """Housekeeping."""
        self.each_sweep: list[Callable[[], Awaitable[None]]] = []
        """For whatever else keeps due times in the database. Each starts what is due, and sets the alarm."""
        self._tidied_at = -math.inf
        games.listeners.append(lambda game, _: self.set_alarm(deadlines.due_at(game)))

    def ring(self) -> None:
        self.stop()
        self._tasks.spawn(self._sweep())

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._alarm_at = None, math.inf

    def set_alarm(self, at: float | None) -> None:
        if at is not None and at < self._alarm_at:
            self.stop()
            delay = max(0.001, at - self._clock.now())
            self._alarm, self._alarm_at = asyncio.get_running_loop().call_later(delay, self.ring), at

    async def _sweep(self) -> None:
        now = self._clock.now()
        self.set_alarm(now + self._clock.heartbeat)
        if self._clock.running:
            due = await self._store.find.due(now, AT_ONCE)
            for table_id in due:
                self._firing.wake(table_id, urgent=False)
            self.set_alarm(now + 1 if len(due) == AT_ONCE else await self._store.find.next_due(now))
            for sweep in self.each_sweep:
                await sweep()
        await self._clock.save()
        if self._clock.running and now - self._tidied_at >= HOUR:
            self._tidied_at = now
            for chore in self.hourly:
                await chore()

    async def _fire(self, table_id: int) -> None:
        with suppress(NoSuchGame):
            async with self._games.locked(table_id, None) as game:
                # A failure may have come between storing a vacation and telling its person's games.
                if (table := await self._deadlines.with_vacations(game.table)) != game.table:
                    game = await self._games.commit(game, table, shown=table.status == "playing")
                elif not self._is_due(game):  # An outage has put its times off, which is not stored yet.
                    await self._games.commit(game, game.table, shown=False)
                while self._is_due(game):
                    game = await self._do_next(game)

    def _is_due(self, game: HostedGame) -> bool:
        due_at = self._deadlines.due_at(game)
        return due_at is not None and due_at <= self._clock.now()

    async def _do_next(self, game: HostedGame) -> HostedGame:
        table, now = game.table, self._clock.now()
        if shelving_time(game) <= now:
            return await self._shelve(game)
        if table.clock.timer_at is not None and table.clock.timer_at <= now:
            return await self._games.commit(game, table.with_clock(timer_at=None), game.match.timed_out())
        clocks = [seat.clock for seat in table.seats]
        for at, clock in enumerate(clocks):
            if clock.remind_at is not None and clock.remind_at <= now:
                return await self._remind(game, at)
            if idle_time(clock) <= now:
                return await self._games.commit(game, table.with_seat_clock(at, absence="idle"))
        late = next(at for at, clock in enumerate(clocks) if clock.deadline and clock.deadline <= now)
        return await (self._mark_overdue if table.setup.pace == "none" else self._miss)(game, late)

    async def _shelve(self, game: HostedGame) -> HostedGame:
        """Put an untouched game away. The post that brings it back will ping whoever is up."""
        table = replace(game.table, shelved=True)
        for at in game.match.to_act if game.started else ():
            table = table.with_seat(at, ping_in=table.posting.post + 1)
        return await self._games.commit(game, table)

    async def _remind(self, game: HostedGame, at: int) -> HostedGame:
        """A slow game's reminder waits for quiet hours to end, and its deadline waits for the reminder."""
        table, now = game.table, self._clock.now()
        person, clock = table.seats[at].person, table.seats[at].clock
        assert person
        quiet = (await self._store.people.settings_of(person.id)).quiet_for(self._clock.wall())
        if quiet and table.setup.pace != "live" and not clock.postponed:
            deadline = clock.deadline
            if deadline and clock.remind_at:
                deadline = max(deadline, now + quiet + deadline - clock.remind_at)
            table = table.with_seat_clock(at, remind_at=now + quiet, deadline=deadline, postponed=True)
        else:
            table = request_post(table, [at]).with_seat_clock(at, remind_at=None, reminded=True)
        return await self._games.commit(game, table)

    async def _mark_overdue(self, game: HostedGame, at: int) -> HostedGame:
        """A last warning has run out. Ping the players, and delay putting the game away."""
        table = request_post(game.table, game.voters).with_clock(touched_at=self._clock.now())
        return await self._games.commit(game, table.with_seat_clock(at, deadline=None, absence="overdue"))

    async def _miss(self, game: HostedGame, at: int) -> HostedGame:
        table, misses = game.table, game.table.seats[at].clock.misses + 1
        if misses <= MISSES_ALLOWED and table.setup.allowed.computers:
            match = game.match.noted(f"{who(at)} misses the deadline, and an easy computer moves instead.")
            table = table.with_seat_clock(at, misses=misses, covered=True)
            return await self._games.commit(game, table, match)
        if at in game.match.resigned:
            return await self._games.commit(game, table.with_seat(at, computer="easy"))
        if misses > MISSES_ALLOWED:
            reason = f"{who(at)} misses a third deadline and loses the seat."
        else:
            reason = f"{who(at)} runs out of time."
        table, match = agreements.resigned(game, at, reason)
        return await self._games.commit(game, table, match)
