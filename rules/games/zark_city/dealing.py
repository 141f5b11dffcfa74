"""Dealing, drawing and the first round."""

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied
from rules.games.zark_city.deck import Card, is_number, rank
from rules.games.zark_city.state import Lot, Phase, State
from rules.games.zark_city.wording import events
from rules.kit.pyramids import SMALL, seat_piece
from rules.kit.seats import leaders, next_seat
from rules.kit.tiles import Spot
from rules.kit.tuples import put

FIRST_HAND = 3


def deal(players: int, standard: bool, chance: Chance) -> State:
    state, cards = State(((),) * players, ("",) * players, standard), FIRST_HAND
    shown: dict[int, tuple[Card, ...]] = {}
    while True:
        for seat in range(players):
            state, _ = drawn(state, seat, cards, chance)
        lacking = {seat: hand for seat, hand in enumerate(state.hands) if not any(map(is_number, hand))}
        if not lacking:
            return replace(state, shown=tuple(shown.items()))
        shown, cards = shown | lacking, 1


def drawn(state: State, seat: int, wanted: int, chance: Chance) -> Applied[State]:
    deck, shuffles = state.deck, []
    cards: list[Card] = []
    while len(cards) < wanted and (deck or state.discards):
        if not deck:
            deck, state = list(state.discards), replace(state, discards=())
            shuffles.append(events.RESHUFFLED)
        cards.append(chance.choice(deck))
        deck.remove(cards[-1])
    return state.with_hand(seat, (*state.hands[seat], *cards)), [*shuffles, *events.drew(seat, cards)]


def chosen(state: State, seat: int, card: Card, chance: Chance) -> Applied[State]:
    """All spots beside the first card are alike, so the second is laid without asking."""
    state = replace(state.without_card(seat, card), starters=put(state.starters, seat, card))
    if not all(state.starters):
        return state, events.picked(seat, card)
    first = chance.choice(leaders([int(rank(each)) for each in state.starters]))
    shown = events.revealed(state.starters, first)
    state = placed(placed(replace(state, up=first, shown=()), (0, 0)), (1, 0))
    return replace(state, turn=2), shown


def placed(state: State, spot: Spot) -> State:
    seat = state.up
    state = state.with_lot(Lot(state.starters[seat], spot, (seat_piece(seat, SMALL),)))
    starters = put(state.starters, seat, "")
    phase: Phase = "place" if any(starters) else "draw"
    up = next_seat(seat, state.players)
    return replace(state, starters=starters, phase=phase, up=up, turn=state.turn + 1)
