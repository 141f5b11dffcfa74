from fractions import Fraction

import msgspec
import pytest

from bot.tournaments import entries, plans, results, rounds, standings
from bot.tournaments.model import Pairing, Result, Slot, TournamentError
from tests.tournaments.events import (
    entrant,
    finish,
    finish_all,
    finish_round,
    groups,
    next_round,
    ranks,
    rows,
    signed_up,
    started,
    with_game,
)

FIRST = Slot(0, 0)


@pytest.mark.parametrize(
    ("places", "forfeits", "points"),
    [
        ((1, 2, 3, 4), (), [3, 2, 1, 0]),
        ((1, 2, 2, 4), (), [3, 1.5, 1.5, 0]),
        ((2, 1, 3), (), [1.5, 3, 0]),
        ((1, 2, 3, 3), (2, 3), [3, 2, 0, 0]),
        ((1,), (), [3]),
    ],
)
def test_a_table_of_four_is_scored_by_place(places, forfeits, points):
    pairing = Pairing(tuple(range(len(places))), Result(places, forfeits))
    assert [standings.points_for(pairing, player, 4) for player in pairing.players] == points


def test_a_bye_and_a_forfeit_enter_buchholz_as_the_manual_says():
    tournament = started(5)
    assert groups(tournament) == [{0, 2}, {1, 3}, {4}]
    table = rows(finish(finish(tournament, 0, lambda _: 1), 1, absent=[3]))
    half = Fraction(1, 2)
    assert [table[player].points for player in range(5)] == [half, 1, half, 0, 1]
    assert [table[player].tie_break for player in range(5)] == [half, 1, half, 0, 1]
    assert [table[player].wins for player in range(5)] == [0] * 5


def test_sonneborn_berger_favours_the_win_against_the_stronger_player():
    tournament = started(4, "round_robin")
    winners = {(0, 1): 0, (0, 2): 0, (0, 3): 3, (1, 2): 1, (1, 3): 1, (2, 3): 2}
    while tournament.open:
        won = {winners[tuple(sorted(group))] for group in groups(tournament)}
        tournament = finish_round(tournament, lambda player, won=won: player not in won)
        tournament = next_round(tournament) if tournament.open else tournament
    assert [(p, row.points, row.tie_break) for p, row in rows(tournament).items()] == [
        (0, 2, 3),
        (1, 2, 2),
        (3, 1, 2),
        (2, 1, 1),
    ]


def test_players_whom_nothing_parts_share_a_rank_and_a_trophy():
    tournament = finish_all(started(2, "round_robin"), lambda _: 1)
    assert [(row.player, row.rank) for row in standings.podium(tournament)] == [(0, 1), (1, 1)]


def test_a_round_missed_by_choice_earns_nothing():
    tournament = entries.withdraw(finish_round(started(6)), 0, "left", 0)
    tournament = finish_round(next_round(tournament))
    assert 0 not in set().union(*groups(tournament))
    tournament = next_round(entries.join(tournament, entrant(0)))
    assert tournament.undecided_slot(0) and rows(tournament)[0].points == 1


def test_leaving_and_coming_back_does_not_undo_the_forfeit():
    tournament = entries.withdraw(with_game(started(4), FIRST), 0, "left", 0)
    tournament = finish(entries.join(tournament, entrant(0)), 0)
    assert tournament.pairing(FIRST).result.forfeits == (0,) and rows(tournament)[2].points == 1


def test_a_newcomer_to_a_swiss_starts_from_nothing_and_other_formats_are_closed():
    tournament = next_round(entries.join(finish_round(started(5)), entrant(5)))
    assert tournament.undecided_slot(5) and rows(tournament)[5].points == 0
    with pytest.raises(TournamentError, match="no room for a newcomer"):
        entries.join(started(4, "knockout"), entrant(5))


def test_the_round_does_not_wait_for_a_game_whose_players_have_both_withdrawn():
    tournament = finish(with_game(started(4), FIRST), 1)
    for player in (0, 2):
        tournament = entries.withdraw(tournament, player, "left", 0)
    assert tournament.next_round_at == plans.HOUR
    assert rows(tournament)[0].points == rows(tournament)[2].points == 0


def test_someone_who_never_moved_is_withdrawn_and_may_come_back_unless_the_organiser_removed_them():
    tournament = finish(started(4), 0, absent=[0])
    assert tournament.active == [1, 2, 3] and rows(tournament)[2].points == 1
    assert entries.join(tournament, entrant(0)).active == [0, 1, 2, 3]
    with pytest.raises(TournamentError, match="organiser has withdrawn you"):
        entries.join(entries.withdraw(tournament, 1, "removed", 0), entrant(1))


@pytest.mark.parametrize("format_", ["swiss", "round_robin", "knockout"])
def test_an_entrant_who_deletes_their_data_plays_no_more_and_the_standings_stay_whole(format_):
    before = finish_round(started(8, format_))
    after = entries.forget(before, 100, 0)
    assert rows(after) == rows(before)
    stored = msgspec.json.encode(after)
    assert b"P0" not in stored and b"p0" not in stored and b":100," not in stored
    ended = finish_all(next_round(after))
    assert not [slot for slot, each in ended.pairings() if slot.round and 0 in each.players and each.game_id]


def test_deleting_ones_data_before_the_start_leaves_nothing():
    assert entries.forget(signed_up(3), 102, 0) == signed_up(2)


def test_a_pairing_takes_exactly_one_game():
    with pytest.raises(TournamentError):
        results.game_started(with_game(started(4), FIRST), FIRST, 99)


def test_a_result_counts_once_when_a_deadline_and_a_last_move_arrive_together():
    moved = finish(started(4), 0)
    late = moved.rounds[0].deadline
    assert results.game_ended(moved, FIRST, moved.pairing(FIRST).game_id, (1, 1), (), late) == moved


def test_a_corrected_result_changes_the_standings_and_outlasts_the_game():
    tournament = with_game(started(2, "round_robin"), FIRST)
    tournament = results.correct(tournament, FIRST, [[1], [0]], 0)
    tournament = results.game_ended(tournament, FIRST, 1, (1, 2), (), 0)
    assert tournament.status == "finished" and ranks(tournament) == [2, 1]
    assert ranks(results.correct(tournament, FIRST, [[0], [1]], 0)) == [1, 2]


@pytest.mark.parametrize(
    ("slot", "order"), [(Slot(0, 2), [[4]]), (Slot(3, 0), []), (FIRST, [[0], [1]]), (FIRST, [[0, 0]])]
)
def test_a_correction_needs_a_game_and_its_own_players(slot, order):
    with pytest.raises(TournamentError):
        results.correct(started(5), slot, order, 0)


def test_a_round_warns_then_stops_its_games_unless_it_is_extended():
    tournament = started(4)
    deadline = 20 * plans.DAY
    assert rounds.due_at(tournament) == deadline - 2 * plans.DAY
    tournament = rounds.advance(tournament, rounds.Now(0, deadline - 2 * plans.DAY), {})
    assert rounds.due_at(tournament) == deadline
    assert finish(tournament, 0, now=deadline).pairing(FIRST).result.source == "time_limit"
    assert rounds.extend(tournament, 0).rounds[0].deadline == deadline + 7 * plans.DAY
