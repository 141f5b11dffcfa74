"""How a computer judges a World War 5 position."""

from rules.chance import NO_CHANCE
from rules.game import Strategy
from rules.games.world_war_5.state import State
from rules.games.world_war_5.world import CONTINENTS, NEIGHBOURS
from rules.kit.pyramids import size_of
from rules.kit.seats import win_chance

_HOME_SAFETY = (-100, 0, 2, 2.2)
"""The worth of having so many pieces at home."""
_FOOTHOLD = (0, 1.5, 4, 8)
"""The worth of holding so many territories of one foreign continent."""


class WorldWar5Strategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        if state.placing:
            return 1 / state.players
        if state.retreating:
            loser = self.to_act(state)[0]
            ends = [self.apply(state, loser, step, NO_CHANCE)[0] for step in self.steps(state, loser)]
            state = max(ends, key=lambda end: _worth(end, loser))
        return win_chance([_worth(state, each) for each in range(state.players)], seat, scale=4)


def _worth(state: State, seat: int) -> float:
    if seat in state.conquests:
        return 100
    sizes = [size_of(state.board[land]) for land in state.held(seat)]
    fronts = (each.territories for word, each in CONTINENTS.items() if word != state.homes[seat])
    campaign = max(_campaign(state, seat, lands) for lands in fronts)
    return 0.5 * sum(sizes) + min(len(sizes), 5) + _HOME_SAFETY[len(state.garrison(seat))] + campaign


def _campaign(state: State, seat: int, lands: tuple[str, ...]) -> float:
    """How near a seat is to holding a continent: what it has there, and what stands ready outside."""
    wanted = [land for land in lands if state.owners.get(land) != seat]
    ready = {beside for land in wanted for beside in NEIGHBOURS[land] if state.owners.get(beside) == seat}
    defence = sum(size_of(state.board[land]) for land in wanted if land in state.board)
    reserves = min(len(ready.difference(lands)), len(wanted))
    return _FOOTHOLD[len(lands) - len(wanted)] + 0.8 * reserves - 0.5 * defence
