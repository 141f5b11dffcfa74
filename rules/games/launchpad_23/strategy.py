"""How a computer judges a Launchpad 23 position."""

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Strategy
from rules.games.launchpad_23.state import HIDDEN, MOVES_BETWEEN, PLACES, ROCKETS, State
from rules.kit.pyramids import SIZES, Piece
from rules.kit.seats import win_chance

_UNSPENT_WORTH = 0.5
_OUT_OF_REACH = 4.5
"""The moves that a part counts for while it is in the bank or on a rival's pad."""


class Launchpad23Strategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        if state.choosing:
            return 1 / state.players
        worths = [-_moves_from_launch(state, each) for each in range(state.players)]
        worths[state.up] += _UNSPENT_WORTH * state.moves
        return win_chance(worths, seat, scale=4)

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        fists = (chance.choice(SIZES) if size == HIDDEN else size for size in view.fists)
        return replace(view, fists=tuple(fists))


def _moves_from_launch(state: State, seat: int) -> float:
    """A rough count: fetch each missing stage, and clear away the rest."""
    pad = state.pads[seat]
    tower, far = state.at(pad), MOVES_BETWEEN[pad]
    nearest: dict[Piece, float] = {}
    for place, parts in zip(PLACES, state.towers, strict=True):
        if not state.is_locked(place, seat):
            for part in parts:
                nearest[part] = min(far[place], nearest.get(part, _OUT_OF_REACH))
    return min(
        sum(nearest.get(part, _OUT_OF_REACH) for part in rocket)
        + len(tower)
        - len(rocket.intersection(tower))
        for rocket in ROCKETS
    )
