"""Tournaments that repeat, at the same time on the organiser's wall clock."""

import calendar
from datetime import datetime, timedelta
from itertools import count

from msgspec.structs import replace

from bot.tournaments import ladder
from bot.tournaments.model import Plan, Tournament
from bot.zones import tzinfo

MISSES_ALLOWED = 3
"""A series ends when this many in a row have had too few players."""


def next_start(plan: Plan, after: float) -> float | None:
    """The series' first start after a Unix time. A month that lacks the day uses its last."""
    if plan.repeat == "never":
        return None
    first = datetime.fromtimestamp(plan.first_start, tzinfo(plan.zone))
    later = _weeks_later if plan.repeat == "weekly" else _months_later
    return next(start for steps in count(1) if (start := later(first, steps).timestamp()) > after)


def _weeks_later(time: datetime, weeks: int) -> datetime:
    return time + timedelta(weeks=weeks)


def _months_later(time: datetime, months: int) -> datetime:
    years, month = divmod(time.month - 1 + months, 12)
    year, month = time.year + years, month + 1
    return time.replace(year=year, month=month, day=min(time.day, calendar.monthrange(year, month)[1]))


def successor(ended: Tournament, now: float) -> Tournament | None:
    """The one that opens when this one is over. A ladder's starts at once, with the same rungs."""
    plan = ended.plan
    unused = ended.too_few or (plan.format == "ladder" and not ended.rounds)
    misses = ended.misses + 1 if unused else 0
    start = next_start(plan, max(now, ended.starts_at))
    if start is None or misses >= MISSES_ALLOWED or (ended.status == "cancelled" and not ended.too_few):
        return None
    new = Tournament(plan, start, seed=ended.seed + 1, misses=misses)
    if plan.format == "ladder":
        return replace(new, starts_at=now, entrants=tuple(ended.entrants[at] for at in ladder.rungs(ended)))
    return new
