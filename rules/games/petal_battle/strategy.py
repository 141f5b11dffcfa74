"""How a computer judges a Petal Battle position."""

from functools import lru_cache

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Strategy
from rules.games.petal_battle.state import HIDDEN, ORDERS, PETALS, TO_WIN, Board, State
from rules.kit.pyramids import LARGE, SEAT_OF, size_of
from rules.kit.seats import win_chance

_SIDES = [[(start + on) % len(PETALS) for on in range(TO_WIN)] for start in range(len(PETALS))]


class PetalBattleStrategy(Strategy[State]):
    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        guessed = (chance.choice(ORDERS) if chosen == HIDDEN else chosen for chosen in view.sequences)
        return replace(view, sequences=tuple(guessed))

    def evaluate(self, state: State, seat: int) -> float:
        worths = [_strength(state.board, each) + 0.9 * _actions_due(state, each) for each in range(2)]
        return win_chance(worths, seat, scale=4)


def _actions_due(state: State, seat: int) -> int:
    """How many actions the seat still has before the next sequencing."""
    if state.sequencing:
        return 0
    to_come = state.sequences[seat][state.turns_finished(seat) :]
    return state.actions + sum(to_come[1:]) if seat == state.up else sum(to_come)


@lru_cache(maxsize=8192)
def _strength(board: Board, seat: int) -> float:
    """In actions, roughly: pieces and their size, the means to spawn, and the best side of the flower."""
    sizes = [size_of(held) for held in board if SEAT_OF.get(held) == seat]
    material = 0.7 * len(sizes) + 0.7 * sum(sizes) + 1.5 * (LARGE in sizes)
    petals = [0 if not held else 1 if SEAT_OF[held] == seat else -0.3 * size_of(held) for held in board]
    return material + 0.7 * max(sum(petals[at] for at in side) for side in _SIDES)
