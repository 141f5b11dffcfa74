"""Careful aim: think the whole floor through, and keep every level's weight well inside its triangle."""

import math
from collections.abc import Sequence

from rules.game import Effort
from rules.games.verticality.aiming import Site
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

_NERVE = 12
"""Each time that a margin shrinks by this much, it counts as about three times as risky."""


def risk(margin: float) -> float:
    return math.exp(min(-margin / _NERVE, 50))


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
