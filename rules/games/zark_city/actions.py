"""Which of the eight options of a turn are open."""

from collections.abc import Iterator
from functools import lru_cache

from rules.games.zark_city.deck import Card, face, is_number, payments, worth
from rules.games.zark_city.state import State
from rules.kit.grid import EVERY_WAY
from rules.kit.pyramids import LARGE, SEAT_OF, SMALL, seat_piece, size_of
from rules.kit.tiles import Spot, around, free_spots, landings
from rules.step import Step

OPTIONS = ("build", "move", "spawn", "grow", "convert", "demolish", "fly", "hatch")
"""The verbs of the options, besides `draw`."""
DRAW_THREE: Step = ("draw", "three")


def options(state: State, seat: int) -> list[Step]:
    occupied, numbers = state.occupied(seat), filter(is_number, state.hands[seat])
    pieces = [(card, each) for card in occupied for each in state.kinds_on(card, seat)]
    growing = [
        (card, each)
        for card, each in pieces
        if size_of(each) < LARGE and state.spare(seat, size_of(each) + 1)
    ]
    sites = building_sites(state, seat).values()
    return [
        DRAW_THREE,
        *(("build" if occupied else "hatch", card, site) for card in numbers for site in sites),
        *(("move", card, each, to) for card, each in pieces for to in state.layout.beside[card]),
        *(("spawn", card) for card in occupied if state.spare(seat, SMALL)),
        *(("grow", card, each) for card, each in growing),
        *_attacks(state, seat),
        *_flights(state, seat),
    ]


def building_sites(state: State, seat: int) -> dict[Spot, str]:
    near = {spot for card in state.occupied(seat) for spot in around(state.lots[card].spot)}
    return {spot: word for spot, word in free_spots(state.laid).items() if spot in near or not near}


def in_range(state: State, seat: int) -> list[Card]:
    near = {each for card in state.occupied(seat) for each in (card, *state.layout.beside[card])}
    return [card for card in state.lots if card in near]


def _attacks(state: State, seat: int) -> Iterator[Step]:
    for card in in_range(state, seat):
        for target in dict.fromkeys(state.lots[card].pieces):
            for paid in payments(state.hands[seat], size_of(target)):
                if SEAT_OF[target] != seat:
                    sizes = (size for size in range(size_of(target), 0, -1) if state.spare(seat, size))
                    yield from (("convert", card, target, seat_piece(seat, size), *paid) for size in sizes)
                yield ("demolish", card, target, *paid)


def _flights(state: State, seat: int) -> Iterator[Step]:
    if "ace" in map(face, state.hands[seat]):
        for card in state.occupied(seat):
            yield from _flights_of(state.lots[card].spot, tuple(state.laid.items()))


@lru_cache(maxsize=256)
def _flights_of(start: Spot, cards: tuple[tuple[Spot, Card], ...]) -> tuple[Step, ...]:
    laid = dict(cards)
    return tuple(("fly", laid[start], to) for to in landings(laid, start, EVERY_WAY).values())


def payment(attack: Step) -> Step:
    """The face cards that a `convert` or a `demolish` spends."""
    return attack[4:] if attack[0] == "convert" else attack[3:]


def overpaid(step: Step) -> int:
    """The points that an attack pays beyond its target's pips. Each draws a card."""
    return worth(payment(step)) - size_of(step[2]) if step[0] in ("convert", "demolish") else 0
