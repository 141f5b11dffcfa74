"""A live game starts only when all its people have just said that they are ready."""

from typing import Any

from msgspec.structs import replace

from bot.model.seat import Readiness
from bot.model.table import Table, request_post
from bot.services.clock import MINUTE
from rules.match import Match

READY_MINUTES = 2


def is_needed(table: Table, match: Match[Any]) -> bool:
    """At the live pace, and in a game that has no turns or that starts its own timer."""
    rules = match.game
    live = table.setup.pace == "live" or rules.live(match.state) or rules.timer(match.state) is not None
    return live and len(table.people) > 1


def asked(table: Table) -> list[int]:
    """The seats whose answer the lobby is waiting for."""
    return [at for at, seat in enumerate(table.seats) if seat.readiness.asked_at]


def said(table: Table, seat: int, now: float) -> Table:
    return table.with_seat(seat, readiness=Readiness(said_at=now))


def with_questions(table: Table, now: float) -> Table:
    """The table with everyone asked who has not just said so. Nobody is pinged twice in a short while."""
    since = now - READY_MINUTES * MINUTE
    to_ask = [
        at
        for at, seat in enumerate(table.seats)
        if seat.person and max(seat.readiness.said_at, seat.readiness.asked_at) < since
    ]
    for at in to_ask:
        table = table.with_seat(at, readiness=Readiness(asked_at=now))
    return request_post(table, to_ask) if to_ask else table


def after_change(before: Table, table: Table) -> Table:
    """Any change calls the question off. Nobody is ready for a pace or options that they have not seen."""
    same_game = (before.setup.pace, before.setup.options) == (table.setup.pace, table.setup.options)
    seats = tuple(
        replace(seat, readiness=Readiness(seat.readiness.said_at if same_game else 0)) for seat in table.seats
    )
    return replace(table, seats=seats)
