import dataclasses
import json

import pytest

import rules
from rules import record
from rules.games.martian_chess import GAME

MATCH = rules.new("martian-chess", seed=1).play("d3-d5").play("d5-c5")
TEXT = MATCH.record(["Ann", "Bob"])


def edited(change):
    data = json.loads(TEXT)
    change(data)
    return json.dumps(data)


def test_a_record_keeps_names_and_resignations():
    assert record.read(TEXT) == (MATCH, ("Ann", "Bob"))
    assert rules.load(MATCH.resign(1).record()).outcome.winners == (0,)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT.replace("\n", "\r\n\r\n"),
        TEXT.encode("utf-8-sig"),
        TEXT.replace('"game":"martian-chess"', '"Game":"Martian-Chess"'),
        TEXT.upper(),
        TEXT.replace('"kind":"start"', '"Kind":"START"'),
    ],
    ids=["bom-crlf-blank-lines", "bytes", "other-case", "capitals", "an-entry-in-other-case"],
)
def test_a_record_reads_the_same_however_it_was_saved(text):
    match = rules.load(text)
    assert (match.state, match.log[1].step, match.text(None)) == (MATCH.state, ("d3", "d5"), MATCH.text(None))
    assert "{PLAYER" not in match.log[1].events[0].text


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (TEXT.replace('"position":2', '"position":'), "at line 4"),
        (TEXT[:-20], "at line 4"),
        ("[]", "not a Parlor record"),
        ("[" * 100_000, "damaged"),
        (" " * 20_000_001, "too large"),
        (edited(lambda data: data.update(parlor=2)), "newer Parlor"),
        (edited(lambda data: data.update(version=9)), "newer Parlor"),
        (edited(lambda data: data.update(game="chess")), "no game called"),
        (edited(lambda data: data.update(resigned=[5])), "seats do not fit"),
        (edited(lambda data: data["log"].pop(1)), "at step 1"),
        (edited(lambda data: data["log"][2].update(turn="x")), "at step 2"),
        (edited(lambda data: data["log"][1]["state"]["board"].pop()), "at step 1"),
        (edited(lambda data: data["state"]["board"].pop()), "no Martian Chess position"),
    ],
    ids=range(13),
)
def test_a_bad_record_is_refused_with_its_fault(text, said):
    with pytest.raises(rules.RecordError, match=said):
        rules.load(text)


def test_loading_never_replays_so_a_corrected_rule_breaks_no_record(monkeypatch):
    monkeypatch.setattr(type(GAME), "apply", None)
    assert rules.load(TEXT) == MATCH


def test_an_older_state_is_upgraded(monkeypatch):
    monkeypatch.setattr(GAME, "info", dataclasses.replace(GAME.info, version=2))
    monkeypatch.setattr(
        type(GAME), "upgrade", lambda self, version, data: {**data, "turn": data["turn"] + 100}
    )
    match = rules.load(TEXT)
    assert (match.turn, match.log[0].state.turn) == (103, 101)
