"""The contract test. A game gets all of this by being registered.

PARLOR_GAMES=5 plays five games of each set-up, and checks every position of them in full.
"""

import gc
import os
import random
import re
import weakref

import pytest

import rules
import rules.manual
from render.painters import paint, scene_of
from rules import lessons
from rules.registry import find, slugs
from tests import contract, playout, playthrough

GAMES = int(os.environ.get("PARLOR_GAMES", "0"))
CHECKED_IN_FULL = 16
MOST_STEPS = 1200

every_game = pytest.mark.parametrize("slug", slugs())


def _setups():
    for slug in slugs():
        try:
            found = playout.setups(slug)
        except Exception:  # A game that does not even import fails its own tests, not everyone's.
            found = [(None, {})]
        for players, options in found:
            words = [slug, str(players), *(f"{key}_{value}" for key, value in options.items())]
            yield pytest.param(slug, players, options, id="-".join(words))


def _games(slug, players, options):
    for seed in range(GAMES or 1):
        played = list(playout.positions(slug, players, options, seed, MOST_STEPS))
        sample = random.Random(seed).sample(played, min(len(played), CHECKED_IN_FULL))
        yield played, played if GAMES else [*played[:2], *sample, *played[-2:]]


@pytest.mark.parametrize(("slug", "players", "options"), list(_setups()))
def test_random_games_keep_the_contract(slug, players, options):
    for played, sample in _games(slug, players, options):
        game, last = played[0].game, played[-1]
        census = game.census(played[0].state)
        assert census and all(game.census(match.state) == census for match in played)
        for match in sample:
            contract.check_position(match, match.position)
        assert rules.load(last.record()) == last
        for match in (played[len(played) // 2], last):
            contract.check_transcript(match)


@pytest.mark.parametrize(("slug", "players", "options"), list(_setups()))
def test_random_games_draw(slug, players, options):
    for played, sample in _games(slug, players, options):
        chance, middle = random.Random(1), played[len(played) // 2]
        fullest = max(played[:: len(played) // 100 + 1], key=lambda match: len(match.text(None)))
        for match in [*sample, fullest, middle.resign(0), middle.ended("The players agree on a draw.")]:
            contract.check_drawing(match, chance.choice([None, *match.to_act[:1]]), chance)


@every_game
def test_the_playthrough_is_a_whole_game(slug):
    played = playthrough.matches(slug)
    assert played[-1].outcome
    contract.check_position(played[-1], 1)
    for match in played[-3:]:
        contract.check_drawing(match, 0, random.Random(1))


@every_game
def test_a_game_with_secrets_hides_some(slug):
    game = find(slug)
    hides = any(
        match.view(None) != match.state
        for players, options in playout.setups(slug)
        for match in playout.positions(slug, players, options, most=40)
    )
    assert hides == game.info.secrets


@every_game
def test_the_facts_fit_discord(slug):
    info = find(slug).info
    assert info.slug == slug and len(info.blurb) <= 100
    assert sum(len(option.values) - 1 for option in info.options) <= 25
    for option in info.options:
        assert re.fullmatch(r"[a-z_]+", option.key) and len(option.label) <= 40 and len(option.help) <= 100
        assert all(option.read(value) == value for value in option.values)


@every_game
def test_the_rule_text_fits_discord(slug):
    summary, *others = topics = rules.manual.topics(slug)
    assert len(summary.text) <= 1200 and summary.picture
    assert {"Notation", "House rules"} <= {topic.title for topic in others}
    assert len(topics) <= 25 and len({topic.title for topic in topics}) == len(topics)
    for topic in topics:
        assert 0 < len(topic.text) <= 1750 and len(topic.title) <= 40, topic.title
        assert not re.search(r"^\|", topic.text, re.MULTILINE), "Discord draws no tables"
        if topic.picture:
            contract.check_drawing(lessons.example(slug, topic.picture), None, random.Random(1))


@every_game
def test_each_lesson_can_be_solved(slug):
    tutorial = lessons.lessons(slug)
    assert 4 <= len(tutorial) <= 10 and len({lesson.name for lesson in tutorial}) == len(tutorial)
    for lesson in tutorial:
        match = lessons.position(slug, lesson)
        assert len(lesson.teach + lesson.ask + max(lesson.wrong, lesson.done, key=len)) <= 900
        contract.check_position(match, 1)
        contract.check_drawing(match, match.to_act[0], random.Random(1))
        for answer in lesson.answers:
            alone = lessons.Lesson(lesson.name, "", "", "", (answer,), "", "")
            assert lessons.solution(alone, match), f"{lesson.name}: {answer!r} cannot be played"


@every_game
def test_a_picture_is_freed_without_waiting_for_the_garbage_collector(slug):
    match = playthrough.matches(slug)[2]
    gc.disable()
    try:
        picture = weakref.ref(paint(scene_of(match, None)))
        assert picture() is None
    finally:
        gc.enable()
