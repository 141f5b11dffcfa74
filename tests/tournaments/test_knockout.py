import pytest

from bot.tournaments import entries, results, standings
from bot.tournaments.model import Slot, TournamentError
from tests.tournaments.events import (
    finish,
    finish_all,
    finish_round,
    groups,
    next_round,
    ranks,
    rows,
    started,
)


def draw(_):
    return 1


def test_the_best_seeds_get_the_byes_and_meet_last():
    tournament = started(6, "knockout")
    assert groups(tournament) == [{0}, {3, 4}, {1}, {2, 5}]
    tournament = finish_all(tournament)
    assert groups(tournament) == [{0, 1}] and ranks(tournament) == [1, 2, 3, 3, 5, 5]


def test_a_draw_is_replayed_once_with_the_seats_changed_and_then_the_higher_seed_goes_through():
    first = started(2, "knockout")
    again = finish(first, 0, draw)
    assert again.pairing(Slot(0, 0)).players == first.pairing(Slot(0, 0)).players[::-1]
    assert again.pairing(Slot(0, 0)).needs_game
    assert ranks(finish(again, 0, draw)) == [1, 2]
    assert ranks(finish(again, 0, lambda player: -player)) == [2, 1]


def test_a_game_that_is_stopped_at_the_time_limit_is_not_replayed():
    tournament = started(2, "knockout")
    ended = finish(tournament, 0, draw, now=tournament.rounds[0].deadline)
    assert ended.status == "finished" and ranks(ended) == [1, 2]


def test_the_round_reached_ranks_before_points():
    tournament = started(8, "knockout")
    while tournament.open:
        while tournament.undecided_slot(0):
            tournament = finish(tournament, 0, draw)
        tournament = finish_round(tournament)
        tournament = next_round(tournament) if tournament.open else tournament
    table = rows(tournament)
    assert table[0].points < table[1].points and (table[0].rank, table[1].rank) == (1, 2)


def test_when_both_players_withdraw_their_next_opponent_has_a_bye():
    tournament = started(4, "knockout")
    tournament = finish(entries.withdraw(entries.withdraw(tournament, 1, "left", 0), 2, "left", 0), 0)
    ended = next_round(entries.withdraw(tournament, 3, "left", 0))
    assert ended.status == "finished" and standings.podium(ended)[0].player == 0


def test_a_finalist_who_withdraws_before_the_final_comes_second():
    ended = next_round(entries.withdraw(finish_round(started(4, "knockout")), 0, "left", 0))
    assert ended.status == "finished" and ranks(ended) == [2, 1, 3, 3]


def test_who_went_through_can_be_corrected_until_the_next_round_begins():
    tournament = finish_round(started(4, "knockout"))
    upset = [[3], [0]]
    assert groups(next_round(results.correct(tournament, Slot(0, 0), upset, 0))) == [{1, 3}]
    with pytest.raises(TournamentError, match="next round has begun"):
        results.correct(next_round(tournament), Slot(0, 0), upset, 0)


def test_the_top_half_of_each_table_goes_through_and_the_final_ranks_its_players():
    tournament = started(8, "knockout", 4)
    assert groups(tournament) == [{0, 3, 4, 7}, {1, 2, 5, 6}]
    assert ranks(finish_all(tournament)) == [1, 2, 3, 4, 5, 5, 7, 7]


def test_a_loser_comes_back_when_the_game_needs_a_fourth():
    tournament = next_round(finish_round(started(5, "knockout", 4, "zagami")))
    assert groups(tournament) == [{0, 1, 2, 3}]
