"""What a tournament's picture shows."""

from functools import partial

from bot.tournaments import knockout, names, standings
from bot.tournaments.model import Pairing, Round, Tournament
from render.kit.names import drawable_names
from render.standings import BRACKET_ROUNDS, Bracket, Line, Standings, StandingsRow
from rules.kit.prose import count

_SHORT_TIE_BREAKS = {"swiss": "Buchholz", "round_robin": "S–B"}


def picture_of(tournament: Tournament, page: int = 0) -> Standings | Bracket:
    """A knockout for two has a bracket on each page; anything else has rows of its standings."""
    entrants = tournament.entrants
    called = drawable_names(names.players(tournament), [entrant.username for entrant in entrants])
    if has_bracket(tournament):
        return _bracket(tournament, called, page)
    columns, rows = standings_table(tournament, called)
    return Standings(names.title(tournament.plan), caption(tournament), columns, rows, page)


def has_bracket(tournament: Tournament) -> bool:
    return (
        tournament.plan.format == "knockout" and tournament.plan.table_size == 2 and bool(tournament.rounds)
    )


def caption(tournament: Tournament) -> str:
    if not tournament.open:
        return "Final standings" if tournament.status == "finished" else "Cancelled"
    if tournament.plan.format == "ladder" or not tournament.rounds:
        return count(len(tournament.active), "player")
    return names.round_name(tournament, len(tournament.rounds) - 1)


def standings_table(tournament: Tournament, called: list[str]) -> tuple[list[str], list[StandingsRow]]:
    """The headings of the columns after the name, and every row."""
    rows, format_ = standings.standings(tournament), tournament.plan.format
    if format_ == "knockout":
        columns = {
            "Reached": [_reached(tournament, row) for row in rows],
            "Seed": [str(row.player + 1) for row in rows],
        }
    elif format_ == "ladder":
        columns = {"Wins": [str(row.wins) for row in rows], "Played": [str(row.played) for row in rows]}
    else:
        columns = {
            "Points": [standings.number(row.points) for row in rows],
            _SHORT_TIE_BREAKS[format_]: [standings.number(row.tie_break) for row in rows],
            "Wins": [str(row.wins) for row in rows],
        }
    winners = {row.player for row in standings.podium(tournament) if row.rank == 1}
    return list(columns), [
        StandingsRow(
            row.rank,
            called[row.player],
            [cells[at] for cells in columns.values()],
            winner=row.player in winners,
            withdrawn=bool(tournament.entrants[row.player].withdrawn),
        )
        for at, row in enumerate(rows)
    ]


def _reached(tournament: Tournament, row: standings.Row) -> str:
    if row.reached <= len(tournament.rounds):
        return names.round_name(tournament, row.reached - 1)
    return "Winner" if tournament.status == "finished" and row.rank == 1 else "Through"


def bracket_pages(tournament: Tournament) -> list[tuple[int, int]]:
    """Each page's first round, and which part of the draw it shows. The first has the latest round."""
    depth = len(tournament.rounds[0].pairings).bit_length()
    firsts = [max(first, 0) for first in range(depth - BRACKET_ROUNDS, -BRACKET_ROUNDS, -BRACKET_ROUNDS)]
    return [
        (first, part)
        for first in firsts
        if first < len(tournament.rounds)
        for part in range(1 << max(0, depth - first - BRACKET_ROUNDS))
    ]


def _bracket(tournament: Tournament, called: list[str], page: int) -> Bracket:
    pages = bracket_pages(tournament)
    first, part = pages[page % len(pages)]
    games = len(tournament.rounds[0].pairings) >> first
    shown = min(games, 1 << (BRACKET_ROUNDS - 1))
    headings, columns = [], []
    for step in range(shown.bit_length()):
        tables = range(part * shown >> step, (part + 1) * shown >> step)
        headings.append(names.round_name(tournament, first + step))
        columns.append([_lines(tournament, called, first + step, table) for table in tables])
    note = f"Part {part + 1} of {games // shown} of the draw" if games > shown else ""
    return Bracket(names.title(tournament.plan), caption(tournament), headings, columns, note)


def _lines(tournament: Tournament, called: list[str], index: int, table: int) -> tuple[Line, Line]:
    """A game's upper and lower line, as far as they are known."""
    plan, rounds = tournament.plan, tournament.rounds
    if index > len(rounds):
        return Line(), Line()
    if index == 0:
        seeds = knockout.bracket_order(2 * len(rounds[0].pairings))[2 * table : 2 * table + 2]
        feeders = [[seed] for seed in seeds]
    else:
        before = rounds[index - 1]
        feeders = [
            knockout.going_through(plan, before, each) for each in before.pairings[2 * table : 2 * table + 2]
        ]
    if index == len(rounds):
        upper, lower = (Line(called[each[0]], seed=each[0] + 1) if each else Line() for each in feeders)
    else:
        upper, lower = (
            _line(tournament, called, rounds[index], rounds[index].pairings[table], each) for each in feeders
        )
    return upper, lower


def _line(
    tournament: Tournament, called: list[str], round_: Round, pairing: Pairing, feeder: list[int]
) -> Line:
    if not feeder or feeder[0] not in pairing.players:
        return Line("bye", "out")
    player = feeder[0]
    line = partial(Line, called[player], seed=player + 1)
    if pairing.result is None:
        return line()
    if player not in knockout.going_through(tournament.plan, round_, pairing):
        return line("out")
    return line("winner" if knockout.is_final(round_) else "through")
