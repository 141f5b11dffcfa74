"""How a computer judges a Volcano position."""

from collections import Counter
from functools import lru_cache

from rules.game import Strategy
from rules.games.volcano.state import MIXED_TO_WIN, MONOCHROME_TO_WIN, State
from rules.kit.pyramids import LARGE, MEDIUM, SMALL, Piece, size_of
from rules.kit.seats import win_chance

_SCARCITY = {SMALL: 1.3, MEDIUM: 1.0, LARGE: 0.8}
"""Smalls start at the bottom of the nests, so they are the hardest to capture."""
_COST_OF_A_WALK = 0.03


class VolcanoStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        """Each walk costs a little, so that a search takes the shortest way to its eruption."""
        worths = [_progress(held) for held in state.captured]
        worths[state.up] -= _COST_OF_A_WALK * state.walks
        return win_chance(worths, seat, scale=4)


@lru_cache(maxsize=4096)
def _progress(held: tuple[Piece, ...]) -> float:
    """The pieces that count towards each way of winning, with more weight on the nearer way."""
    sizes = Counter(map(size_of, held))
    mixed = sum(min(sizes[size], MIXED_TO_WIN) * worth for size, worth in _SCARCITY.items())
    copies, begun = Counter[Piece](), Counter[tuple[str, int]]()
    for piece in held:
        copies[piece] += 1
        begun[piece[0], copies[piece]] += 1
    monochrome = sum(pieces**2 for _, pieces in begun.most_common(MONOCHROME_TO_WIN)) * 5 / 9
    return max(mixed, monochrome) + min(mixed, monochrome) / 2 + len(held) / 10
