"""How a computer plays Volcano."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.game import Effort, Strategy
from rules.games.volcano.state import State
from rules.games.volcano.strategy import expert
from rules.games.volcano.strategy.progress import progress
from rules.kit.seats import win_chance
from rules.step import Step

_COST_OF_A_WALK = 0.03


class VolcanoStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        """Each walk costs a little, so that a search takes the shortest way to its eruption."""
        worths = [progress(held) for held in state.captured]
        worths[state.up] -= _COST_OF_A_WALK * state.walks
        return win_chance(worths, seat, scale=4)

    def plan(self, view: State, seat: int, effort: Effort, chance: Chance) -> Sequence[Step]:
        if effort.level != "expert" or view.power_play or len(view.captured) > 2:
            return ()
        return expert.best_turn(self, view, effort, chance)
