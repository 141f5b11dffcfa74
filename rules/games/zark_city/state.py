"""The city, the hands and the piles."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.games.zark_city.deck import STANDARD_DECK, ZARK_DECK, Card, completions, ordered
from rules.kit.pyramids import SEAT_OF, Piece, seat_piece
from rules.kit.tiles import Spot, around
from rules.kit.tuples import put, without

EACH_SIZE, HAND_LIMIT = 3, 6

Phase = Literal["start", "place", "draw", "act", "discard"]


class Lot(Struct, frozen=True, array_like=True):
    """A card in the city, with the pieces on it."""

    card: Card
    spot: Spot
    pieces: tuple[Piece, ...] = ()


class Layout(NamedTuple):
    """What follows from where the cards lie, whoever stands on them."""

    beside: Mapping[Card, list[Card]]
    pairs: list[tuple[Card, Card]]
    """Adjacent cards that could be part of one power block."""
    blocks: list[tuple[Card, ...]]


class State(Struct, frozen=True, dict=True):
    hands: tuple[tuple[Card, ...], ...]
    starters: tuple[Card, ...]
    """Each seat's starting card, from when it is chosen until it is laid; otherwise empty."""
    standard: bool = False
    city: tuple[Lot, ...] = ()
    discards: tuple[Card, ...] = ()
    shown: tuple[tuple[int, tuple[Card, ...]], ...] = ()
    """The hands that were shown in the deal for having no number card, until the first cards are chosen."""
    phase: Phase = "start"
    up: int = 0
    turn: int = 1

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def pack(self) -> tuple[Card, ...]:
        return STANDARD_DECK if self.standard else ZARK_DECK

    @property
    def dealt(self) -> list[Card]:
        """Every card that is not in the deck."""
        held = (card for hand in self.hands for card in hand)
        return [*held, *filter(None, self.starters), *self.lots, *self.discards]

    @property
    def deck(self) -> list[Card]:
        """In a view, this has the cards of the hidden hands too."""
        return list((Counter(self.pack) - Counter(self.dealt)).elements())

    @property
    def deck_size(self) -> int:
        return len(self.pack) - len(self.dealt)

    @cached_property
    def lots(self) -> Mapping[Card, Lot]:
        return {lot.card: lot for lot in self.city}

    @cached_property
    def laid(self) -> Mapping[Spot, Card]:
        return {lot.spot: lot.card for lot in self.city}

    @cached_property
    def occupiers(self) -> Mapping[Card, set[int]]:
        return {lot.card: {SEAT_OF[each] for each in lot.pieces} for lot in self.city}

    @cached_property
    def in_city(self) -> Counter[Piece]:
        return Counter(each for lot in self.city for each in lot.pieces)

    @cached_property
    def layout(self) -> Layout:
        return _layout(tuple(self.laid.items()))

    @cached_property
    def power_blocks(self) -> dict[int, tuple[Card, ...]]:
        """A power block for each seat that controls one."""
        held = self.occupiers
        return {
            min(held[a]): (a, b, c)
            for a, b, c in self.layout.blocks
            if len(held[a]) == 1 and held[a] == held[b] == held[c]
        }

    def occupied(self, seat: int) -> list[Card]:
        return [card for card, seats in self.occupiers.items() if seat in seats]

    def kinds_on(self, card: Card, seat: int) -> list[Piece]:
        """The seat's pieces on a card in the city, with like ones listed once."""
        return [each for each in dict.fromkeys(self.lots[card].pieces) if SEAT_OF[each] == seat]

    def spare(self, seat: int, size: int) -> int:
        return EACH_SIZE - self.in_city[seat_piece(seat, size)]

    def with_hand(self, seat: int, cards: tuple[Card, ...]) -> "State":
        return replace(self, hands=put(self.hands, seat, ordered(cards)))

    def without_card(self, seat: int, card: Card) -> "State":
        return self.with_hand(seat, without(self.hands[seat], card))

    def with_lot(self, lot: Lot) -> "State":
        return replace(self, city=tuple({**self.lots, lot.card: lot}.values()))

    def with_pieces(self, card: Card, add: Piece = "", remove: Piece = "") -> "State":
        pieces = Counter([*self.lots[card].pieces, add]) - Counter([remove])
        return self.with_lot(replace(self.lots[card], pieces=tuple(sorted(filter(None, pieces.elements())))))


@lru_cache(maxsize=1024)
def _layout(cards: tuple[tuple[Spot, Card], ...]) -> Layout:
    laid = dict(cards)
    beside = {card: [laid[each] for each in around(spot) if each in laid] for spot, card in cards}
    pairs = [(a, b) for a in beside for b in beside[a] if a < b and completions(a, b)]
    blocks = {ordered((a, b, c)) for a, b in pairs for c in beside[a] + beside[b] if c in completions(a, b)}
    return Layout(beside, pairs, sorted(blocks))
