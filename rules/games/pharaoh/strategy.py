"""How a computer judges a Pharaoh position."""

from functools import lru_cache
from itertools import permutations

from rules.game import Strategy
from rules.games.pharaoh.state import GRID, OFF, State, Trio, edge, goal_lines
from rules.kit.pyramids import SIZES
from rules.kit.seats import next_seat, win_chance

_USUAL_ROLL = 4.5
_UNSPENT_WORTH = 0.6


class PharaohStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        worths = [-float(_points_from_goal(trio, by, state.players)) for by, trio in enumerate(state.trios)]
        following = next_seat(state.up, state.players)
        worths[state.up] += _UNSPENT_WORTH * (state.points if state.dice else _USUAL_ROLL)
        if state.dice:
            worths[following] += _UNSPENT_WORTH * _USUAL_ROLL
        return win_chance(worths, seat, scale=5)


@lru_cache(maxsize=8192)
def _points_from_goal(trio: Trio, seat: int, players: int) -> int:
    """What the nearest goal line would cost on an empty board."""

    def squares(start: int, end: int) -> int:
        if start == OFF:
            return 1 + min(GRID.distance(at, end) for at in edge(seat, players))
        return GRID.distance(start, end)

    return min(
        sum(size * squares(start, end) for size, start, end in zip(SIZES, trio, order, strict=True))
        for line in goal_lines(players)
        for order in permutations(line)
    )
