"""How a computer aims: it searches the whole floor for the spots that leave every level steadiest."""

import math
from collections.abc import Sequence

from rules.chance import Chance
from rules.game import Effort, Strategy
from rules.games.verticality.aiming import Site
from rules.games.verticality.state import State
from rules.games.verticality.statics import (
    CARD_MASS,
    MASS,
    WALL,
    Floor,
    Level,
    Point,
    inradius,
    levels,
    middle,
)
from rules.step import Step

_RISK_SCALE = 12
"""Each time that a margin shrinks by this much, it counts as about three times as risky."""
_CARELESS = {"easy": 0.2, "normal": 0.05, "hard": 0, "expert": 0}
"""How often each level aims at the spot next to the best one."""


class VerticalityStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        """Each tower's share of the steadiness on the table."""
        steadiness = [
            0 if tower.fallen else 1 / (1 + sum(risk(level.margin) for level in levels(tower.floors)))
            for tower in state.towers
        ]
        return steadiness[seat] / (sum(steadiness) if len(steadiness) > 1 else 1)

    def plan(self, view: State, seat: int, effort: Effort, chance: Chance) -> Sequence[Step]:
        spots, best = view.site(seat).spots(), best_spot(view.towers[seat].floors, view.skyscraper, effort)
        if chance.random() < _CARELESS[effort.level]:
            best = spots.index(sorted(spots, key=lambda spot: math.dist(spot, spots[best]))[:2][-1])
        return [("place", str(best + 1))]


def risk(margin: float) -> float:
    return math.exp(min(-margin / _RISK_SCALE, 50))


def best_spot(floors: Sequence[Floor], skyscraper: bool, effort: Effort) -> int:
    """An index into the spots. The likeliest one is followed to the end whatever the effort allows."""
    site, least = Site.atop(floors, skyscraper), math.inf
    best: Point | None = None

    def build(site: Site, below: list[Level], so_far: float, first: Point | None) -> None:
        nonlocal least, best
        for added, spot, loaded in _options(site, below):
            if so_far + added >= least or (best and not effort.allows()):
                return
            if len(site.tips) == WALL - 1:
                least, best = so_far + added, first or spot
            else:
                build(site._replace(tips=(*site.tips, spot)), loaded, so_far + added, first or spot)

    build(site, levels(floors), 0, None)
    return site.spots().index(best or site.centre)


def _options(site: Site, below: list[Level]) -> list[tuple[float, Point, list[Level]]]:
    """Each spot with its risk and the levels under its weight, safest first. The third brings the card."""
    found = []
    for spot in site.spots() if below or site.tips else site.spots()[:1]:
        tips = (*site.tips, spot)
        loaded = [level.loaded(MASS[site.size], spot) for level in below]
        danger = sum(risk(level.margin) for level in loaded)
        if len(tips) == WALL:
            roofed = (level.loaded(CARD_MASS, middle(tips)) for level in loaded)
            danger += 3 * sum(risk(level.margin) for level in roofed) + 10 * risk(inradius(tips) / 2)
        found.append((danger, spot, loaded))
    return sorted(found, key=lambda option: option[0])
