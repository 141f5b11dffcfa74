"""How near each player is to a power block, for computer players."""

from itertools import combinations

from rules.games.zark_city.deck import POINTS, Card, completions, face, is_number
from rules.games.zark_city.state import SEAT_OF, State
from rules.kit.pyramids import pips


def prospects(state: State, seat: int) -> float:
    hand = state.hands[seat]
    pieces = [each for lot in state.city for each in lot.pieces if SEAT_OF[each] == seat]
    force = 0.9 * min(len(pieces), 3) + 0.1 * pips(pieces) + 0.2 * min(len(state.occupied(seat)), 3)
    cards = 0.15 * min(len(hand), 6) + 0.1 * sum(POINTS.get(face(card), 0) for card in hand)
    return force + cards + _best_block(state, seat)


def _best_block(state: State, seat: int) -> float:
    """The best start on a block, from three cards in the city down to three in the hand."""
    grip = {card: _grip(state, seat, card) for card in state.lots}
    numbers = set(filter(is_number, state.hands[seat]))
    wanted = {card for a, b in combinations(numbers, 2) for card in completions(a, b)}
    starts = [0.6 * bool(wanted & numbers)]
    starts += [2 * grip[card] for card in wanted & grip.keys()]
    starts += [
        (grip[a] + grip[b]) * (2.2 if completions(a, b) & numbers else 0.9) for a, b in state.plan.pairs
    ]
    starts += [2.5 * sum(grip[card] for card in block) for block in state.plan.blocks]
    return max(starts)


def _grip(state: State, seat: int, card: Card) -> float:
    there = state.occupiers[card]
    if seat in there:
        return 1 if len(there) == 1 else 0.5
    near = any(seat in state.occupiers[each] for each in state.plan.beside[card])
    return (0.3 if there else 0.65) * (1 if near else 0.4)
