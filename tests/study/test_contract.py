"""Every game can be explored, transcribed and reviewed, and none of it tells a secret."""

import dataclasses
import random

import pytest

import rules
from render import graph
from render.painters import paint, scene_of
from render.review import chances_graph
from rules import review, study
from rules.ai import chances
from rules.ai.effort import Budget
from rules.registry import slugs
from rules.review.choices import choices, drafted
from rules.review.judge import judge
from rules.study import Study
from tests import contract, playout, playthrough

every_game = pytest.mark.parametrize("slug", slugs())


def running(slug):
    """An early position and a middle one, in the playthrough and in the set-up with the most secrets."""
    played = playthrough.matches(slug)
    starts = (rules.new(slug, players, 1, options) for players, options in playout.setups(slug))
    secret = [match for match in starts if match.view(None) != match.state][-1:]
    return [played[1], played[len(played) // 2], *secret]


def with_other_secrets(match, seat):
    return dataclasses.replace(
        match, state=match.game.imagine(match.view(seat), seat, random.Random(7)), seed=7
    )


@every_game
def test_a_study_board_and_the_chances_come_from_the_view_alone(slug, monkeypatch):
    monkeypatch.setattr(study.random, "SystemRandom", lambda: random.Random(3))
    for match in running(slug):
        for seat in (None, 0):
            twin, board = with_other_secrets(match, seat), Study.begin(match, seat)
            assert board.encode() == Study.begin(twin, seat).encode()
            assert board.match.seed is None and board.match.view(seat) == match.view(seat)
        if match.game.info.secrets:
            assert chances(match, 0) == chances(twin, 0)
        found = chances(match, None, seconds=0)
        assert len(found) == match.players and all(0 <= each <= 1 for each in found)
        assert match.game.cooperative(match.state) or sum(found) == pytest.approx(1)
        contract.check_transcript(match)
        with pytest.raises(rules.MoveError):
            review.begin(match)


@every_game
def test_a_study_board_plays_every_side_is_stored_and_steps_back(slug):
    boards, chance = [Study.begin(running(slug)[1], 0)], random.Random(1)
    while len(boards) < 10 and (match := boards[-1].match).to_act:
        seat = chance.choice(match.to_act)
        boards.append(boards[-1].then(chance.choice(match.steps(seat)), seat))
    board = Study.decode(boards[-1].encode())
    for earlier in reversed(boards):
        assert board.match.state == earlier.match.state
        board = board.back()


@every_game
def test_a_finished_game_is_reviewed(slug):
    match = playthrough.matches(slug)[-1]
    begun = review.begin(match)
    assert review.advance(match, begun, piece=0, seconds=0.1).progress > 0
    assert graph.paint(chances_graph(begun, slug, ["Jo"] * match.players)).width == 1000
    for choice in list(choices(match))[-2:]:
        mistake = judge(match, choice, Budget("hard", positions=60))
        if match.game.info.secrets:
            twin = match.game.imagine(
                match.game.view(choice.state, choice.seat), choice.seat, random.Random(7)
            )
            assert judge(match, choice._replace(state=twin), Budget("hard", positions=60)) == mistake
        if mistake:
            assert paint(scene_of(drafted(match, choice.state, choice.seat, mistake.better).preview, None))
