import pytest

from bot.tournaments import entries, ladder, plans, results, rounds, series
from bot.tournaments.model import Slot, TournamentError
from tests.tournaments.events import entrant, finish, started


def climbed(tournament, player, opponent):
    return finish(ladder.challenge(tournament, player, opponent, 0), player, lambda each: each != player)


def test_a_winner_takes_the_rung_and_a_draw_moves_nobody():
    tournament = climbed(started(5, "ladder"), 4, 1)
    assert ladder.rungs(tournament) == [0, 4, 1, 2, 3]
    assert ladder.rungs(finish(ladder.challenge(tournament, 4, 0, 0), 0, lambda _: 1)) == [0, 4, 1, 2, 3]


def test_a_challenge_reaches_the_three_nearest_free_players():
    tournament = ladder.challenge(started(7, "ladder"), 5, 4, 0)
    assert ladder.opponents(tournament, 6, 0) == [1, 2, 3]
    for player, opponent, why in [(6, 0, "nearest"), (6, 6, "nearest"), (4, 3, "Finish"), (0, 1, "top")]:
        with pytest.raises(TournamentError, match=why):
            ladder.challenge(tournament, player, opponent, 0)


def test_a_rematch_waits_a_day():
    tournament = climbed(started(2, "ladder"), 1, 0)
    with pytest.raises(TournamentError, match="last day"):
        ladder.opponents(tournament, 0, plans.DAY - 1)
    assert ladder.opponents(tournament, 0, plans.DAY) == [1]


def test_newcomers_and_those_who_come_back_start_at_the_bottom():
    tournament = entries.join(entries.withdraw(started(3, "ladder"), 0, "left", 0), entrant(3))
    assert ladder.rungs(entries.join(tournament, entrant(0))) == [1, 2, 3, 0]


def test_a_corrected_result_counts_in_its_turn():
    tournament = climbed(climbed(started(4, "ladder"), 2, 0), 3, 0)
    assert ladder.rungs(tournament) == [2, 3, 0, 1]
    assert ladder.rungs(results.correct(tournament, Slot(0, 0), [[0, 2]], 0)) == [3, 0, 1, 2]


def test_a_new_season_keeps_the_rungs():
    tournament = climbed(started(3, "ladder", repeat="weekly"), 2, 0)
    now = rounds.Now(tournament.ends_at, tournament.ends_at)
    ended = rounds.advance(tournament, now, {})
    following = rounds.advance(series.successor(ended, now.wall), now, {})
    assert ended.status == "finished" and following.ends_at == now.clock + 7 * plans.DAY
    assert [following.entrants[player].name for player in ladder.rungs(following)] == ["P2", "P0", "P1"]
