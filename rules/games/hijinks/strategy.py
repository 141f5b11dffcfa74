"""How a computer judges a Hijinks position."""

from rules.game import Strategy
from rules.games.hijinks.state import HOME_ROWS, MIDDLE_ROW, State, Towers
from rules.kit.pyramids import SIZES
from rules.kit.seats import win_chance


class HijinksStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        worths = [0.5 * (each == state.up) - _moves_from_a_win(state.towers, each) for each in (0, 1)]
        return win_chance(worths, seat, scale=2)


def _moves_from_a_win(towers: Towers, seat: int) -> float:
    """A rough count, by the nearer of the two ways to win."""
    to_swamp = sum(len(set(towers[at])) + 1 for at in MIDDLE_ROW if towers[at])
    to_swamp += sum(2 * len(towers[at]) for at in HOME_ROWS[seat])
    return min(to_swamp, *(_moves_from_a_set(towers, seat, size) for size in SIZES))


def _moves_from_a_set(towers: Towers, seat: int, size: int) -> float:
    total = 0.0
    for at, tower in enumerate(towers):
        wanted = tower.count(size)
        if at in HOME_ROWS[seat]:
            total += len(tower) - bool(wanted)
        elif at in MIDDLE_ROW and wanted:
            total += 1.1 * wanted + 0.7 * any(other < size for other in tower)
            total += size in towers[HOME_ROWS[seat][at % 3]]
        else:
            total += 4 * wanted
    return total
