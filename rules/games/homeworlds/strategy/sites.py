"""A two-player map that is quick to change and to judge: each distinct system is worked out only once."""

from __future__ import annotations

from functools import lru_cache

from rules.games.homeworlds.knockout import MOST_ACTIONS, pieces_to_destroy
from rules.games.homeworlds.state import COLOURS, HOMES, PIECES, Fleet, State, System, largest
from rules.games.homeworlds.strategy import features
from rules.games.homeworlds.strategy.evaluation import (
    NEXT_PREY,
    PLENTY,
    PREY,
    REDS,
    SPARE,
    UNARMED_COST,
    Stars,
    range_of_powers,
    system_worth,
)
from rules.kit.pyramids import Piece, size_of

_COUNTER = {piece: 1 << 2 * index for index, piece in enumerate(PIECES)}
"""Adds one to a piece's count in an integer that has two bits for each of the twelve."""
_BY_COLOUR = [
    [(_COUNTER[colour + size], 1 << PIECES.index(colour + size)) for size in "123"] for colour in COLOURS
]
_MOST_SITES = 20_000


class Site:
    """A system with all that a search asks of it. Each list has an entry for each seat."""

    __slots__ = (
        "_changed", "at_risk", "cache", "crowded", "kinds", "largest", "lead", "powers", "prey", "ship_lead",
        "ships", "sizes", "system", "used",
    )  # fmt: skip

    def __init__(self, system: System, cache: SiteCache) -> None:
        worth, fleets = system_worth(system, cache.homes), system.fleets
        self.system, self.cache, self.kinds, self.prey = system, cache, worth.kinds, worth.prey
        first, second = (features.points(features.of_system(system, seat, cache.homes)) for seat in (0, 1))
        self.lead = worth.points[0] + first - worth.points[1] - second
        self.ship_lead = worth.ships[0] - worth.ships[1]
        self.used = sum([_COUNTER[piece] for piece in system.pieces])
        self.sizes = sum({1 << size_of(star) for star in system.stars})
        self.ships = [tuple(dict.fromkeys(fleet)) for fleet in fleets]
        self.largest = [largest(fleet) for fleet in fleets]
        self.powers = [system.powers(seat) for seat in (0, 1)]
        self.crowded = system.overpopulated()
        self.at_risk = system.name in HOMES and _is_at_risk(system, HOMES.index(system.name))
        """For a home: whether a knockout is worth looking for."""
        self._changed: dict[tuple[int, Piece, Piece], Site] = {}

    def changed(self, seat: int, lost: Piece, gained: Piece) -> Site:
        """With one of the seat's ships less, or one more, or both."""
        site = self._changed.get((seat, lost, gained))
        if site is None:
            system = self.system.minus(seat, lost) if lost else self.system
            site = self.cache.site(system.plus(seat, gained) if gained else system)
            self._changed[seat, lost, gained] = site
        return site


Map = tuple[Site, ...]
"""In the order of `State.systems`."""


class SiteCache:
    """The sites met so far. Only the homes have names, and nearness to them is judged by `homes`."""

    def __init__(self, homes: tuple[Stars, ...]) -> None:
        self.homes = homes
        self.sites: dict[System, Site] = {}
        self.stars = {star: self.site(System("", (star,), ((), ()))) for star in PIECES}

    def site(self, system: System) -> Site:
        if system not in self.sites:
            self.sites[system] = Site(system, self)
        return self.sites[system]


@lru_cache(maxsize=1)
def _cache_for(homes: tuple[Stars, ...]) -> SiteCache:
    return SiteCache(homes)


def map_of(state: State) -> Map:
    homes = tuple(home.stars for home in state.systems[:2])
    if len(_cache_for(homes).sites) > _MOST_SITES:
        _cache_for.cache_clear()
    unnamed = (System("", system.stars, system.fleets) for system in state.systems[2:])
    return tuple(map(_cache_for(homes).site, (*state.systems[:2], *unnamed)))


def homes_stand(sites: Map) -> bool:
    return bool(sites[0].kinds[0] and sites[1].kinds[1])


def _is_at_risk(home: System, owner: int) -> bool:
    return bool(home.fleets[1 - owner]) or pieces_to_destroy(home, owner) <= MOST_ACTIONS


@lru_cache(maxsize=1 << 13)
def bank(used: int) -> tuple[Fleet, dict[str, Piece]]:
    """The kinds of piece that are left, and the smallest of each colour."""
    left = tuple(piece for piece, one in _COUNTER.items() if used // one % 4 < 3)
    return left, {piece[0]: piece for piece in sorted(left, reverse=True)}


@lru_cache(maxsize=1 << 14)
def _smallest(used: int) -> int:
    """The smallest piece of each colour in the bank, with a bit for each kind."""
    left = ~(used & used >> 1)
    return sum([next((bit for one, bit in sizes if left & one), 0) for sizes in _BY_COLOUR])


def _pieces(kinds: int) -> tuple[Piece, ...]:
    return tuple([piece for index, piece in enumerate(PIECES) if kinds >> index & 1])


@lru_cache(maxsize=1 << 14)
def _fleet(kinds: int, smallest: int, up: bool) -> float:
    return range_of_powers(kinds) + features.points(features.of_fleet(_pieces(kinds), _pieces(smallest), up))


def lead(sites: Map, seat: int) -> float:
    """How far a seat is ahead as its turn ends, by `evaluation.worths` and the `features`."""
    total = ships = 0.0
    first = second = used = 0
    fights: tuple[tuple[int, float, bool], ...] = ()
    for site in sites:
        total += site.lead
        ships += site.ship_lead
        used += site.used
        kinds = site.kinds
        first |= kinds[0]
        second |= kinds[1]
        if site.prey:
            fights += site.prey
    smallest = _smallest(used)
    total += _fleet(first, smallest, seat == 1) - _fleet(second, smallest, seat == 0)
    if not -PLENTY < ships < PLENTY:
        total -= (1 - SPARE) * (ships - PLENTY if ships > 0 else ships + PLENTY)
    total = -total if seat else total
    feared = 0.0
    for hunter, worth, armed in fights:
        if armed or (second if hunter else first) & REDS:
            gain = worth if armed else worth - UNARMED_COST
            total += PREY * gain if hunter == seat else -PREY * gain
            if hunter != seat and gain > feared:
                feared = gain
    return total - NEXT_PREY * feared
