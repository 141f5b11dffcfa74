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
from rules.match import Match

UNDO_REACH = 300
"""How many log entries a take-back may go back."""


def resigned(sitting: Sitting, seat: int, how: str = "resigns") -> tuple[Table, Match[Any]]:
    """A computer plays the seat on, unless that would leave only computers."""
    match = sitting.match.resign(seat, how)
    table = sitting.table.with_seat(seat, computer="easy", covered=False)
    if not match.outcome and not any(each.present for each in table.seats):
        match = match.ended("No person is left in the game.")
    offer = None if table.offer and table.offer.seat == seat else table.offer
    return replace(table, offer=offer), match


async def resign(tables: Tables, actor: Actor, table_id: int) -> Sitting:
    async with tables.locked(table_id, actor) as sitting:
        seat = actor.seat_in(sitting)
        if seat in sitting.match.resigned:
            raise Refusal(f"You have already resigned from {sitting.table.title}.")
        return await tables.commit(sitting, *resigned(sitting, seat), actor=actor, mover=seat)


async def propose(tables: Tables, actor: Actor, table_id: int, kind: Literal["draw", "undo"]) -> Sitting:
    """Computers agree to anything, so against them it happens at once."""
    async with tables.locked(table_id, actor) as sitting:
        seat, table, position = actor.playing_in(sitting), sitting.table, sitting.match.position
        if sitting.voters and seat not in sitting.voters:
            raise Refusal("You are out of this game, so that is for the others to decide.")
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
        table = handover.calling(table, [at for at in table.proposal.agreed[:1] if at != seat])
        return await tables.commit(sitting, replace(table, proposal=None), actor=actor)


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
        table = replace(table, assisted=table.assisted or match.players == 1)
    return await tables.commit(sitting, table, match, actor=actor, mover=seat)


async def _undone(tables: Tables, sitting: Sitting, seat: int) -> Match[Any]:
    position = sitting.match.position
    log = await stored.log(tables.db, sitting.table, position - UNDO_REACH, position)
    try:
        return dataclasses.replace(sitting.match, log=log).undo(seat)
    except MoveError as error:
        raise Refusal(error.template, sitting.table) from None
