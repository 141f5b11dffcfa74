import csv
import io

import pytest

from bot.tournaments import entries, export, pictures
from render import kit, standings
from render.kit import canvas
from tests.tournaments.events import finish_all, finish_round, next_round, signed_up, started


def cells(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


@pytest.mark.parametrize(
    "name", ["=1+1", "+49", "-2", "@SUM(A1)", "\t=cmd", "007", "1e5", "TRUE", "March 1", "＝1", '"=1']
)
def test_a_name_stays_text_in_a_spreadsheet(name):
    tournament = finish_all(started(2, "knockout")).with_entrant(0, name=name)
    assert cells(export.standings_csv(tournament))[0]["name"] == f"'{name.strip()}"
    assert f"'{name.strip()}" in [row["name"] for row in cells(export.results_csv(tournament))]


def test_the_export_has_every_seat_and_bye():
    tournament = finish_round(started(3)).with_entrant(0, name='Zoë, "Z"; =1')
    found = {(r["name"], r["place"], r["points"], r["note"]) for r in cells(export.results_csv(tournament))}
    assert found == {('Zoë, "Z"; =1', "1", "1", ""), ("P1", "2", "0", ""), ("P2", "1", "1", "bye")}


def test_the_bracket_shows_who_went_through_and_who_is_next():
    bracket = pictures.picture_of(finish_round(started(3, "knockout")))
    assert bracket.headings == ["Semi-finals", "Final"]
    assert [[(line.name, line.state) for game in games for line in game] for games in bracket.rounds] == [
        [("P0", "through"), ("bye", "out"), ("P1", "through"), ("P2", "out")],
        [("P0", "waiting"), ("P1", "waiting")],
    ]


def test_the_pages_of_a_large_bracket_show_everyone():
    tournament = started(70, "knockout")
    brackets = [
        pictures.picture_of(tournament, page) for page in range(len(pictures.bracket_pages(tournament)))
    ]
    shown = {line.name for each in brackets for game in each.rounds[0] for line in game}
    assert shown == {"bye", *(f"P{player}" for player in range(70))}
    assert pictures.picture_of(finish_all(tournament)).rounds[-1][0][0] == standings.Line("P0", "winner", 1)


@pytest.mark.parametrize(
    ("format_", "size", "players"),
    [("swiss", 4, 19), ("round_robin", 2, 3), ("knockout", 2, 19), ("knockout", 4, 9), ("ladder", 2, 3)],
)
def test_every_stage_stays_on_the_picture_with_long_names(format_, size, players, monkeypatch):
    monkeypatch.setattr(canvas, "STRICT", True)
    running = started(players, format_, size, name="W" * 60).with_entrant(0, name="W" * 32)
    stages = [signed_up(0, format_, size), running]
    if format_ != "ladder":
        stages.append(finish_all(next_round(entries.forget(finish_round(running), 101, 0))))
    for stage in stages:
        assert standings.paint(pictures.picture_of(stage)).height <= kit.MAX_HEIGHT
