"""How a computer judges a Zark City position, and guesses at the hidden cards."""

from itertools import combinations

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Strategy
from rules.games.zark_city.deck import HIDDEN, POINTS, Card, completions, face, is_number
from rules.games.zark_city.state import State
from rules.kit.pyramids import SEAT_OF, pips
from rules.kit.seats import win_chance


class ZarkCityStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        return win_chance([_worth(state, each) for each in range(state.players)], seat, scale=3)

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        """Whoever has yet to lay a starting card is given a number card for it."""
        unseen = view.deck
        chance.shuffle(unseen)

        def number() -> Card:
            return unseen.pop(next(at for at, card in enumerate(unseen) if is_number(card)))

        state = replace(view, starters=tuple(number() if card == HIDDEN else card for card in view.starters))
        hidden = [each for each, hand in enumerate(view.hands) if HIDDEN in hand]
        sure = {
            each: (number(),) if view.phase == "start" and not view.starters[each] else () for each in hidden
        }
        for each, cards in sure.items():
            state = state.with_hand(each, (*cards, *(unseen.pop() for _ in view.hands[each][len(cards) :])))
        return state


def _worth(state: State, seat: int) -> float:
    hand = state.hands[seat]
    pieces = [each for lot in state.city for each in lot.pieces if SEAT_OF[each] == seat]
    force = 0.9 * min(len(pieces), 3) + 0.1 * pips(pieces) + 0.2 * min(len(state.occupied(seat)), 3)
    cards = 0.15 * min(len(hand), 6) + 0.1 * sum(POINTS.get(face(card), 0) for card in hand)
    return force + cards + _best_block(state, seat)


def _best_block(state: State, seat: int) -> float:
    """The best start on a block, from three cards in the city down to three in the hand."""
    control = {card: _control(state, seat, card) for card in state.lots}
    numbers = set(filter(is_number, state.hands[seat]))
    wanted = {card for a, b in combinations(numbers, 2) for card in completions(a, b)}
    starts = [0.6 * bool(wanted & numbers)]
    starts += [2 * control[card] for card in wanted & control.keys()]
    starts += [
        (control[a] + control[b]) * (2.2 if completions(a, b) & numbers else 0.9)
        for a, b in state.layout.pairs
    ]
    starts += [2.5 * sum(control[card] for card in block) for block in state.layout.blocks]
    return max(starts)


def _control(state: State, seat: int, card: Card) -> float:
    """How near a seat is to controlling a card, from 0 to 1."""
    there = state.occupiers[card]
    if seat in there:
        return 1 if len(there) == 1 else 0.5
    near = any(seat in state.occupiers[each] for each in state.layout.beside[card])
    return (0.3 if there else 0.65) * (1 if near else 0.4)
