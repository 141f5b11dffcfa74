"""The move, record and transcript parsers answer any input with a result or their own error.

PARLOR_FUZZ=20000 tries that many inputs each. CI's run is seeded and short.
"""

import contextlib
import functools
import json
import os
import random
import signal
import tracemalloc

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import rules
from rules.games.homeworlds import GAME as HOMEWORLDS
from rules.menu import suggestions
from rules.registry import slugs
from tests import playthrough

MOST_SECONDS = 20
MOST_BYTES = 200 * 2**20

fuzz = settings(
    max_examples=int(os.environ.get("PARLOR_FUZZ", "250")),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
matches = functools.cache(playthrough.matches)
ODD_VALUES = st.sampled_from(
    [None, -1, 0, 1, 7, 10**9, 10**30, 1.5, "", "x", "g9", True, [], [[]], [10**9], {}]
)
TRANSCRIPT = """Participants: one (S), two (N)

1) two: Homeworld B1 Y2 G3

2) one: Homeworld B3 Y1 G3
\tone: good luck

3) two: Build G1 Two

4) one: Build G1 One

5) two: Discover G1 Two G3 Far
"""


@contextlib.contextmanager
def capped():
    """Stops a parser that hangs or swells, so that the input is reported."""

    def hung(*_):
        pytest.fail("the parser did not finish")

    if not hasattr(signal, "setitimer"):
        pytest.skip("this system has no interval timer")
    before = signal.signal(signal.SIGVTALRM, hung)
    signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS)
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < MOST_BYTES
    finally:
        tracemalloc.stop()
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


@fuzz
@given(st.data())
def test_moves(data):
    match = data.draw(st.sampled_from(matches(data.draw(st.sampled_from(slugs())))[:-1]))
    seat = match.to_act[0]
    known = sorted({*match.game.verbs, *(word for step in match.steps(seat) for word in step), ";", "9" * 30})
    text = " ".join(data.draw(st.lists(st.sampled_from(known) | st.text(max_size=5), max_size=8)))
    with capped():
        assert len(suggestions(match, seat, text)) <= 25
        try:
            assert match.play(text, seat).position > match.position
        except rules.MoveError as error:
            assert 0 < len(str(error)) < 1000


def _spoil(node, chance, value):
    key = chance.choice(list(node) if isinstance(node, dict) else range(len(node)))
    if isinstance(node[key], dict | list) and node[key] and chance.random() < 0.8:
        _spoil(node[key], chance, value)
    elif chance.random() < 0.2:
        del node[key]
    else:
        node[key] = value


@fuzz
@given(st.sampled_from(slugs()), st.integers(), ODD_VALUES, st.booleans())
def test_records(slug, seed, value, in_state):
    data = json.loads(matches(slug)[3].record())
    _spoil(data["state"] if in_state else data, random.Random(seed), value)
    with capped():
        try:
            assert rules.load(json.dumps(data)).text(None)
        except rules.RecordError as error:
            assert 0 < len(str(error)) < 1000


@fuzz
@given(
    st.integers(0, len(TRANSCRIPT)),
    st.integers(0, 12),
    st.text(max_size=8) | st.sampled_from(TRANSCRIPT.split(" ")),
)
def test_transcripts(start, length, insert):
    with capped():
        try:
            found = HOMEWORLDS.read_transcript(TRANSCRIPT[:start] + insert + TRANSCRIPT[start + length :])
            assert found is None or found[0].text(None)
        except rules.RecordError as error:
            assert 0 < len(str(error)) < 1000
