"""How a computer plays Primordial Soup."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.game import Effort, Strategy
from rules.games.primordial_soup.agenda import DECISIONS
from rules.games.primordial_soup.state import State
from rules.games.primordial_soup.strategy import expert, forecast
from rules.games.primordial_soup.strategy.policy import rated_steps
from rules.games.primordial_soup.strategy.weights import WEIGHTS
from rules.step import Step

_NOISE = {"easy": 10.0, "normal": 3.5}
"""How far these levels misjudge each step: a standard deviation, in BP."""


class SoupStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        return forecast.chance_to_win(state, seat)

    def plan(self, view: State, seat: int, effort: Effort, chance: Chance) -> Sequence[Step]:
        """Hard has the general search, and so has every level at a question that sets a standing order."""
        if effort.level == "hard" or view.agenda[0].kind not in DECISIONS:
            return ()
        if effort.level == "expert":
            return [expert.best_step(self, view, effort, chance)]
        noise = _NOISE[effort.level]
        return [max(rated_steps(view, WEIGHTS), key=lambda rated: chance.gauss(rated[0], noise))[1]]
