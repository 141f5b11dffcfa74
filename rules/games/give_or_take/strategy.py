"""How a computer judges a Give or Take position."""

from rules.game import Strategy
from rules.games.give_or_take.state import SET, Hand, State
from rules.kit.pyramids import SIZES
from rules.kit.seats import win_chance


class GiveOrTakeStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        players = len(state.hands)
        waits = [(each - state.up) % players / players for each in range(players)]
        worths = [-_turns_from_a_set(hand) - wait for hand, wait in zip(state.hands, waits, strict=True)]
        return win_chance(worths, seat, scale=1)


def _turns_from_a_set(hand: Hand) -> float:
    """Roughly: a swap mends two faults at once, but needs a rarer roll."""
    kept = max(min(SET, hand.count(size)) for size in SIZES)
    missing, spare = SET - kept, len(hand) - kept
    return max(missing, spare) + 0.6 * min(missing, spare)
