"""The expert's search: a Monte Carlo tree over whole turns."""

import math

from rules.chance import Chance
from rules.game import Effort, Rules
from rules.games.zagami.state import ESCAPE, OWNER, PLAYERS, State, strongest
from rules.games.zagami.strategy.policy import Policy
from rules.kit.tree_search import Chances, TreeSearch
from rules.step import Step

_PIECE = {"1": 0.1, "2": 0.38, "3": 0.58}
_NUMBERS = 0.7
"""For the logarithm of a colony's microbes: the fewer they are, the more each one matters."""
_HAS_SIZE = {"1": 0.0, "2": 0.35, "3": 0.55}
"""For the size of its largest."""
_ENZYME, _TEMPO = 0.1, 0.1
_QUIET_SHARE = 0.25


def _strengths(state: State) -> dict[int, float]:
    """For each seat that is still in, the logarithm of its odds to win."""
    alive, sizes = state.alive, [""] * PLAYERS
    for stack in filter(None, state.stacks):
        for microbe in stack:
            sizes[OWNER[microbe[0]]] += microbe[1]
    found = {
        seat: sum(map(_PIECE.__getitem__, own)) + _NUMBERS * math.log(len(own)) + _HAS_SIZE[max(own)]
        for seat in alive
        if (own := sizes[seat])
    }
    for seat in found:
        held = state.enzymes[seat]
        for prey in found if held else ():
            firing = strongest(held, prey)
            if firing is not None and held[firing].function != ESCAPE:
                worth = _ENZYME * len(held[firing].pieces) / (len(alive) - 1)
                found[seat] += worth
                found[prey] -= worth
    found[state.up] += _TEMPO
    return found


class Search(TreeSearch[State, list[Step]]):
    rollout_turns = 4

    def __init__(self, rules: Rules[State], effort: Effort, chance: Chance) -> None:
        super().__init__(effort)
        self.chance, self.policy = chance, Policy(rules, chance)

    def up(self, position: State) -> int:
        return position.up

    def offer(self, position: State, earlier: int) -> tuple[list[Step], State]:
        """Each offer strays further from what looks best."""
        hungry = earlier < 3 or self.chance.random() > _QUIET_SHARE
        return self.policy.turn(position, min(0.5 + 0.3 * earlier, 4), hungry=hungry)

    def result(self, position: State) -> Chances | None:
        if position.stage != "over":
            return None
        alive = position.alive
        return [1 / len(alive) if seat in alive else 0 for seat in range(PLAYERS)]

    def guess(self, position: State) -> Chances:
        odds = {seat: math.exp(strength) for seat, strength in _strengths(position).items()}
        total = sum(odds.values())
        return [odds.get(seat, 0) / total for seat in range(PLAYERS)]
