"""How a computer judges a Powerhouse position."""

from rules.game import Strategy
from rules.games.powerhouse.state import COLOURS, ROWS, Grid, State, batteries, reactors, unstable
from rules.kit.seats import win_chance

_PROGRESS = (0, 0.5, 1.2, 2.2, 3.6, 7)
"""The worth of a row with this many colours."""
_REACTION = 0.3
"""The worth of a reaction that can be kept for a later turn."""


class PowerhouseStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        dumps = state.dumps or (0,) * len(state.grids)
        worths = [_worth(grid, owed, state.cubes) for grid, owed in zip(state.grids, dumps, strict=True)]
        if state.drawn:
            worths[state.up] -= _REACTION * len(unstable(state.grids[state.up]))
        return win_chance(worths, seat, scale=2.5)


def _worth(grid: Grid, owed: int, cubes: int) -> float:
    """Spare pieces help an unfinished row (they can be dumped, or react), but block a finished one."""
    *_, second, best = sorted(len(set(row).intersection(grid)) for row in ROWS.values())
    spare = len(grid) - best - owed
    if spare < 0:
        return _PROGRESS[best + spare]
    if best == len(COLOURS):
        one_cube_away = spare in (0, cubes + 1)
        return _PROGRESS[best] + (2 if one_cube_away else 0) - 0.3 * spare
    reactions = len(reactors(grid)) + len(batteries(grid))
    return _PROGRESS[best] + 0.1 * second + 0.1 * min(spare, 3) + _REACTION * reactions
