from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace

from bot.tournaments import entries, plans, rounds, series
from bot.tournaments.model import GameChoice, TournamentError
from rules.registry import find, slugs
from tests.tournaments.events import NOW, entrant, finish_all, plan, signed_up, started


@pytest.mark.parametrize(
    ("impossible", "cause"),
    [
        (plan(game="zagami"), "Zagami is for 4 players, not 2"),
        (plan(size=3, game="hijinks"), "Hijinks is for 2 players, not 3"),
        (plan(game="color-wheel"), "wins or loses together"),
        (plan(game="ice-towers"), "everyone there at once"),
        (plan(game="pyramid-sham-bo"), "everyone there at once"),
        (plan("ladder", 3), "for 2 players"),
        (plan("ladder", pace="live"), "cannot be live"),
        (plan(pace="none"), "needs a clock"),
        (plan(first_start=-1), "has passed"),
        (plan(first_start=400 * plans.DAY), "within a year"),
        (plan(rounds=26), "1 to 25 rounds"),
        (plan(name="x" * 61), "60 characters"),
        (replace(plan(), games=()), "Pick a game"),
    ],
)
def test_an_impossible_tournament_is_refused_with_the_cause(impossible, cause):
    with pytest.raises(TournamentError, match=cause):
        rounds.create(impossible, 1, 0)


@pytest.mark.parametrize("slug", slugs())
def test_every_game_can_have_a_live_tournament(slug):
    size = next(size for size in find(slug).info.players if size > 1)
    assert plans.misfit(plans.fitted(GameChoice(slug), size, live=True), size, live=True) is None


def test_a_slower_pace_has_longer_rounds():
    days = [plans.round_seconds(plan(pace=pace), 0) / plans.DAY for pace in ("daily", "three_days", "weekly")]
    assert days == [20, 40, 80]


def test_a_slow_tournament_gets_the_options_that_suit_it():
    assert plans.fitted(GameChoice("ice-towers"), 2, live=False).options["style"] == "turns"


@pytest.mark.parametrize(("format_", "most"), [("swiss", 256), ("round_robin", 24)])
def test_a_full_tournament_says_its_limit(format_, most):
    with pytest.raises(TournamentError, match=f"takes {most} players"):
        entries.join(signed_up(most, format_), entrant(most))


def test_too_few_players_cannot_start_and_are_called_off_at_the_start_time():
    tournament = signed_up(3, "swiss", 4, "zagami")
    with pytest.raises(TournamentError, match="needs 4 players to start, and has 3"):
        rounds.hurry(tournament, NOW, {})
    assert rounds.advance(tournament, rounds.Now(9_999, 0), {}) == tournament
    assert rounds.advance(tournament, rounds.Now(10_000, 0), {}).too_few


def test_a_live_tournament_starts_with_those_who_checked_in():
    tournament = rounds.advance(signed_up(3, pace="live"), rounds.Now(9_400, 0), {})
    for player in (0, 7):
        tournament = entries.join(tournament, entrant(player))
    tournament = rounds.advance(tournament, rounds.Now(10_000, 0), {})
    assert {each.name for each in tournament.entrants} == {"P0", "P7"}


def test_there_is_time_to_check_in_even_if_the_bot_was_down():
    tournament = rounds.advance(signed_up(3, pace="live"), rounds.Now(20_000, 0), {})
    assert (tournament.status, tournament.starts_at) == ("check_in", 20_300)


def starts(repeat, *first):
    zone = ZoneInfo("Europe/Berlin")
    time = datetime(*first, tzinfo=zone).timestamp()
    repeating = plan(repeat=repeat, zone=zone.key, first_start=time)
    return [
        f"{datetime.fromtimestamp(time := series.next_start(repeating, time), zone):%d %b %H:%M}"
        for _ in "123"
    ]


def test_a_series_keeps_its_local_time_and_its_day_of_the_month():
    assert starts("weekly", 2027, 3, 19, 19) == ["26 Mar 19:00", "02 Apr 19:00", "09 Apr 19:00"]
    assert starts("monthly", 2026, 12, 31, 19) == ["31 Jan 19:00", "28 Feb 19:00", "31 Mar 19:00"]


def test_a_series_goes_on_until_it_is_cancelled_or_three_in_a_row_have_too_few():
    assert series.successor(rounds.cancel(started(4, repeat="weekly")), 0) is None
    tournament, weeks = series.successor(finish_all(started(4, repeat="weekly")), 0), []
    while tournament:
        weeks.append((tournament.starts_at - 10_000) / (7 * plans.DAY))
        now = rounds.Now(tournament.starts_at, 0)
        tournament = series.successor(rounds.advance(tournament, now, {}), now.wall)
    assert weeks == [1, 2, 3]
