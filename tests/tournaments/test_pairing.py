import random
from collections import Counter
from itertools import combinations

import msgspec
import pytest

from bot.tournaments import entries, round_robin, tables
from bot.tournaments.history import History
from bot.tournaments.model import GameChoice, Plan, Tournament
from tests.tournaments.events import finish_all, finish_round, groups, next_round, ranks, rows, started


@pytest.fixture
def quick_search(monkeypatch):
    mixed = tables.mixed
    monkeypatch.setattr(tables, "mixed", lambda start, met, rng, effort=0: mixed(start, met, rng, 200))
    monkeypatch.setattr(round_robin, "_TRIALS", 1)


def by_lot(seed):
    rng = random.Random(seed)
    return lambda _: rng.randrange(4)


def meetings(tournament):
    return Counter(
        pair for _, each in tournament.pairings() for pair in combinations(sorted(each.players), 2)
    )


def test_a_swiss_begins_with_the_top_half_against_the_bottom_half():
    assert groups(started(8)) == [{0, 4}, {1, 5}, {2, 6}, {3, 7}]


def test_swiss_winners_meet_winners_and_one_player_wins_every_round():
    second = next_round(finish_round(started(8)))
    assert all(group <= {0, 1, 2, 3} or group <= {4, 5, 6, 7} for group in groups(second))
    assert [row.points for row in rows(finish_all(second)).values()] == [3, 2, 2, 2, 1, 1, 1, 0]


@pytest.mark.parametrize("seed", range(4))
def test_the_bye_goes_to_the_lowest_scorer_among_those_with_the_fewest_byes(seed):
    tournament, lot, had_one = started(7, rounds=7, seed=seed), by_lot(seed), {6}
    assert groups(tournament)[-1] == {6}
    while (tournament := finish_round(tournament, lot)).open:
        points = {player: row.points for player, row in rows(tournament).items() if player not in had_one}
        tournament = next_round(tournament)
        (bye,) = groups(tournament)[-1]
        assert points[bye] == min(points.values())
        had_one.add(bye)
    assert len(had_one) == 7


@pytest.mark.parametrize(
    ("format_", "players", "size"),
    [("swiss", 20, 2), ("swiss", 33, 2), ("swiss", 15, 3), ("swiss", 24, 4), ("round_robin", 12, 4)]
    + [("round_robin", players, 2) for players in (3, 4, 9, 14)],
)
def test_nobody_has_a_seat_three_times_running_or_far_more_often_than_another(
    format_, players, size, quick_search
):
    tournament = finish_all(started(players, format_, size, rounds=10), by_lot(players))
    for seats in History.of(tournament).seats:
        assert all(len(set(seats[at : at + 3])) > 1 for at in range(len(seats) - 2))
        counts = [seats.count(seat) for seat in range(size)]
        assert max(counts) - min(counts) <= (2 if size == 2 else 3)
    if size == 2:
        assert set(meetings(tournament).values()) == {1}


@pytest.mark.parametrize("players", [2, 3, 6, 7, 24])
def test_in_a_round_robin_everyone_meets_everyone_once(players):
    tournament = finish_all(started(players, "round_robin"))
    assert meetings(tournament) == Counter(combinations(range(players), 2))
    assert History.of(tournament).byes == [players % 2] * players
    assert ranks(tournament) == list(range(1, players + 1))


@pytest.mark.parametrize(("players", "size"), [(9, 3), (16, 4)])
@pytest.mark.parametrize("seed", range(3))
def test_tables_find_the_schedule_in_which_everyone_meets_exactly_once(players, size, seed):
    tournament = finish_all(started(players, "round_robin", size, seed=seed))
    assert meetings(tournament) == Counter(combinations(range(players), 2))


def test_swiss_tables_repeat_no_meeting_while_there_is_room():
    assert set(meetings(finish_all(started(32, "swiss", 4), by_lot(1))).values()) == {1}


@pytest.mark.parametrize(
    ("players", "playable", "sizes"),
    [
        (8, [2, 3, 4], [4, 4]),
        (9, [2, 3, 4], [3, 3, 3]),
        (10, [2, 3, 4], [4, 3, 3]),
        (5, [2, 3, 4], [4]),
        (2, [2, 3, 4], [2]),
        (7, [4], [4]),
        (3, [4], []),
        (5, [2], [2, 2]),
    ],
)
def test_tables_are_full_or_one_short(players, playable, sizes):
    assert tables.sizes_for(players, playable) == sizes


def test_a_game_for_exactly_four_shares_its_byes_out():
    assert History.of(finish_all(started(6, "swiss", 4, "zagami"))).byes == [1] * 6


def test_a_championship_takes_its_games_in_turn():
    plan = Plan(tuple(map(GameChoice, ("volcano", "pharaoh", "hijinks"))))
    assert [plan.game_for(index).slug for index in range(4)] == ["volcano", "pharaoh", "hijinks", "volcano"]


def test_a_stored_tournament_is_paired_the_same_on_a_retry():
    tournament = finish_round(started(13, "swiss", 4))
    stored = msgspec.json.decode(msgspec.json.encode(tournament), type=Tournament)
    assert next_round(stored) == next_round(tournament)


@pytest.mark.parametrize("format_", ["swiss", "round_robin", "knockout"])
@pytest.mark.parametrize(("size", "game"), [(2, "volcano"), (3, "volcano"), (4, "zagami"), (5, "zark-city")])
def test_any_tournament_ends_and_pairs_everyone_once_a_round_whoever_withdraws(
    format_, size, game, quick_search
):
    for seed in range(6):
        rng = random.Random(seed)
        tournament = started(rng.randrange(4, 10), format_, size, game, seed=seed)
        while tournament.open:
            seated = [p for each in tournament.rounds[-1].pairings if not each.result for p in each.players]
            assert len(seated) == len(set(seated)) and set(seated) <= set(tournament.active)
            if format_ != "knockout":
                assert set(tournament.active) <= set().union(*groups(tournament))
            for player in tournament.active:
                if rng.random() < 0.12 and tournament.open:
                    tournament = entries.withdraw(tournament, player, "left", 0)
            if (tournament := finish_round(tournament, by_lot(rng.random()))).open:
                tournament = next_round(tournament)
        assert tournament.status == "finished" and 1 in ranks(tournament)
