"""How a computer judges a Black Ice position."""

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Strategy
from rules.games.black_ice.state import DICE, State
from rules.kit.seats import win_chance


class BlackIceStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        if state.dice and all(state.seen[state.up]) and state.keys[state.up] == state.codes:
            return float(seat == state.up)
        worths = [_readiness(state, each) for each in range(2)]
        # Half of a turn's actions are the lead of whoever is up, so handing over changes nothing.
        worths[state.up] += 0.6 * ((state.actions_left if state.dice else DICE) - DICE / 2)
        return win_chance(worths, seat, scale=2.5)

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        drawn = chance.sample(view.spare(view.codes), view.codes.count(""))
        return replace(view, codes=tuple(code or drawn.pop() for code in view.codes))


def _readiness(state: State, seat: int) -> float:
    """Roughly the actions already done towards a safe guess. Only what the seat has seen counts."""
    rows = zip(state.seen[seat], state.codes, state.keys[seat], strict=True)
    return sum(1.1 + (key == code) if seen else 0.2 if key else 0 for seen, code, key in rows)
