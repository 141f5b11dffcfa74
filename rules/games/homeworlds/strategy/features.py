"""What the expert counts on top of `evaluation`, for one seat. `WEIGHTS` has the points for each."""

import json
from collections import Counter
from importlib.resources import files

from rules.games.homeworlds.state import COLOURS, GREEN, HOMES, YELLOW, System, connected, largest
from rules.games.homeworlds.strategy.evaluation import Stars
from rules.kit.pyramids import Piece, size_of

WEIGHTS: dict[str, float] = json.loads(
    files(__package__).joinpath("weights.json").read_text(encoding="utf-8")
)
"""Fitted to the turns of real games' winners by `benchmarks.homeworlds_tuning`."""


def points(features: list[str]) -> float:
    return sum([WEIGHTS.get(feature, 0) for feature in features])


def of_system(system: System, seat: int, homes: tuple[Stars, ...]) -> list[str]:
    fleet = system.fleets[seat]
    if not fleet:
        return []
    found = [f"ship {ship}" for ship in fleet]
    colours = Counter(ship[0] for ship in fleet)
    powers = {piece[0] for piece in system.stars + fleet}
    if system.name == HOMES[seat]:
        found += [f"home power {colour}" for colour in sorted(powers)]
        found += [f"home fleet {min(len(fleet), 5)}", f"home guard {largest(fleet)}"]
        return found + [f"home crowd {min(system.population(colour), 3)}" for colour in colours]
    if system.name == HOMES[1 - seat]:
        return found + [f"invader {size_of(ship)}" for ship in fleet]
    found += [f"colony power {colour}" for colour in sorted(powers)]
    found += [f"colony crowd {min(system.population(colour), 3)}" for colour in colours]
    found.append(f"colony guard {largest(fleet)}")
    if connected(system.stars, homes[1 - seat]):
        found += [f"forward {size_of(ship)}" for ship in fleet]
    if connected(system.stars, homes[seat]):
        found.append("colony near home")
    return found


def of_fleet(kinds: tuple[Piece, ...], smallest: tuple[Piece, ...], up: bool) -> list[str]:
    """From the kinds of ship that a seat has, and the smallest piece of each colour in the bank."""
    colours = {ship[0] for ship in kinds}
    found = [f"colour {colour}" for colour in sorted(colours)]
    found += [f"has {ship}" for ship in kinds if ship[0] in (GREEN, YELLOW) and size_of(ship) > 1]
    builds = [size_of(piece) for piece in smallest if piece[0] in colours]
    found.append(f"{'next' if up else 'later'} build {max(builds, default=0)}")
    found += [
        f"shut out of {colour}"
        for colour in COLOURS
        if colour not in colours and colour + "1" not in smallest
    ]
    return found
