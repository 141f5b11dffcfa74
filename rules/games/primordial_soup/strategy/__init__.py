"""How a computer plays Primordial Soup."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.game import Effort, Strategy
from rules.games.primordial_soup.state import State
from rules.games.primordial_soup.strategy import expert, forecast
from rules.step import Step


class SoupStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        return forecast.chance_to_win(state, seat)

    def plan(self, view: State, seat: int, effort: Effort, chance: Chance) -> Sequence[Step]:
        return expert.best_steps(self, view, effort, chance) if effort.level == "expert" else ()
