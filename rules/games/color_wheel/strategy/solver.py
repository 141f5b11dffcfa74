"""The computer's way to solve a wheel.

It is asked afresh after every swap, and must not forget a good target and wander. So it works through the
wheel's whole history with seeded searches, which are cached: with the same effort, each call finds every
target that the one before it did, and the route that it follows can only get shorter.
"""

from collections.abc import Sequence

from rules.game import Effort
from rules.games.color_wheel.state import PAR, Pieces, Swap
from rules.games.color_wheel.strategy.route import Target, route
from rules.games.color_wheel.strategy.targets import search

_FIRST_TRIES = 30
_SEARCH_COST = 50
"""What one search counts for, in positions looked at."""
_PACE = {"easy": (8, 1), "normal": (3, 2), "hard": (1, 16), "expert": (1, 48)}
"""Every how many swaps a level thinks again, and with how many searches."""


def first_target(pieces: Pieces, rainbow: bool) -> Target | None:
    return next(filter(None, (search(pieces, rainbow, seed) for seed in range(_FIRST_TRIES))), None)


def solve(history: Sequence[Pieces], rainbow: bool, effort: Effort) -> tuple[Swap, ...]:
    """Swaps that solve the last position.

    One search at each position that the level thinks about is made whatever the effort allows. Past par only
    those count, so the wheel gets finished however the effort varies from call to call.
    """
    gap, searches = _PACE[effort.level]
    targets = _targets(history, rainbow, gap, 1)
    if searches > 1 and len(history) <= PAR:
        targets += _targets(history, rainbow, gap, searches, effort)
    return min((route(history[-1], target) for target in targets), key=len, default=())


def _targets(
    history: Sequence[Pieces], rainbow: bool, gap: int, searches: int, effort: Effort | None = None
) -> list[Target]:
    """Each target that was the best so far when it was found. Every other search starts from that best."""
    first = first_target(history[0], rainbow)
    if not first:
        return []
    found = [first]
    for seed, pieces in enumerate(pieces for pieces in history[::gap] for _ in range(searches)):
        if effort and not all(effort.allows() for _ in range(_SEARCH_COST)):
            break
        target = search(pieces, rainbow, seed, found[-1] if seed % 2 else None)
        if target and len(route(pieces, target)) < len(route(pieces, found[-1])):
            found.append(target)
    return found
