"""Standings and results as CSV for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from bot.tournaments import names
from bot.tournaments.model import Pairing, Tournament
from bot.tournaments.standings import number, points_for, standings

_READ_AS_A_VALUE = re.compile(
    r"(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.IGNORECASE
)


def as_text(name: str) -> str:
    """With an apostrophe in front if a spreadsheet might take it for a formula, a number or a date."""
    name = " ".join(name.split())
    return name if name[:1].isalpha() and not _READ_AS_A_VALUE.match(name) else f"'{name}"


def standings_csv(tournament: Tournament) -> bytes:
    """A row for each player."""
    called = names.players(tournament)
    header = ("rank", "name", "seed", "points", "tie_break", "wins", "played", "round_reached", "withdrawn")
    rows = (
        (
            row.rank,
            as_text(called[row.player]),
            row.player + 1,
            number(row.points),
            number(row.tie_break) if tournament.plan.format in names.TIE_BREAKS else "",
            row.wins,
            row.played,
            min(row.reached, len(tournament.rounds)) or "",
            "yes" if tournament.entrants[row.player].withdrawn else "no",
        )
        for row in standings(tournament)
    )
    return _csv(header, rows)


def results_csv(tournament: Tournament) -> bytes:
    """A row for each seat of each game, and for each bye."""
    plan, called = tournament.plan, names.players(tournament)
    header = ("round", "table", "game", "game_number", "seat", "name", "place", "points", "note")
    rows = (
        (
            slot.round + 1,
            slot.table + 1,
            plan.game_for(slot.round).slug,
            pairing.game_id or "",
            "" if pairing.is_bye else seat + 1,
            as_text(called[player]),
            pairing.place_of(player) if pairing.result else "",
            number(points_for(pairing, player, plan.table_size)) if pairing.result else "",
            _note(pairing, player),
        )
        for slot, pairing in tournament.pairings()
        for seat, player in enumerate(pairing.players)
    )
    return _csv(header, rows)


def _note(pairing: Pairing, player: int) -> str:
    if pairing.is_bye:
        return "bye"
    if pairing.result is None:
        return "unfinished"
    if player in pairing.result.forfeits:
        return "forfeit"
    if pairing.result.source != "game":
        return pairing.result.source
    return "" if pairing.drawn_game_id is None else "replay"


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """The byte order mark tells Excel that it is UTF-8. Quotes keep a name whole where ";" parts cells."""
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_ALL).writerows([header, *rows])
    return file.getvalue().encode("utf-8-sig")
