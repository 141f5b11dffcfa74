"""How a computer judges a Treehouse position."""

from functools import lru_cache

from rules.game import Strategy
from rules.games.treehouse.state import State
from rules.games.treehouse.trio import ACTIONS, Line, ways
from rules.kit.seats import win_chance


class TreehouseStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        return win_chance([_chance_to_match(line, state.house) for line in state.trios], seat, scale=0.5)


@lru_cache(maxsize=8192)
def _chance_to_match(line: Line, house: Line, rolls: int = 2) -> float:
    """The chance that a trio, left to itself, can be made to match within so many rolls."""
    if line == house or not rolls:
        return float(line == house)
    best = [
        max((_chance_to_match(after, house, rolls - 1) for after in ways(line, action).values()), default=0)
        for action in ACTIONS
    ]
    return (sum(best) + max(best)) / (len(best) + 1)
