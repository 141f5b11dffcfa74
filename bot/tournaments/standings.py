"""Points, tie-breaks and ranks, all worked out from the results."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from bot.tournaments import knockout, ladder
from bot.tournaments.model import Pairing, Tournament


@dataclass(frozen=True)
class Row:
    player: int
    rank: int
    """From 1. Players whom no tie-break parts share a rank."""
    points: Fraction
    tie_break: Fraction
    """Buchholz in a Swiss, Sonneborn–Berger in a round robin, and else 0."""
    wins: int
    """Games in which they alone came first. A bye or a win by forfeit is not one."""
    played: int
    reached: int
    """In a knockout, the last round that they got to, from 1. The winner gets one further."""


def share(pairing: Pairing, player: int, other: int) -> Fraction:
    """1 for finishing above the other, ½ for level with them, and 0 for below them or a forfeit."""
    assert pairing.result is not None
    own, others = pairing.place_of(player), pairing.place_of(other)
    if player in pairing.result.forfeits or own > others:
        return Fraction(0)
    return Fraction(1) if own < others else Fraction(1, 2)


def points_for(pairing: Pairing, player: int, table_size: int) -> Fraction:
    """A point for each player beaten, scaled up at a short table. A bye scores as a win."""
    if pairing.is_bye:
        return Fraction(table_size - 1)
    others = _others(pairing, player)
    return _total(share(pairing, player, other) for other in others) * (table_size - 1) / len(others)


def standings(tournament: Tournament) -> list[Row]:
    """Best first; those who share a rank are in order of seed. A ladder leaves out those who have left."""
    plan, players = tournament.plan, range(len(tournament.entrants))
    decided: list[list[Pairing]] = [[] for _ in players]
    for _, pairing in tournament.pairings():
        for player in pairing.players if pairing.result else ():
            decided[player].append(pairing)
    points = [_total(points_for(each, p, plan.table_size) for each in decided[p]) for p in players]
    tie_break = {"swiss": _buchholz, "round_robin": _sonneborn_berger}.get(plan.format)
    breaks = [_total(tie_break(each, p, points) for each in decided[p] if tie_break) for p in players]
    games = [[each for each in decided[p] if _contested(each, p)] for p in players]
    wins = [sum(_won_alone(each, p) for each in games[p]) for p in players]
    progress = _progress(tournament) if plan.format == "knockout" else [(0, 0) for _ in players]

    keys: dict[int, tuple[Fraction | int, ...]]
    if plan.format == "ladder":
        keys = {player: (rung,) for rung, player in enumerate(ladder.rungs(tournament))}
    elif plan.format == "knockout":
        keys = {p: (-progress[p][0], progress[p][1]) for p in players}
    else:
        keys = {p: (-points[p], -breaks[p], -wins[p]) for p in players}
    rows: list[Row] = []
    for at, p in enumerate(sorted(keys, key=keys.__getitem__)):
        rank = rows[-1].rank if rows and keys[rows[-1].player] == keys[p] else at + 1
        rows.append(Row(p, rank, points[p], breaks[p], wins[p], len(games[p]), progress[p][0]))
    return rows


def podium(tournament: Tournament) -> list[Row]:
    """Those ranked first to third in a finished tournament who won a point or played a game."""
    rows = standings(tournament) if tournament.status == "finished" else []
    return [row for row in rows if row.rank <= 3 and (row.points or row.played)]


def number(value: Fraction) -> str:
    """To at most two decimal places, such as "3", "2.5" or "1.33"."""
    return f"{float(value):.2f}".rstrip("0").rstrip(".")


def _total(values: Iterable[Fraction]) -> Fraction:
    return sum(values, Fraction(0))


def _others(pairing: Pairing, player: int) -> list[int]:
    return [other for other in pairing.players if other != player]


def _contested(pairing: Pairing, player: int) -> bool:
    """Whether the player and at least one other played it out."""
    assert pairing.result is not None
    forfeits = pairing.result.forfeits
    return player not in forfeits and len(pairing.players) - len(forfeits) > 1


def _won_alone(pairing: Pairing, player: int) -> bool:
    return all(share(pairing, player, other) == 1 for other in _others(pairing, player))


def _buchholz(pairing: Pairing, player: int, points: list[Fraction]) -> Fraction:
    """The opponents' mean points. A bye, or an opponent who forfeited, counts as the player's own points."""
    assert pairing.result is not None
    forfeits = pairing.result.forfeits
    if player in forfeits:
        return Fraction(0)
    counted = [player if other in forfeits else other for other in _others(pairing, player)] or [player]
    return _total(points[each] for each in counted) / len(counted)


def _sonneborn_berger(pairing: Pairing, player: int, points: list[Fraction]) -> Fraction:
    """The points of each opponent beaten, by forfeit too, and half of those of each one tied with."""
    return _total(share(pairing, player, other) * points[other] for other in _others(pairing, player))


def _progress(tournament: Tournament) -> list[tuple[int, int]]:
    """By player, the round that they reached, and their place in it; 0 if they have not played it."""
    progress = [(1, 0) for _ in tournament.entrants]
    for index, round_ in enumerate(tournament.rounds):
        for pairing in round_.pairings:
            through = knockout.going_through(tournament.plan, round_, pairing)
            for player in pairing.players:
                if player in through:
                    gave_way = tournament.status == "finished" and tournament.entrants[player].withdrawn
                    progress[player] = (index + 2, 2 if gave_way else 0)
                else:
                    place = knockout.finishing_order(pairing).index(player) + 1 if pairing.result else 0
                    progress[player] = (index + 1, place)
    return progress
