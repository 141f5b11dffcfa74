"""What follows at the table from a change in its match: pings, deadlines, timers and the end."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.model import Pace, Seat, Sitting, Table
from rules.match import Match

MINUTE, HOUR, DAY = 60, 3600, 86400
LOBBY_KEPT = DAY
GAME_KEPT = 14 * DAY
MISSES_ALLOWED = 2


class Allowance(NamedTuple):
    seconds: int
    warning: int
    """How long before the deadline the reminder comes."""


ALLOWANCES: dict[Pace, Allowance] = {"live": Allowance(5 * MINUTE, MINUTE), "daily": Allowance(DAY, 4 * HOUR)}


def followed(
    before: Match[Any] | None, table: Table, match: Match[Any], now: float, mover: int | None
) -> Table:
    """`mover` is the seat of the person who just moved, if one did. They need no ping."""
    if match.outcome:
        return _finished(table, now, mover)
    live = match.game.live(match.state)
    restarted = before is None or match.log[-1].kind == "undo"
    new_turn = restarted or (before is not None and match.turn != before.turn and not live)
    seats, post = [], table.post + 1
    for at, seat in enumerate(table.seats):
        up = at in match.to_act
        stepped = before is None or match.opened[at] != before.opened[at]
        fresh = up and (new_turn or (before is not None and at not in before.to_act))
        if seat.covered and (not up or fresh or (live and stepped)):
            seat = replace(seat, covered=False)
        if not up or stepped:
            seat = without_deadline(seat)
        if fresh and seat.present and (restarted or (at != mover and not live)):
            seat = replace(seat, called=post)
        seats.append(seat)
    posts = restarted or any(seat.called == post for seat in seats)
    table = replace(table, seats=tuple(seats), post=post if posts else table.post)
    return _with_standing_proposal(table, before, match)


def without_deadline(seat: Seat) -> Seat:
    return replace(seat, deadline=None, remind_at=None, reminded=False, postponed=False)


def with_deadlines(sitting: Sitting, now: float) -> Table:
    """A clock runs for each person who is up, when some other person may be waiting for them.

    It and the game's own timer stop while the game is put away, and start afresh when it is picked up.
    """
    table = sitting.table
    allowance = ALLOWANCES.get(table.pace)
    clocked = table.status == "playing" and not table.shelved and sum(s.present for s in table.seats) > 1
    seats = []
    for at, seat in enumerate(table.seats):
        if not (allowance and clocked and at in sitting.match.to_act and seat.present and not seat.covered):
            seat = without_deadline(seat)
        elif seat.deadline is None:
            deadline = now + allowance.seconds
            seat = replace(seat, deadline=deadline, remind_at=deadline - allowance.warning)
        seats.append(seat)
    table = replace(table, seats=tuple(seats))
    return _with_timer(table, sitting.match, now) if table.status == "playing" else table


def calling(table: Table, seats: list[int]) -> Table:
    """With a new message owed that pings these seats."""
    table = replace(table, post=table.post + 1)
    for at in seats:
        table = table.with_seat(at, called=table.post)
    return table


def shelved(sitting: Sitting) -> Table:
    """Put away. The post that brings it back will ping whoever is up."""
    table = replace(sitting.table, shelved=True)
    for at in sitting.match.to_act if sitting.started else ():
        table = table.with_seat(at, called=table.post + 1)
    return table


def shelving_time(table: Table) -> float:
    return table.touched_at + (LOBBY_KEPT if table.status == "lobby" else GAME_KEPT)


def due_at(table: Table) -> float | None:
    if not table.open or table.shelved:
        return None
    times = [table.timer_at, *(time for seat in table.seats for time in (seat.remind_at, seat.deadline))]
    return min([shelving_time(table), *(time for time in times if time is not None)])


def _finished(table: Table, now: float, mover: int | None) -> Table:
    table = calling(table, [at for at, seat in enumerate(table.seats) if seat.present and at != mover])
    return replace(
        table, status="finished", ended_at=now, proposal=None, offer=None, timer_at=None, shelved=False
    )


def _with_standing_proposal(table: Table, before: Match[Any] | None, match: Match[Any]) -> Table:
    """Any move ends a request to take one back. A person who plays on has declined a draw.

    Either lapses when a seat drops out, since it was put to a different table.
    """
    if table.proposal is None or before is None:
        return table
    if match.contenders != before.contenders:
        return replace(table, proposal=None)
    moves = [entry for entry in match.log if entry.position > before.position and entry.kind != "note"]
    if table.proposal.kind == "draw":
        waited_for = {at for at, seat in enumerate(table.seats) if seat.present} - {*table.proposal.agreed}
        moves = [entry for entry in moves if entry.seat in waited_for]
    return replace(table, proposal=None) if moves else table


def _with_timer(table: Table, match: Match[Any], now: float) -> Table:
    timer = match.game.timer(match.state)
    if timer is None or table.shelved:
        return replace(table, timer_key=None, timer_at=None)
    if timer.key == table.timer_key and table.timer_at is not None:
        return table
    return replace(table, timer_key=timer.key, timer_at=now + timer.seconds)
