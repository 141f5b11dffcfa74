"""What a change to a game does to its players' queues. `Games.commit` runs it for every change."""

from typing import Any

from msgspec.structs import replace

from bot.model.game import HostedGame
from bot.model.seat import Plans
from bot.model.table import Table, request_post
from rules import queue
from rules.match import Match


def moved_by_person(table: Table, seat: int, position: int) -> Table:
    """The table once a person's step is in the log at `position`, whether they made it now or queued it."""
    table = table.with_seat_clock(seat, misses=0, covered=False)
    return replace(table.with_seat_history(seat, last_step=position), unattended=0)


def play(before: HostedGame, table: Table, match: Match[Any], mover: int | None) -> tuple[Table, Match[Any]]:
    """The game after every queued step that is due. Whoever has lost an entry is pinged, but not `mover`."""
    table = _without_void_plans(before, table, match)
    queues = {at: seat.plans.queue for at, seat in enumerate(table.seats) if seat.plans.queue}
    if not queues:
        return table, match
    result = queue.resolve(match, queues)
    for at, left in result.queues.items():
        lost = tuple(entry.key for seat, entry in result.dropped if seat == at)
        dropped = tuple(dict.fromkeys(table.seats[at].plans.dropped + lost))
        table = table.with_plans(at, queue=left, dropped=dropped)
    movers = {seat for seat, _ in result.played}
    for at in movers:
        last = max(entry.position for entry in result.match.log if entry.seat == at)
        table = moved_by_person(table, at, last)
    to_ping = {seat for seat, _ in result.dropped} - {mover}
    if to_ping or movers - {mover}:  # An edit would tell only the last of several turns.
        table = request_post(table, to_ping)
    return _without_void_plans(before, table, result.match), result.match


def _without_void_plans(before: HostedGame, table: Table, match: Match[Any]) -> Table:
    """Plans do not outlast the game, a take-back, or their maker's hold on the seat."""
    undone = any(entry.kind == "undo" for entry in match.entries_after(before.match.position))
    for at, (old, seat) in enumerate(zip(before.table.seats, table.seats, strict=True)):
        same_hands = seat.present and seat.person and old.person and seat.person.id == old.person.id
        if seat.plans != Plans() and (undone or match.outcome or not same_hands):
            table = table.with_seat(at, plans=Plans())
    return table
