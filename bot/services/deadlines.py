"""The one place that decides whose clock runs: time counts only while a player can see the board and move."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.model.game import HostedGame
from bot.model.seat import SeatClock
from bot.model.setup import Pace
from bot.model.table import Table
from bot.services.clock import DAY, HOUR, MINUTE, Clock

LOBBY_KEPT = DAY
GAME_KEPT = 14 * DAY
DELIVERY_GRACE = 5
"""A board that arrives within this many seconds has not held anyone up."""
RECHECK_SECONDS = 30
"""How soon to look again at a game whose clocks are stopped."""


class Allowance(NamedTuple):
    seconds: int
    warning: int
    """How long before the deadline the reminder comes."""


ALLOWANCES: dict[Pace, Allowance] = {"live": Allowance(5 * MINUTE, MINUTE), "daily": Allowance(DAY, 4 * HOUR)}


def without_deadline(clock: SeatClock) -> SeatClock:
    return replace(clock, deadline=None, remind_at=None, reminded=False, postponed=False)


def shelving_time(table: Table) -> float:
    return table.clock.touched_at + (LOBBY_KEPT if table.status == "lobby" else GAME_KEPT)


class Deadlines:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock

    def set_for(self, game: HostedGame) -> Table:
        """The table with the deadlines and the timer that its position calls for.

        A clock runs for each person who is up, when some other person may be waiting for them. All clocks
        stop while the game is put away, and start afresh when it is picked up.
        """
        table, now = game.table, self._clock.now()
        running = table.status == "playing" and not table.shelved and table.place.can_post
        allowance = ALLOWANCES.get(table.setup.pace) if sum(s.present for s in table.seats) > 1 else None
        for at, seat in enumerate(table.seats):
            if not (allowance and running and at in game.match.to_act and seat.present) or seat.clock.covered:
                if seat.clock.deadline is not None:
                    table = table.with_seat(at, clock=without_deadline(seat.clock))
            elif seat.clock.deadline is None:
                deadline = now + allowance.seconds
                table = table.with_seat_clock(at, deadline=deadline, remind_at=deadline - allowance.warning)
        timer = game.match.game.timer(game.match.state) if running else None
        if timer is None:
            return table.with_clock(checked_at=now, timer_key=None, timer_at=None)
        if timer.key == table.clock.timer_key and table.clock.timer_at is not None:
            return table.with_clock(checked_at=now)
        return table.with_clock(checked_at=now, timer_key=timer.key, timer_at=now + timer.seconds)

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
        return min([shelving_time(table), *times])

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
