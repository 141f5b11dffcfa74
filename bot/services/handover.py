"""What follows at the table from a change in its match: who is pinged, what lapses, and the end."""

from typing import Any

from msgspec.structs import replace

from bot.model.table import Table, request_post
from bot.services.deadlines import without_deadline
from rules.kit.prose import listing
from rules.match import Match
from rules.step import who


def never_moved(table: Table) -> list[int]:
    """In a game among people, the seats in which no person has made a step."""
    seats = [at for at, seat in enumerate(table.seats) if seat.person or seat.anonymous]
    return [at for at in seats if not table.seats[at].history.last_step] if len(seats) > 1 else []


def called_off_if_unplayed(table: Table, match: Match[Any]) -> Match[Any]:
    """A game that is given up before everyone has moved has no result, except in a tournament or by award."""
    idle = never_moved(table)
    if not (idle and match.verdict) or match.verdict.called_off or table.fixture or table.awarded:
        return match
    return match.ended(f"It is called off, since {listing(map(who, idle))} never moved.", called_off=True)


def after_change(before: Match[Any] | None, table: Table, match: Match[Any], mover: int | None) -> Table:
    """`mover` is the seat of the person who just moved, if one did. They need no ping."""
    table = _with_departures(table, match)
    if match.outcome:
        others = [at for at, seat in enumerate(table.seats) if seat.present and at != mover]
        table = request_post(table, others)
        status = "cancelled" if match.outcome.called_off else "finished"
        return replace(table, status=status, proposal=None, offer=None, shelved=False)
    real_time = match.game.live(match.state)
    restarted = before is None or match.log[-1].kind == "undo"
    new_turn = restarted or (before is not None and match.turn != before.turn and not real_time)
    to_ping = []
    for at, seat in enumerate(table.seats):
        up, clock = at in match.to_act, seat.clock
        stepped = before is None or match.opened[at] != before.opened[at]
        newly_up = up and (new_turn or (before is not None and at not in before.to_act))
        if clock.covered and (not up or newly_up or (real_time and stepped)):
            clock = replace(clock, covered=False)
        if not up or stepped:
            clock = without_deadline(clock)
        if clock != seat.clock:
            table = table.with_seat(at, clock=clock)
        if newly_up and seat.present and (restarted or (at != mover and not real_time)):
            to_ping.append(at)
    if restarted or to_ping:
        table = request_post(table, to_ping)
    return replace(table, proposal=None) if before and _proposal_lapses(table, before, match) else table


def _with_departures(table: Table, match: Match[Any]) -> Table:
    """Note when each seat went out, which ranks it. A take-back can bring one in again."""
    contenders = match.contenders
    for at, seat in enumerate(table.seats):
        if (at in contenders) != (seat.history.out_at is None):
            table = table.with_seat_history(at, out_at=None if at in contenders else match.position)
    return table


def _proposal_lapses(table: Table, before: Match[Any], match: Match[Any]) -> bool:
    """Any move ends a request to take one back. A person who plays on has declined a draw.

    Either lapses when a seat drops out, since it was put to a different table.
    """
    if table.proposal is None:
        return False
    moves = [entry for entry in match.entries_after(before.position) if entry.kind != "note"]
    if table.proposal.kind == "draw":
        waited_for = {at for at, seat in enumerate(table.seats) if seat.present} - {*table.proposal.agreed}
        moves = [entry for entry in moves if entry.seat in waited_for]
    return bool(moves) or match.contenders != before.contenders
