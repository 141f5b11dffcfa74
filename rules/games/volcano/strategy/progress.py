"""How near a player's captured pieces are to a win."""

from collections import Counter
from functools import lru_cache

from rules.games.volcano.state import MIXED_TO_WIN, MONOCHROME_TO_WIN
from rules.kit.pyramids import LARGE, MEDIUM, SMALL, Piece, size_of

_SCARCITY = {SMALL: 1.3, MEDIUM: 1.0, LARGE: 0.8}
"""Smalls start at the bottom of the nests, so they are the hardest to capture."""


@lru_cache(maxsize=4096)
def progress(held: tuple[Piece, ...]) -> float:
    """The pieces that count towards each way of winning, with more weight on the nearer way."""
    sizes = Counter(map(size_of, held))
    mixed = sum(min(sizes[size], MIXED_TO_WIN) * worth for size, worth in _SCARCITY.items())
    copies, begun = Counter[Piece](), Counter[tuple[str, int]]()
    for piece in held:
        copies[piece] += 1
        begun[piece[0], copies[piece]] += 1
    monochrome = sum(pieces**2 for _, pieces in begun.most_common(MONOCHROME_TO_WIN)) * 5 / 9
    return max(mixed, monochrome) + min(mixed, monochrome) / 2 + len(held) / 10
