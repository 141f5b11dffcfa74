"""The one place that decides whose clock runs: time counts only while a player can see the board and move."""

import math
from typing import NamedTuple

from msgspec.structs import replace

from bot.model.game import HostedGame
from bot.model.seat import SeatClock
from bot.model.setup import Pace
from bot.model.table import Table
from bot.services.clock import DAY, HOUR, MINUTE, Clock
from bot.storage.store import Store

LOBBY_KEPT = DAY
GAME_KEPT = 14 * DAY
DELIVERY_GRACE = 5
"""A board that arrives within this many seconds has not held anyone up."""
RECHECK_SECONDS = 30
"""How soon to look again at a game whose clocks are stopped."""
IDLE_AFTER = DAY
"""With no clock, the board offers **Nudge** after this long."""


class Allowance(NamedTuple):
    seconds: int
    """For each move, or at the start of a time bank."""
    warning: int
    """How long before the deadline the reminder comes."""
    increment: int = 0
    """What a time bank gains with each turn. 0 means that there is no bank."""
    most: int = 0
    """What a time bank holds."""


ALLOWANCES: dict[Pace, Allowance] = {
    "live": Allowance(5 * MINUTE, MINUTE),
    "daily": Allowance(DAY, 4 * HOUR),
    "three_days": Allowance(3 * DAY, 12 * HOUR),
    "weekly": Allowance(7 * DAY, DAY),
    "bank": Allowance(3 * DAY, 6 * HOUR, increment=12 * HOUR, most=7 * DAY),
}
LAST_WARNING = Allowance(3 * DAY, DAY)
"""The only deadline that a game with no clock can have."""


def allowance_of(table: Table) -> Allowance:
    return ALLOWANCES.get(table.setup.pace, LAST_WARNING)


def without_deadline(clock: SeatClock) -> SeatClock:
    """The clock of a seat whose decision is over."""
    clock = replace(clock, deadline=None, remind_at=None, reminded=False, postponed=False)
    return replace(clock, waiting_since=None, absence=None)


def keeps_time(table: Table) -> bool:
    """Whether people can be waiting for each other, in a place where Parlor can remind them."""
    return table.status == "playing" and table.place.can_post and sum(s.present for s in table.seats) > 1


def shelving_time(game: HostedGame) -> float:
    """A game with deadlines to come is not put away, since they will end it."""
    table = game.table
    timed = table.setup.pace != "none" or any(seat.clock.deadline for seat in table.seats)
    if timed and keeps_time(table) and not game.delivery.obstacle:
        return math.inf
    return table.clock.touched_at + (LOBBY_KEPT if table.status == "lobby" else GAME_KEPT)


def idle_time(clock: SeatClock) -> float:
    return math.inf if clock.waiting_since is None or clock.absence else clock.waiting_since + IDLE_AFTER


