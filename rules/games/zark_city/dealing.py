"""Dealing, drawing, the first round, and what each player may see."""

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event
from rules.games.zark_city.deck import HIDDEN, Card, is_number, name, rank
from rules.games.zark_city.state import Lot, Phase, State, own
from rules.kit.prose import count, listing
from rules.kit.pyramids import SMALL
from rules.kit.seats import leaders, next_seat
from rules.kit.tiles import Spot
from rules.kit.tuples import put, without
from rules.step import who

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
    deck, events = state.deck, []
    cards: list[Card] = []
    while len(cards) < wanted and (deck or state.discards):
        if not deck:
            deck, state = list(state.discards), replace(state, discards=())
            events.append(Event("The discards are shuffled into a new deck."))
        cards.append(chance.choice(deck))
        deck.remove(cards[-1])
    events.append(
        Event(f"{who(seat)} draws {count(len(cards), 'card') if cards else 'nothing: no cards are left'}.")
    )
    if cards:
        events.append(Event(f"You draw {listing(map(name, cards))}.", to=(seat,)))
    return state.with_hand(seat, (*state.hands[seat], *cards)), events


def chosen(state: State, seat: int, card: Card, chance: Chance) -> Applied[State]:
    """All spots beside the first card are alike, so the second is laid without asking."""
    state = replace(
        state.with_hand(seat, without(state.hands[seat], card)), starters=put(state.starters, seat, card)
    )
    if not all(state.starters):
        return state, [
            Event(f"{who(seat)} picks a starting card."),
            Event(f"You pick {name(card)}.", to=(seat,)),
        ]
    first = chance.choice(leaders([int(rank(each)) for each in state.starters]))
    events = [Event(f"{who(each)} shows {name(starter)}.") for each, starter in enumerate(state.starters)]
    state = placed(placed(replace(state, up=first, shown=()), (0, 0)), (1, 0))
    return replace(state, turn=2), [*events, Event(f"{who(first)} goes first.")]


def placed(state: State, spot: Spot) -> State:
    seat = state.up
    state = state.with_lot(Lot(state.starters[seat], spot, (own(seat, SMALL),)))
    starters = put(state.starters, seat, "")
    phase: Phase = "place" if any(starters) else "draw"
    return replace(
        state, starters=starters, phase=phase, up=next_seat(seat, state.players), turn=state.turn + 1
    )


def seen_by(state: State, seat: int | None) -> State:
    hands = tuple(hand if each == seat else (HIDDEN,) * len(hand) for each, hand in enumerate(state.hands))
    if state.phase != "start":
        return replace(state, hands=hands)
    starters = tuple(HIDDEN if card and each != seat else card for each, card in enumerate(state.starters))
    return replace(state, hands=hands, starters=starters)


def imagined(view: State, chance: Chance) -> State:
    """Whoever has yet to lay a starting card is given a number card for it."""
    unseen = view.deck
    chance.shuffle(unseen)

    def number() -> Card:
        return unseen.pop(next(at for at, card in enumerate(unseen) if is_number(card)))

    state = replace(view, starters=tuple(number() if card == HIDDEN else card for card in view.starters))
    hidden = [seat for seat, hand in enumerate(view.hands) if HIDDEN in hand]
    sure = {seat: (number(),) if view.phase == "start" and not view.starters[seat] else () for seat in hidden}
    for seat, cards in sure.items():
        state = state.with_hand(seat, (*cards, *(unseen.pop() for _ in view.hands[seat][len(cards) :])))
    return state
