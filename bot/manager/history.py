"""Looking back through a game. Every past position comes from the log, as a view."""

import dataclasses
from dataclasses import dataclass
from typing import Any

from bot.manager.actor import Actor
from bot.manager.errors import Refusal
from bot.manager.tables import Tables
from bot.model import Sitting
from bot.storage import tables as stored
from rules.game import Event
from rules.log import events_for
from rules.match import Match


@dataclass(frozen=True)
class Page:
    sitting: Sitting
    seat: int | None
    number: int
    pages: int
    match: Match[Any]
    events: tuple[Event, ...]


def since_last_turn(sitting: Sitting, seat: int) -> tuple[Event, ...]:
    """What the seat may have missed, as far back as the match in memory goes."""
    last = sitting.table.seats[seat].last_step
    return events_for([entry for entry in sitting.match.log if entry.position > last], seat)


async def page(tables: Tables, actor: Actor, table_id: int, number: int | None = None) -> Page:
    """By default, the first page after the person's own last step."""
    sitting = await tables.get(table_id, actor)
    if not sitting.started:
        raise Refusal(f"{sitting.table.title} has not started, so it has no history.")
    table, seat = sitting.table, sitting.table.seat_of(actor.id)
    kept = await stored.kept_positions(tables.db, table_id)
    ends = sorted({sitting.match.position, *(each for each in kept if each <= sitting.match.position)})
    if number is None:
        seen = table.seats[seat].last_step if seat is not None and table.open else ends[-1]
        number = 1 + sum(end <= seen for end in ends)
    number = min(max(number, 1), len(ends))
    log = await stored.log(tables.db, table, ends[number - 2] + 1 if number > 1 else 0, ends[number - 1])
    match = sitting.match.as_of(log) if number < len(ends) else sitting.match
    return Page(sitting, seat, number, len(ends), match, events_for(log, seat))


async def whole_match(tables: Tables, sitting: Sitting) -> Match[Any]:
    """With all of its log, secrets included, so only for a game that is over."""
    if sitting.table.open or not sitting.started:
        raise Refusal(
            f"{sitting.table.title} has not been played to its end. `/history` pages through it so far."
        )
    log = await stored.log(tables.db, sitting.table, 0, sitting.match.position)
    return dataclasses.replace(sitting.match, log=log)
