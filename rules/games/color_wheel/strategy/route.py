"""The swaps that turn a wheel into a target. Each depends on the position alone, so a route never changes."""

from functools import lru_cache

from rules.games.color_wheel.state import Pieces, Swap, may_swap
from rules.kit.tuples import swapped
from rules.kit.wheel import SPACES

Target = str
"""A solved wheel, as the letter of each space's colour."""


@lru_cache(maxsize=2048)
def route(pieces: Pieces, target: Target) -> tuple[Swap, ...]:
    """Every colour must be there in at least two sizes, as it is in a deal."""
    swaps = []
    while wrong := [space for space in SPACES if pieces[space][0] != target[space]]:
        if fixes := _fixes(pieces, target, wrong):
            swap = _best_fix(pieces, target, fixes)
        else:
            swap = _change_of_size(pieces, target, wrong)
        swaps.append(swap)
        pieces = swapped(pieces, *swap)
    return tuple(swaps)


def _fixes(pieces: Pieces, target: Target, wrong: list[int]) -> list[Swap]:
    """Same-size swaps of two misplaced pyramids that give the first space its colour."""
    wanted = [(space, target[space] + pieces[space][1]) for space in wrong]
    return [(space, other) for space, piece in wanted for other in wrong if pieces[other] == piece]


def _best_fix(pieces: Pieces, target: Target, fixes: list[Swap]) -> Swap:
    """One that puts both spaces right, or else one that sets up such a swap."""
    for a, b in fixes:
        if pieces[a][0] == target[b]:
            return a, b
    rings = ((a, b) for a, b in fixes for start, c in fixes if start == b and pieces[a][0] == target[c])
    return next(rings, fixes[0])


def _change_of_size(pieces: Pieces, target: Target, wrong: list[int]) -> Swap:
    """The same-colour swap that opens most fixes, or else gives a space a size that its colour comes in."""

    def promise(swap: Swap) -> tuple[int, bool]:
        after, space = swapped(pieces, *swap), swap[0]
        return len(_fixes(after, target, wrong)), target[space] + after[space][1] in pieces

    alike = ((a, b) for a in wrong for b in SPACES if pieces[a][0] == pieces[b][0])
    return max(((a, b) for a, b in alike if may_swap(pieces[a], pieces[b])), key=promise)
