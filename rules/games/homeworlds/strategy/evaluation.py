"""What a position is worth to each seat, in points of which a small ship is 10."""

from functools import lru_cache
from typing import NamedTuple

from rules.games.homeworlds.knockout import pieces_to_destroy
from rules.games.homeworlds.state import (
    BLUE,
    GREEN,
    HOMES,
    LEFT_HAND_TARGET,
    OVERPOPULATION,
    PIECES,
    RED,
    YELLOW,
    State,
    System,
    connected,
    largest,
)
from rules.kit.pyramids import LARGE, Piece, size_of

_SHIP = {piece: (10, 19, 38)[size_of(piece) - 1] for piece in PIECES}
_BIT = {piece: 1 << index for index, piece in enumerate(PIECES)}
REDS = sum(bit for piece, bit in _BIT.items() if piece[0] == RED)
_BEST_OF_COLOUR = {RED: (11, 16, 17), YELLOW: (9, 14, 19), GREEN: (15, 17, 20), BLUE: (7, 8, 8)}
"""For having a colour at all, by the largest ship of it: that is what a sacrifice can buy."""
_POWER_AT_HAND = ((GREEN, 1.5), (YELLOW, 1), (BLUE, 0.5))
_EXPOSURE = (120, 42, 19, 11, 6, 3)
"""The cost of a home that this many more pieces would destroy."""
_GUARD = (0, 0, 8, 36)
_FALLEN = 400
PLENTY, SPARE = 70, 0.25
"""Ships beyond this lead are worth only this share, so that a winning fleet is spent on winning."""
PREY, NEXT_PREY = 0.25, 1.3
"""The share of its worth that a ship open to capture counts for, and the further share if it is next."""
UNARMED_COST = 6
"""For a capture that takes a red sacrifice, with no red at hand."""

Stars = tuple[Piece, ...]


class SystemWorth(NamedTuple):
    """What one system adds, for each seat."""

    points: tuple[float, ...]
    ships: tuple[float, ...]
    """The part of the points that is for ships."""
    kinds: tuple[int, ...]
    """A bit for each kind of ship."""
    prey: tuple[tuple[int, float, bool], ...]
    """A seat, the worth of the best ship that it is big enough to capture, and whether red is at hand."""


def worths(state: State) -> list[float]:
    homes = tuple([home.stars for home in state.systems[: state.players]])
    systems = [system_worth(system, homes) for system in state.systems]
    totals, kinds = [0.0] * state.players, [0] * state.players
    ships = [0.0] * state.players
    for seat in range(state.players):
        total, held = 0.0, 0
        for system in systems:
            total += system.points[seat]
            ships[seat] += system.ships[seat]
            held |= system.kinds[seat]
        totals[seat], kinds[seat] = total + range_of_powers(held), held
    best = 0.0
    for system in systems:
        for seat, worth, armed in system.prey:
            if armed or kinds[seat] & REDS:
                gain = worth if armed else worth - UNARMED_COST
                totals[seat] += PREY * gain
                best = max(best, gain) if seat == state.up else best
    if state.actions:
        totals[state.up] += NEXT_PREY * best
    *_, second, most = sorted(ships)
    totals[ships.index(most)] -= (1 - SPARE) * max(0, most - second - PLENTY)
    for seat in state.out:
        totals[seat] = -_FALLEN
    return totals


@lru_cache(maxsize=4096)
def range_of_powers(kinds: int) -> float:
    best = {piece[0]: size_of(piece) for piece, bit in _BIT.items() if kinds & bit}
    return sum(_BEST_OF_COLOUR[colour][size - 1] for colour, size in best.items())


@lru_cache(maxsize=8192)
def system_worth(system: System, homes: tuple[Stars, ...]) -> SystemWorth:
    owner = HOMES.index(system.name) if system.name in HOMES else None
    points, prey = [], []
    ships = tuple([_fleet(system, seat) if fleet else 0.0 for seat, fleet in enumerate(system.fleets)])
    for seat, fleet in enumerate(system.fleets):
        total = ships[seat] + _pressure(system, seat, homes, owner) if fleet else 0.0
        points.append(total + _safety(system, seat) if seat == owner else total)
        if fleet and len(system.pieces) > len(system.stars) + len(fleet):
            enemies = [ship for other in system.fleets if other is not fleet for ship in other]
            if within := [_SHIP[ship] for ship in enemies if size_of(ship) <= largest(fleet)]:
                prey.append((seat, max(within), RED in system.powers(seat)))
    kinds = tuple([sum([_BIT[ship] for ship in set(fleet)]) for fleet in system.fleets])
    return SystemWorth(tuple(points), ships, kinds, tuple(prey))


def _fleet(system: System, seat: int) -> float:
    """The ships, less what a catastrophe may take, and the powers that they have to hand."""
    fleet, letters, total = system.fleets[seat], "".join(system.pieces), 0.0
    star_crowd = letters.count(system.stars[0][0]) if len(system.stars) == 1 else 0
    for ship in fleet:
        crowd = max(letters.count(ship[0]), star_crowd)
        total += _SHIP[ship] * (
            0.2 if crowd >= OVERPOPULATION else 0.85 if crowd == OVERPOPULATION - 1 else 1
        )
    powers = system.powers(seat)
    return total + sum([worth for colour, worth in _POWER_AT_HAND if colour in powers])


def _pressure(system: System, seat: int, homes: tuple[Stars, ...], owner: int | None) -> float:
    """For ships in an enemy's home, or a move away from one."""
    fleet = system.fleets[seat]
    if owner == seat:
        return 0
    if owner is not None and system.fleets[owner]:
        edge = largest(fleet) - largest(system.fleets[owner])
        return 30 + 3 * len(fleet) if edge > 0 else 14 if edge == 0 else 2
    near = [stars for other, stars in enumerate(homes) if other != seat and connected(stars, system.stars)]
    if not near:
        return 0
    targets = "".join(sum(near, ()))
    return sum([(6 if size_of(ship) == LARGE else 1) + (2 if ship[0] in targets else 0) for ship in fleet])


def _safety(home: System, owner: int) -> float:
    fleet = home.fleets[owner]
    if not fleet:
        return -_FALLEN
    short = pieces_to_destroy(home, owner)
    exposure = _EXPOSURE[short] if short < len(_EXPOSURE) else 0
    powers = home.powers(owner)
    equipped = sum([5 for colour in (RED, GREEN) if colour in powers])
    return _GUARD[largest(fleet)] + 3 * min(len(fleet), 3) + equipped + 25 * len(home.stars) - exposure


def lead(state: State, seat: int) -> float:
    """How far the seat is ahead of its average rival. A left-hand target counts three times."""
    points = worths(state)
    if state.players == 2:
        return points[seat] - points[1 - seat]
    rivals = state.rivals(seat)
    if state.goal == LEFT_HAND_TARGET:
        rivals += rivals[:1] * 2
    return points[seat] - sum(points[rival] for rival in rivals) / len(rivals)