class Deadlines:
    """A vacation puts its person's deadlines off by its length, so nothing has to happen at its end."""

    def __init__(self, clock: Clock, store: Store) -> None:
        self._clock, self._store = clock, store

    def set_for(self, game: HostedGame, before: HostedGame | None) -> Table:
        """The table with the deadlines and the timer that its position calls for.

        A clock runs for each person who is up, when some other person may be waiting for them. All clocks
        stop while the game is put away, and start afresh when it is picked up.
        """
        table, now = game.table, self._clock.now()
        for at, seat in enumerate(table.seats):
            if (clock := self._seat_clock(game, before, at)) != seat.clock:
                table = table.with_seat(at, clock=clock)
        running = table.status == "playing" and not table.shelved and table.place.can_post
        timer = game.match.game.timer(game.match.state) if running else None
        if timer is None:
            return table.with_clock(checked_at=now, timer_key=None, timer_at=None)
        if timer.key == table.clock.timer_key and table.clock.timer_at is not None:
            return table.with_clock(checked_at=now)
        return table.with_clock(checked_at=now, timer_key=timer.key, timer_at=now + timer.seconds)

    def _seat_clock(self, game: HostedGame, before: HostedGame | None, at: int) -> SeatClock:
        table, seat, allowance = game.table, game.table.seats[at], allowance_of(game.table)
        awaited = keeps_time(table) and at in game.match.to_act and seat.present and not seat.clock.covered
        if awaited and table.setup.pace == "none":
            return replace(seat.clock, waiting_since=seat.clock.waiting_since or self._clock.now())
        running = awaited and not table.shelved
        clock = self._banked(seat.clock if running else without_deadline(seat.clock), game, before, at)
        if running and clock.deadline is None:
            return self.started(clock, allowance.seconds if clock.bank is None else clock.bank, allowance)
        return clock

    def started(self, clock: SeatClock, seconds: float, allowance: Allowance) -> SeatClock:
        """With a deadline this far off, not counting a vacation."""
        deadline = self._clock.now() + self.vacation_left(clock) + seconds
        remind_at = deadline - allowance.warning if seconds > allowance.warning else None
        return replace(clock, deadline=deadline, remind_at=remind_at)

    def _banked(self, clock: SeatClock, game: HostedGame, before: HostedGame | None, at: int) -> SeatClock:
        """A clock that has just stopped keeps what was left, and a finished turn earns the increment."""
        allowance = allowance_of(game.table)
        if not (allowance.increment and before and before.started) or clock.deadline is not None:
            return clock
        old, match = before.table.seats[at].clock, game.match
        bank = allowance.seconds if old.bank is None else old.bank
        if old.deadline is not None:
            bank = max(0, old.deadline - self._clock.now() - self.vacation_left(old))
        had_turn = at in before.match.to_act or game.table.seats[at].history.last_step > before.match.position
        if had_turn and (at not in match.to_act or match.turn != before.match.turn):
            bank += allowance.increment
        return replace(clock, bank=min(bank, allowance.most))

    def vacation_left(self, clock: SeatClock) -> float:
        return max(0, clock.vacation_until - self._clock.wall())

    async def with_vacations(self, table: Table) -> Table:
        """The table with its people's vacations as they are stored now, and its deadlines moved to fit."""
        if table.setup.pace == "live" or not table.place.can_post or len(table.people) < 2:
            return table
        settings = await self._store.people.settings([person.id for person in table.people])
        for at, seat in enumerate(table.seats):
            until = settings[seat.person.id].vacation.until if seat.person else 0
            if until != seat.clock.vacation_until:
                table = table.with_seat(at, clock=self._with_vacation(seat.clock, until, allowance_of(table)))
        return table

    def _with_vacation(self, old: SeatClock, until: float, allowance: Allowance) -> SeatClock:
        """Whoever comes back to a deadline that is near is reminded of it."""
        clock, now = replace(old, vacation_until=until), self._clock.now()
        away = self.vacation_left(clock)
        if not (away or self.vacation_left(old)):
            return clock
        if old.deadline is None:
            return replace(clock, remind_at=None)
        deadline = old.deadline + away - self.vacation_left(old)
        remind_at = max(now + away, deadline - allowance.warning)
        return replace(clock, deadline=deadline, remind_at=remind_at, reminded=False)

    def extended(self, game: HostedGame) -> Table:
        """The table with its deadlines put off by the time in which its players could not play."""
        table = game.table
        lost = self._lost_seconds(game) if _times(table) else 0
        if not lost:
            return table

        def later(time: float | None) -> float | None:
            return None if time is None else time + lost

        for at, seat in enumerate(table.seats):
            clock = seat.clock
            table = table.with_seat_clock(
                at, deadline=later(clock.deadline), remind_at=later(clock.remind_at)
            )
        return table.with_clock(checked_at=self._clock.now(), timer_at=later(table.clock.timer_at))

    def due_at(self, game: HostedGame) -> float | None:
        """When something next has to happen by itself."""
        table = game.table
        if not table.open or table.shelved:
            return None
        times = [] if game.delivery.obstacle else _times(table)
        if times and (self.board_missing_since(game) is not None or self._clock.is_down(table.place)):
            times = [max(min(times), self._clock.now() + RECHECK_SECONDS)]
        due_at = min([shelving_time(game), *times, *(idle_time(seat.clock) for seat in table.seats)])
        return due_at if due_at < math.inf else None

    def board_missing_since(self, game: HostedGame) -> float | None:
        """Since when the board in Discord has been out of date, if that has been for too long."""
        since = max(game.table.posting.owed_since, game.delivery.delivered_at)
        late = game.owes_message and self._clock.now() - since > DELIVERY_GRACE
        return since if late or game.delivery.obstacle else None

    def _lost_seconds(self, game: HostedGame) -> float:
        counted_until, lost = game.table.clock.checked_at, 0.0
        spans = [(each.start, each.end) for each in self._clock.outages(game.table.place, counted_until)]
        if (since := self.board_missing_since(game)) is not None:
            spans.append((since, self._clock.now()))
        for start, end in sorted(spans):
            lost += max(0, end - max(start, counted_until))
            counted_until = max(counted_until, end)
        return lost


def _times(table: Table) -> list[float]:
    seats = (time for seat in table.seats for time in (seat.clock.remind_at, seat.clock.deadline))
    return [time for time in (table.clock.timer_at, *seats) if time is not None]
