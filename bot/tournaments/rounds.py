"""A tournament's course: check-in, the start, each round, and the end."""

import random
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from bot.tournaments import knockout, ladder, plans, round_robin, series, swiss
from bot.tournaments.model import Plan, Round, Tournament, TournamentError
from rules.kit.prose import count

_PAIR = {"swiss": swiss.pair, "round_robin": round_robin.pair, "knockout": knockout.pair}
_ROUND_COUNT = {"swiss": swiss.round_count, "round_robin": round_robin.round_count}
_SHORTEST_CHECK_IN = plans.CHECK_IN_SECONDS / 2


class Now(NamedTuple):
    wall: float
    """The Unix time."""
    clock: float
    """The time on the clock that stops while the bot is down."""


def create(plan: Plan, seed: int, wall: float) -> Tournament:
    plans.check(plan, wall)
    return Tournament(plan, plan.first_start, seed)


def due_at(tournament: Tournament) -> float | None:
    """When `advance` next has work, or a game is to be stopped. Before the start it is a Unix time."""
    plan = tournament.plan
    if tournament.status == "sign_up" and plan.live:
        return tournament.starts_at - plans.CHECK_IN_SECONDS
    if tournament.before_start:
        return tournament.starts_at
    if not tournament.open:
        return None
    times = [
        each.deadline - (0 if each.warned else plans.warning_seconds(plan))
        for each in tournament.rounds
        if not each.complete
    ]
    times += [time for time in (tournament.next_round_at, tournament.ends_at) if time is not None]
    return min(times, default=None)


def advance(tournament: Tournament, now: Now, ratings: Mapping[int, float]) -> Tournament:
    """Take the next step that is due, if one is. `ratings`, by user id, decide the seeds."""
    if tournament.before_start:
        due = due_at(tournament)
        return _next_stage(tournament, now, ratings) if due is not None and due <= now.wall else tournament
    if not tournament.open:
        return tournament
    if tournament.next_round_at is not None and tournament.next_round_at <= now.clock:
        return _next_round(tournament, now.clock)
    if _season_over(tournament, now.clock):
        return replace(tournament, status="finished", ends_at=None)
    for index, round_ in enumerate(tournament.rounds):
        near = round_.deadline - plans.warning_seconds(tournament.plan) <= now.clock
        if near and not (round_.warned or round_.complete):
            tournament = tournament.with_round(index, warned=True)
    return tournament


def _season_over(tournament: Tournament, now: float) -> bool:
    full = len(tournament.rounds) >= ladder.MOST_GAMES and all(each.complete for each in tournament.rounds)
    return full or (tournament.ends_at is not None and tournament.ends_at <= now)


def _next_stage(tournament: Tournament, now: Now, ratings: Mapping[int, float]) -> Tournament:
    """If the bot was down when check-in should have opened, the start waits for it."""
    if tournament.status == "sign_up" and tournament.plan.live:
        starts_at = max(tournament.starts_at, now.wall + _SHORTEST_CHECK_IN)
        return replace(tournament, status="check_in", starts_at=starts_at)
    plan = tournament.plan
    entrants = [tournament.entrants[player] for player in ready(tournament)]
    if len(entrants) < plans.fewest_entrants(plan):
        return replace(tournament, status="cancelled", too_few=True)
    if plan.format == "ladder":
        next_start = series.next_start(plan, max(now.wall, tournament.starts_at))
        ends_at = None if next_start is None else now.clock + next_start - now.wall
        return replace(tournament, status="running", entrants=tuple(entrants), ends_at=ends_at)
    random.Random(tournament.seed).shuffle(entrants)
    entrants.sort(key=lambda entrant: -ratings.get(entrant.user_id or 0, 0))
    total = _ROUND_COUNT[plan.format](plan, len(entrants)) if plan.format in _ROUND_COUNT else 0
    started = replace(tournament, status="running", entrants=tuple(entrants), total_rounds=total)
    return _next_round(started, now.clock)


def ready(tournament: Tournament) -> list[int]:
    """The players with whom it would start."""
    needs_check_in = tournament.status == "check_in"
    return [each for each in tournament.active if tournament.entrants[each].checked_in or not needs_check_in]


def _next_round(tournament: Tournament, now: float) -> Tournament:
    plan, index = tournament.plan, len(tournament.rounds)
    tournament = replace(tournament, next_round_at=None)
    field = knockout.field(tournament) if plan.format == "knockout" else tournament.active
    if len(field) < plans.playable_sizes(plan, index)[0]:
        return replace(tournament, status="finished")
    pairings = _PAIR[plan.format](tournament, random.Random(f"{tournament.seed}/{index}"))
    round_ = Round(tuple(pairings), now + plans.round_seconds(plan, index))
    return closed_if_complete(replace(tournament, rounds=(*tournament.rounds, round_)), now)


def closed_if_complete(tournament: Tournament, now: float) -> Tournament:
    """Once the round has all its results, a break begins or the tournament ends."""
    last = tournament.rounds[-1]
    if not last.complete:
        return tournament
    is_knockout = tournament.plan.format == "knockout"
    if knockout.is_final(last) if is_knockout else len(tournament.rounds) >= tournament.total_rounds:
        return replace(tournament, status="finished")
    return replace(tournament, next_round_at=now + plans.break_seconds(tournament.plan))


def hurry(tournament: Tournament, now: Now, ratings: Mapping[int, float]) -> Tournament:
    """Do now what is being waited for: open the check-in, start, or begin the next round."""
    if tournament.status == "sign_up" and tournament.plan.live:
        starts_at = min(tournament.starts_at, now.wall + plans.CHECK_IN_SECONDS)
        return _next_stage(replace(tournament, starts_at=starts_at), now, ratings)
    if tournament.before_start:
        fewest, here = plans.fewest_entrants(tournament.plan), len(ready(tournament))
        if here < fewest:
            raise TournamentError(f"It needs {count(fewest, 'player')} to start, and has {here} ready.")
        return _next_stage(tournament, now, ratings)
    if tournament.status != "running" or tournament.next_round_at is None:
        raise TournamentError("There is no round waiting to begin.")
    return _next_round(tournament, now.clock)


def extend(tournament: Tournament, now: float) -> Tournament:
    """Give more time to the games that are being played."""
    running = [index for index, each in enumerate(tournament.rounds) if not each.complete]
    if tournament.status != "running" or not running:
        raise TournamentError("No round is being played, so there is none to extend.")
    for index in running:
        deadline = max(tournament.rounds[index].deadline, now) + plans.extension_seconds(tournament.plan)
        tournament = tournament.with_round(index, deadline=deadline, warned=False)
    return tournament


def close_ladder(tournament: Tournament) -> Tournament:
    """End it for good, with the rungs as they stand."""
    if tournament.plan.format != "ladder" or tournament.status != "running":
        raise TournamentError("Only a running ladder can be closed.")
    return replace(tournament, status="finished", ends_at=None, plan=replace(tournament.plan, repeat="never"))


def cancel(tournament: Tournament) -> Tournament:
    """It has no winner, and does not repeat."""
    if not tournament.open:
        raise TournamentError("This tournament is over already.")
    return replace(tournament, status="cancelled", next_round_at=None, ends_at=None)
