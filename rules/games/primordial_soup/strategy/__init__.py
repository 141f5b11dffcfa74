"""How a computer plays Primordial Soup."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.game import Effort, Strategy
from rules.games.primordial_soup.agenda import DECISIONS
from rules.games.primordial_soup.state import Orders, State
from rules.games.primordial_soup.strategy import expert, forecast
from rules.games.primordial_soup.strategy.policy import rated_steps
from rules.games.primordial_soup.strategy.weights import WEIGHTS
from rules.kit.seats import win_chance
from rules.step import Step

_NOISE = {"easy": 10.0, "normal": 3.5}
"""How far these levels misjudge each step: a standard deviation, in BP."""
_ORDER_COST = 0.01
"""A standing order gives up choices, and a computer has no waiting to save."""


class SoupStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        rounds = forecast.rounds_left(state)
        worths = []
        for each, orders in enumerate(state.orders):
            markers = [forecast.final_marker(state, tribe, rounds) for tribe in state.tribes_of(each)]
            orders_given = (orders != Orders()) + sum(giver == each for giver, _ in state.reordered)
            worths.append(0.75 * min(markers) + 0.25 * max(markers) - _ORDER_COST * orders_given)
        return win_chance(worths, seat, scale=1.5 + 0.6 * rounds)

    def plan(self, view: State, seat: int, effort: Effort, chance: Chance) -> Sequence[Step]:
        """Hard has the general search, and so has every level at a question that sets a standing order."""
        if effort.level == "hard" or view.agenda[0].kind not in DECISIONS:
            return ()
        if effort.level == "expert":
            return [expert.best_step(self, view, effort, chance)]
        noise = _NOISE[effort.level]
        return [max(rated_steps(view, WEIGHTS), key=lambda rated: chance.gauss(rated[0], noise))[1]]
