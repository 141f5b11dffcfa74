"""An organiser's choices, each applied to a draft so that the rest of it still fits if it can."""

from datetime import date, datetime, timedelta
from typing import get_args

from msgspec.structs import replace

from bot.model.setup import Pace
from bot.tournaments import plans
from bot.tournaments.hosted import Draft
from bot.tournaments.model import Format, GameChoice, Plan, Repeat, TournamentError
from bot.tournaments.plans import DAY, HOUR, MINUTE
from bot.zones import tzinfo
from rules.registry import find

DELAYS = (0, 10 * MINUTE, 30 * MINUTE, HOUR, 3 * HOUR, DAY, 3 * DAY, 7 * DAY)
"""The times until the start that a menu offers."""


def table_sizes(plan: Plan) -> list[int]:
    """Those that every game of the plan seats."""
    sizes = range(2, 3 if plan.format == "ladder" else 11)
    return [size for size in sizes if all(size in game.rules.info.players for game in plan.games)]


def edited(draft: Draft, setting: str, now: float) -> Draft:
    """The draft with one setting, such as `pace=daily`, changed."""
    try:
        return _edited(draft, setting.split("="), now)
    except (ValueError, OverflowError):
        raise TournamentError("That is not one of a tournament's settings.") from None


def _edited(draft: Draft, setting: list[str], now: float) -> Draft:
    plan = draft.plan
    match setting:
        case [""]:
            return draft
        case ["in", seconds] if int(seconds) in DELAYS:
            return replace(draft, start_in=int(seconds))
        case ["time"] | ["day" | "hour" | "minute", _]:
            return Draft(replace(plan, first_start=_start(draft, setting, now).timestamp()))
        case ["format", "ladder"]:
            pace = "daily" if plan.live else plan.pace
            start_in = None if draft.start_in is None else 0
            return Draft(_refitted(replace(plan, format="ladder", pace=pace)), start_in)
        case ["format", format_] if format_ in get_args(Format):
            start_in = plans.CHECK_IN_SECONDS if draft.start_in == 0 else draft.start_in
            return Draft(replace(plan, format=format_), start_in)
    return replace(draft, plan=_edited_plan(plan, setting))


def _edited_plan(plan: Plan, setting: list[str]) -> Plan:
    match setting:
        case ["game", slug]:
            return _refitted(replace(plan, games=(_usual(slug),)))
        case ["add", slug] if len(plan.games) < plans.MOST_ROUNDS:
            return _refitted(replace(plan, games=(*plan.games, _usual(slug))))
        case ["add", _]:
            raise TournamentError(f"A tournament takes at most {plans.MOST_ROUNDS} games.")
        case ["drop"]:
            return replace(plan, games=plan.games[:-1] or plan.games)
        case ["option", key, value] if plan.games:
            last = plan.games[-1]
            options = last.rules.info.settle({**last.options, key: value})
            return replace(plan, games=(*plan.games[:-1], replace(last, options=options)))
        case ["pace", pace] if pace in get_args(Pace):
            return _refitted(replace(plan, pace=pace))
        case ["size", size] if int(size) in table_sizes(plan):
            return _refitted(replace(plan, table_size=int(size)))
        case ["rounds", rounds] if 0 <= int(rounds) <= plans.MOST_ROUNDS:
            return replace(plan, rounds=int(rounds) or None)
        case ["repeat", repeat] if repeat in get_args(Repeat):
            return replace(plan, repeat=repeat)
    raise ValueError(setting)


def _usual(slug: str) -> GameChoice:
    info = find(slug).info
    return GameChoice(info.slug, info.lobby_options)


def _refitted(plan: Plan) -> Plan:
    sizes = table_sizes(plan)
    size = plan.table_size if plan.table_size in sizes or not sizes else sizes[0]
    return replace(
        plan, table_size=size, games=tuple(plans.fitted(game, size, live=plan.live) for game in plan.games)
    )


def _start(draft: Draft, setting: list[str], now: float) -> datetime:
    """On the organiser's wall clock. Until they pick a time, it is the next whole hour."""
    start = datetime.fromtimestamp(draft.plan_at(now).first_start, tzinfo(draft.plan.zone))
    if draft.start_in is not None:
        start = start.replace(minute=0, second=0, microsecond=0) + timedelta(hours=1)
    match setting:
        case ["day", day]:
            return datetime.combine(date.fromisoformat(day), start.timetz())
        case ["hour", hour]:
            return start.replace(hour=int(hour))
        case ["minute", minute]:
            return start.replace(minute=int(minute))
    return start
