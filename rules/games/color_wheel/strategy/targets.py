"""Finds a solved wheel that is few swaps away, by annealing the borders of seven regions.

Each region stays in one piece throughout. Its area may drift from its colour's count, at a rising price.
"""

import math
from functools import lru_cache
from random import Random

from rules.games.color_wheel.state import RAINBOW, Pieces, groups_of
from rules.games.color_wheel.strategy.route import Target
from rules.kit.pyramids import LETTERS, size_of
from rules.kit.wheel import BESIDE, BORDERS, RIM, SPACES, WEDGES

STAGES, TRIALS = 12, 350
_HOT, _WARM, _COLD = 0.55, 0.4, 0.18
_AREA_PRICES = (0.1, 0.9)

# What a target is reckoned to cost, in swaps.
_MISPLACED = 0.8
_PAIRED = -0.5
"""For two misplaced pyramids that one swap puts right."""
_WRONG_SIZE = 0.35
"""For each pyramid that a region has too many or too few of, size by size."""

_LETTERS = [LETTERS[colour] for colour in RAINBOW]
_COLOURS = range(len(RAINBOW))
_CROSSINGS = [*BORDERS, *((b, a) for a, b in BORDERS)]
_RING = [space for wedge in WEDGES for space in (wedge.left, wedge.middle, wedge.right)]
_ALONG_RIM = {space: (RIM[at - 1], RIM[(at + 1) % len(RIM)]) for at, space in enumerate(RIM)}
_BESIDE_BITS = {1 << space: sum(1 << other for other in BESIDE[space]) for space in SPACES}


@lru_cache(maxsize=8192)
def search(pieces: Pieces, rainbow: bool, seed: int, start: Target | None = None) -> Target | None:
    """One short run, afresh or from an earlier target. The same arguments give the same result."""
    chance = Random(seed)
    have = [_LETTERS.index(piece[0]) for piece in pieces]
    if start:
        want = [_LETTERS.index(letter) for letter in start]
    else:
        want = _arcs(have, chance) if rainbow else _spread(pieces, chance)
    regions, heat = _Regions(have, [size_of(piece) for piece in pieces], want), _WARM if start else _HOT
    for stage in range(STAGES):
        done = stage / (STAGES - 1)
        price = _AREA_PRICES[0] * (_AREA_PRICES[1] / _AREA_PRICES[0]) ** done
        regions.anneal(heat + (_COLD - heat) * done, price, rainbow, chance)
    return "".join(_LETTERS[colour] for colour in regions.best) or None


def _spread(pieces: Pieces, chance: Random) -> list[int]:
    """Regions grown outwards from one group of each colour, a big one for preference."""
    want: dict[int, int] = {}
    for colour, name in enumerate(RAINBOW):
        found = groups_of(pieces, name)
        weights = [len(group) ** 4 for group in found]
        want |= dict.fromkeys(chance.choices(found, weights)[0], colour)
    frontier = chance.sample(list(want), len(want))
    for space in frontier:
        for other in BESIDE[space]:
            if other not in want:
                want[other] = want[space]
                frontier.append(other)
    return [want[space] for space in SPACES]


def _arcs(have: list[int], chance: Random) -> list[int]:
    """Regions in rainbow order, turned to fit the wheel as well as a few tries can."""
    shares = [2 + (have.count(colour) - 2) * 16 / 26 for colour in _COLOURS]
    ends = [round(sum(shares[: colour + 1])) for colour in _COLOURS]
    arcs = [sum(at >= end for end in ends) for at in range(len(_RING))]

    def turned() -> list[int]:
        way, offset = chance.choice((1, -1)), chance.randrange(len(_RING))
        want = {space: arcs[(way * at + offset) % len(_RING)] for at, space in enumerate(_RING)}
        want |= {wedge.tip: want[wedge.middle] for wedge in WEDGES}
        return [want[space] for space in SPACES]

    return max((turned() for _ in range(20)), key=lambda want: sum(map(int.__eq__, want, have)))


@lru_cache(maxsize=16384)
def _in_one_piece(region: int) -> bool:
    """Whether a region, given as a bit for each of its spaces, is connected."""
    frontier = region & -region
    left = region ^ frontier
    while frontier:
        bit = frontier & -frontier
        reached = _BESIDE_BITS[bit] & left
        frontier, left = frontier ^ bit | reached, left ^ reached
    return bool(region) and not left


class _Regions:
    """The colour wanted on each space, with running totals that price a change in constant time."""

    def __init__(self, have: list[int], sizes: list[int], want: list[int]) -> None:
        self.have, self.sizes, self.want = have, sizes, want
        self.bits = [sum(1 << space for space in SPACES if want[space] == colour) for colour in _COLOURS]
        self.area = [want.count(colour) - have.count(colour) for colour in _COLOURS]
        """How many spaces each region has too many; `spare` is the same, size by size."""
        self.spare = {size: [0 for _ in _COLOURS] for size in set(sizes)}
        self.flow = {size: [[0 for _ in _COLOURS] for _ in _COLOURS] for size in set(sizes)}
        """How many pyramids of a size and colour stand in each region."""
        for size, colour, region in zip(sizes, have, want, strict=True):
            self.spare[size][region] += 1
            self.spare[size][colour] -= 1
            self.flow[size][colour][region] += 1
        self.cost, self.least = 0.0, math.inf
        self.best: list[int] = []
        self._keep_if_best()

    def anneal(self, heat: float, price: float, rainbow: bool, chance: Random) -> None:
        want, area = self.want, self.area
        for space, other in chance.choices(_CROSSINGS, k=TRIALS):
            old, new = want[space], want[other]
            if old == new or not _in_one_piece(self.bits[old] ^ 1 << space):
                continue
            if rainbow and space in RIM and {want[each] for each in _ALONG_RIM[space]} != {old, new}:
                continue
            change = self._change(space, old, new)
            rise = change + 2 * price * (area[new] - area[old] + 1)
            if rise <= 0 or chance.random() < math.exp(-rise / heat):
                self.cost += change
                self._hand_over(space, old, new)

    def _change(self, space: int, old: int, new: int) -> float:
        colour, size = self.have[space], self.sizes[space]
        spare, flow = self.spare[size], self.flow[size]
        change = 2 * _WRONG_SIZE * ((spare[old] <= 0) - (spare[new] < 0))
        if old != colour:
            change -= _MISPLACED + _PAIRED * (flow[colour][old] <= flow[old][colour])
        if new != colour:
            change += _MISPLACED + _PAIRED * (flow[colour][new] < flow[new][colour])
        return change

    def _hand_over(self, space: int, old: int, new: int) -> None:
        size = self.sizes[space]
        self.want[space] = new
        self.bits[old] ^= 1 << space
        self.bits[new] ^= 1 << space
        for totals in (self.area, self.spare[size], self.flow[size][self.have[space]]):
            totals[old] -= 1
            totals[new] += 1
        self._keep_if_best()

    def _keep_if_best(self) -> None:
        if self.cost < self.least and not any(self.area):
            self.least, self.best = self.cost, self.want.copy()
