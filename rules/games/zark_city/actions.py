"""The eight options of a turn."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event
from rules.games.zark_city.dealing import drawn
from rules.games.zark_city.deck import Card, face, is_number, name, payments, worth
from rules.games.zark_city.state import SEAT_OF, Lot, State, own
from rules.kit.grid import EVERY_WAY
from rules.kit.prose import listing
from rules.kit.pyramids import LARGE, SIZE_NAMES, SMALL, name_of, size_of
from rules.kit.tiles import Spot, around, free_spots, landings, spot_named
from rules.kit.tuples import without
from rules.step import Step, who

DRAW_THREE: Step = ("draw", "three")


def options(state: State, seat: int) -> list[Step]:
    occupied, hand = state.occupied(seat), state.hands[seat]
    pieces = [
        (card, each)
        for card in occupied
        for each in dict.fromkeys(state.lots[card].pieces)
        if SEAT_OF[each] == seat
    ]
    growing = [
        (card, each)
        for card, each in pieces
        if size_of(each) < LARGE and state.spare(seat, size_of(each) + 1)
    ]
    sites = building_sites(state, seat).values()
    return [
        DRAW_THREE,
        *(
            ("build" if occupied else "hatch", card, site)
            for card in hand
            if is_number(card)
            for site in sites
        ),
        *(("move", card, each, to) for card, each in pieces for to in state.plan.beside[card]),
        *(("spawn", card) for card in occupied if state.spare(seat, SMALL)),
        *(("grow", card, each) for card, each in growing),
        *_attacks(state, seat),
        *_flights(state, seat),
    ]


def building_sites(state: State, seat: int) -> dict[Spot, str]:
    near = {spot for card in state.occupied(seat) for spot in around(state.lots[card].spot)}
    return {spot: word for spot, word in free_spots(state.laid).items() if spot in near or not near}


def in_range(state: State, seat: int) -> list[Card]:
    near = {each for card in state.occupied(seat) for each in (card, *state.plan.beside[card])}
    return [card for card in state.lots if card in near]


def _attacks(state: State, seat: int) -> Iterator[Step]:
    for card in in_range(state, seat):
        for target in dict.fromkeys(state.lots[card].pieces):
            for paid in payments(state.hands[seat], size_of(target)) if SEAT_OF[target] != seat else ():
                sizes = (size for size in range(size_of(target), 0, -1) if state.spare(seat, size))
                yield from (("convert", card, target, own(seat, size), *paid) for size in sizes)
                yield ("demolish", card, target, *paid)


def _flights(state: State, seat: int) -> Iterator[Step]:
    if "ace" in map(face, state.hands[seat]):
        for card in state.occupied(seat):
            yield from _flights_of(state.lots[card].spot, tuple(state.laid.items()))


@lru_cache(maxsize=256)
def _flights_of(start: Spot, cards: tuple[tuple[Spot, Card], ...]) -> tuple[Step, ...]:
    laid = dict(cards)
    return tuple(("fly", laid[start], to) for to in landings(laid, start, EVERY_WAY).values())


def change(step: Step) -> int:
    """The cards that an attack draws for the points that it overpays."""
    if step[0] not in ("convert", "demolish"):
        return 0
    return worth(step[4 if step[0] == "convert" else 3 :]) - size_of(step[2])


def acted(state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
    if step == DRAW_THREE:
        return drawn(state, seat, 3, chance)
    verb, card = step[:2]
    places: tuple[str, ...] = (card,)
    if verb == "spawn":
        state, text = state.with_pieces(card, own(seat, SMALL)), f"spawns a small on {name(card)}"
    elif verb == "grow":
        size = size_of(step[2]) + 1
        state, text = (
            state.with_pieces(card, own(seat, size), step[2]),
            f"grows to a {SIZE_NAMES[size]} on {name(card)}",
        )
    elif verb == "move":
        state = state.with_pieces(card, remove=step[2]).with_pieces(step[3], step[2])
        text = f"moves a {SIZE_NAMES[size_of(step[2])]} from {name(card)} to {name(step[3])}"
        places = (card, step[3])
    elif verb in ("convert", "demolish"):
        return _attacked(state, seat, step, chance)
    else:
        state, text = _laid(state, seat, step)
    return state, [Event(f"{who(seat)} {text}.", places)]


def _laid(state: State, seat: int, step: Step) -> tuple[State, str]:
    verb, card, where = step
    spot = spot_named(state.laid, where)
    assert spot
    if verb == "fly":
        flown = state.with_lot(replace(state.lots[card], spot=spot))
        return _paid(flown, seat, ("ace",)), f"plays an ace and flies {name(card)}"
    state = state.with_hand(seat, without(state.hands[seat], card))
    if verb == "hatch":
        return state.with_lot(Lot(card, spot, (own(seat, SMALL),))), f"hatches on {name(card)}"
    return state.with_lot(Lot(card, spot)), f"builds {name(card)}"


def _attacked(state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
    verb, card, target, *paid = step
    recruit = paid.pop(0) if verb == "convert" else ""
    state = _paid(state.with_pieces(card, recruit, target), seat, tuple(paid))
    deed = "converts" if recruit else "demolishes"
    news = Event(f"{who(seat)} {deed} a {name_of(target)} on {name(card)} ({listing(paid)}).", (card,))
    state, draws = drawn(state, seat, change(step), chance) if change(step) else (state, ())
    return state, [news, *draws]


def _paid(state: State, seat: int, faces: tuple[str, ...]) -> State:
    """The suit of a face card never matters, so any one of its rank will do."""
    for each in faces:
        state = discarded(state, seat, next(card for card in state.hands[seat] if face(card) == each))
    return state


def discarded(state: State, seat: int, card: Card) -> State:
    return replace(state.with_hand(seat, without(state.hands[seat], card)), discards=(*state.discards, card))
