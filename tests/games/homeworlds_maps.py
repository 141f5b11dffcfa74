"""Homeworlds positions, written as they would be read out at the table."""

from rules.games.homeworlds.state import HOMES, System
from tests.table import table

QUIET = {"first": "b1 r2: g3 |", "second": "b3 y1: | g3", "third": "b2 y3: | | g3", "fourth": "g1 r2: ||| b3"}


def galaxy(players=2, options=None, fields=None, **systems):
    """Each system is "stars: first player's ships | second player's ships". Homes left out are quiet."""
    built = []
    for name, text in ({name: QUIET[name] for name in HOMES[:players]} | systems).items():
        stars, ships = text.split(":")
        fleets = [tuple(sorted(fleet.split())) for fleet in (ships + "|" * players).split("|")[:players]]
        built.append(System(name, tuple(sorted(stars.split())), tuple(fleets)))
    return table("homeworlds", players, options, systems=tuple(built), turn=9, **(fields or {}))


def ships(match, name, seat=0):
    return " ".join(match.state.system(name).fleets[seat])


def offered(match, verb):
    return {" ".join(step[1:]) for step in match.steps(match.to_act[0]) if step[0] == verb}
