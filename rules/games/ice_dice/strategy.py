"""How a computer judges an Ice Dice position."""

from collections import Counter
from functools import lru_cache

from rules.game import Strategy
from rules.games.ice_dice.state import TRIOS_TO_WIN, State
from rules.kit.pyramids import SIZES, Piece, colour_of
from rules.kit.seats import win_chance

_STILL_TO_GAIN = (1.0, 0.4, 0.05, 0.0, 0.0, 0.0)
"""The share of an average turn's progress that is yet to come, by the pieces on the counter."""


class IceDiceStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        players, up = state.players, state.up
        worths = [
            _progress(vault) - (each - up) % players / players for each, vault in enumerate(state.vaults)
        ]
        due = [(state.stealing,)] if state.stealing else [()]
        if state.choosing:
            due = [(each,) for each in state.offered()]
        hoped = max(_progress(state.vaults[up] + state.counter + extra) for extra in due)
        worths[up] = hoped - 1 + _STILL_TO_GAIN[len(state.counter) + len(due[0])]
        return win_chance(worths, seat, scale=2)


@lru_cache(maxsize=4096)
def _progress(pieces: tuple[Piece, ...]) -> float:
    """The pieces in the three fullest trios, and a little for spares that may come in useful."""
    layers: Counter[tuple[str, int]] = Counter()
    for held, copies in Counter(pieces).items():
        layers.update((colour_of(held), copy) for copy in range(copies))
    best = sorted(layers.values(), reverse=True)[:TRIOS_TO_WIN]
    return sum(best) + 0.4 * best.count(len(SIZES)) + 0.25 * (len(pieces) - sum(best))
