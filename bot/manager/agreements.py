"""Resigning, and what the table has to agree on: draws and take-backs."""

import dataclasses
from typing import Any, Literal

from msgspec.structs import replace

from bot.manager import handover
from bot.manager.actor import Actor
from bot.manager.errors import Refusal
from bot.manager.tables import Tables
from bot.model import Proposal, Sitting, Table
from bot.storage import tables as stored
from rules.errors import MoveError
from rules.kit.prose import listing
from rules.match import Match
from rules.step import who

UNDO_REACH = 300
"""How many log entries a take-back may go back."""


def resigned(sitting: Sitting, seat: int, how: str = "resigns") -> tuple[Table, Match[Any]]:
    """A computer plays the seat on, unless that would leave only computers."""
    table, match = sitting.table.with_seat(seat, computer="easy", covered=False), sitting.match
    match = match if seat in match.resigned else match.resign(seat, how)
    if not match.outcome and deserted(Sitting(table, match)):
        winners = () if match.game.cooperative(match.state) else match.contenders
        match = match.ended("No person is left in the game.", winners)
    offer = None if table.offer and table.offer.seat == seat else table.offer
    return replace(table, offer=offer), match


def away(sitting: Sitting) -> list[int]:
    """The people who can still win, and whose seat a computer is keeping."""
    seats = sitting.table.seats
    return [at for at in sitting.match.contenders if seats[at].person and not seats[at].present]


def deserted(sitting: Sitting) -> bool:
    return not (away(sitting) or any(each.present for each in sitting.table.seats))


def has_left(sitting: Sitting, user_id: int) -> bool:
    """Whether they resigned from a game that goes on, and have not come back to play their seat out."""
    seat = sitting.table.seat_of(user_id)
    if seat is None or not sitting.started:
        return False
    return seat in sitting.match.resigned and not sitting.table.seats[seat].present


def check_may_resign(actor: Actor, sitting: Sitting) -> int:
    seat = actor.seat_in(sitting)
    if seat in sitting.match.resigned:
        raise Refusal(f"You have already resigned from {sitting.table.title}.")
    return seat


def check_all_here(sitting: Sitting) -> None:
    if absent := away(sitting):
        verb = "is" if len(absent) == 1 else "are"
        raise Refusal(f"A draw needs everyone, and {listing(map(who, absent))} {verb} away.", sitting.table)


async def resign(tables: Tables, actor: Actor, table_id: int) -> Sitting:
    async with tables.locked(table_id, actor) as sitting:
        seat = check_may_resign(actor, sitting)
        return await tables.commit(sitting, *resigned(sitting, seat), actor=actor, mover=seat)


async def propose(tables: Tables, actor: Actor, table_id: int, kind: Literal["draw", "undo"]) -> Sitting:
    """Computers agree to anything, so against them it happens at once."""
    async with tables.locked(table_id, actor) as sitting:
        seat, table, position = actor.playing_in(sitting), sitting.table, sitting.match.position
        if sitting.voters and seat not in sitting.voters:
            raise Refusal("You are out of this game, so that is for the others to decide.")
        if kind == "draw":
            check_all_here(sitting)
        if table.proposal and table.proposal.kind == kind == "draw":
            return await _agreed(tables, actor, sitting, table, table.proposal, seat)
        if table.proposal:
            raise Refusal("The table is still deciding on the last request. See the board.")
        if kind == "undo":
            await _undone(tables, sitting, seat)
        if table.seats[seat].proposed_at == position:
            raise Refusal("You have already asked in this position. You can ask again after the next move.")
        others = [at for at in sitting.voters if at != seat]
        table = handover.calling(table, others) if others else table
        table = table.with_seat(seat, proposed_at=position)
        return await _agreed(tables, actor, sitting, table, Proposal(kind, position, ()), seat)


async def answer(tables: Tables, actor: Actor, table_id: int, asked: str, agree: bool) -> Sitting:
    """`asked` is the `request_key` on the button, so that a yes is never taken for a later request."""
    async with tables.locked(table_id, actor) as sitting:
        seat, table = actor.playing_in(sitting), sitting.table
        if table.proposal is None or request_key(table.proposal) != asked:
            raise Refusal("That request has been settled or has lapsed.")
        if seat not in (*sitting.voters, *table.proposal.agreed):
            raise Refusal("You are out of this game, so that is for the others to decide.")
        if agree:
            return await _agreed(tables, actor, sitting, table, table.proposal, seat)
        asker, what = table.proposal.agreed[0], "draw" if table.proposal.kind == "draw" else "take-back"
        match = sitting.match.noted(f"{who(seat)} {'withdraws' if seat == asker else 'declines'} the {what}.")
        table = handover.calling(table, [asker] * (seat != asker))
        table = replace(table, proposal=None).with_seat(asker, proposed_at=match.position)
        return await tables.commit(sitting, table, match, actor=actor)


def request_key(proposal: Proposal) -> str:
    return f"{proposal.kind}-{proposal.position}-{proposal.agreed[0]}"


async def _agreed(
    tables: Tables, actor: Actor, sitting: Sitting, table: Table, proposal: Proposal, seat: int
) -> Sitting:
    if seat in proposal.agreed:
        raise Refusal("You have agreed already. The others have yet to answer.")
    proposal = replace(proposal, agreed=(*proposal.agreed, seat))
    if not set(sitting.voters) <= set(proposal.agreed):
        return await tables.commit(sitting, replace(table, proposal=proposal), actor=actor)
    table = replace(table, proposal=None)
    if proposal.kind == "draw":
        winners = table.game.agreed_winners(sitting.match.state)
        match = sitting.match.ended("The players agree to end the game.", winners)
    else:
        match = await _undone(tables, sitting, proposal.agreed[0])
        table = replace(table, assisted=table.assisted or match.players == 1 or bool(away(sitting)))
    return await tables.commit(sitting, table, match, actor=actor, mover=seat)


async def _undone(tables: Tables, sitting: Sitting, seat: int) -> Match[Any]:
    position = sitting.match.position
    log = await stored.log(tables.db, sitting.table, position - UNDO_REACH, position)
    try:
        return dataclasses.replace(sitting.match, log=log).undo(seat)
    except MoveError as error:
        raise Refusal(error.template, sitting.table) from None
