"""Chances to win."""

import dataclasses
import random
from statistics import fmean

import pytest

import rules
from rules import puzzles
from rules.ai import chances
from rules.ai.chance_model import model_of
from rules.puzzles.proof import WIN_NOW
from rules.registry import slugs
from tests import playthrough
from tests.games.test_homeworlds_real_games import games, replayed
from tests.playout import positions
from tests.table import table


@pytest.mark.parametrize("slug", slugs())
def test_every_game_has_a_measured_model(slug):
    assert model_of(slug).skill is not None, f"run: python -m tools.fit_chances {slug}"


def test_a_lead_is_a_better_chance():
    level, ahead = (chances(table("martian-chess", captured=(won, ())), None)[0] for won in ((), (3, 3)))
    assert 0.35 < level < 0.65 < ahead


def test_a_finished_game_gives_its_result():
    match = rules.new("martian-chess", 4)
    assert chances(match.ended("Agreed."), 0) == (0.25,) * 4
    assert chances(match.ended("Agreed.", (2,)), None) == (0, 0, 1, 0)


def test_a_resigned_seat_has_no_chance():
    found = chances(rules.new("martian-chess", 4).resign(1), None, seconds=0)
    assert found[1] == 0 and sum(found) == pytest.approx(1)


def test_a_win_on_the_spot_is_seen():
    wins = [each for each in puzzles.of_game("petal-battle") if each.goal == WIN_NOW][:8]
    assert fmean(chances(each.match, None)[each.seat] for each in wins) > 0.9


def test_a_seat_judges_from_its_own_view_alone():
    match = playthrough.matches("twin-win")[4]
    twin = dataclasses.replace(match, state=match.game.imagine(match.view(0), 0, random.Random(1)))
    assert chances(twin, 0) == chances(match, 0)
    assert chances(twin, 1) != chances(match, 1)


@pytest.mark.parametrize("players", [2, 3])
def test_homeworlds_is_judged_in_the_middle_of_a_turn_too(players):
    matches = [match for seed in range(4) for match in positions("homeworlds", players, {}, seed, 120)]
    assert any(not match.state.fresh for match in matches)
    for match in matches:
        assert sum(chances(match, None)) == pytest.approx(1)


@pytest.mark.parametrize("seconds", [-1, "1", float("nan")])
def test_a_bad_time_is_refused(seconds):
    with pytest.raises(ValueError, match="number of seconds"):
        chances(rules.new("volcano"), 0, seconds)


def test_the_shipped_weights_still_fit_real_homeworlds_games():
    """These games were fitted on, so this catches a stale fit and measures nothing."""
    played = [game for game in games() if game["ending"] == "played"][::4]
    halfway = [(replayed(game["turns"][: len(game["turns"]) // 2]), game["winner"]) for game in played]
    assert fmean((1 - chances(match, None)[winner]) ** 2 for match, winner in halfway) < 0.2
