"""Who holds what, and how pieces change hands."""

from msgspec import Struct

from rules.kit.pyramids import SIZE_BY_NAME, SIZE_NAMES
from rules.step import Step, seat_of, seat_word

BANK = "bank"
SET = 3

Hand = tuple[int, ...]
"""Sizes, smallest first."""
Transfer = tuple[int, str, str]
"""A size, who gives it and who gets it. A holder is a seat's word or `BANK`."""


class State(Struct, frozen=True):
    hands: tuple[Hand, ...]
    up: int = 0
    turn: int = 1
    face: tuple[int, ...] = ()
    """The sizes on the die; empty until it is rolled."""

    @property
    def trios(self) -> int:
        return max(SET, len(self.hands))

    @property
    def holders(self) -> list[str]:
        return [BANK, *map(seat_word, range(len(self.hands)))]

    def held(self, holder: str, size: int) -> int:
        if holder == BANK:
            return self.trios - sum(hand.count(size) for hand in self.hands)
        return self.hands[seat_of(holder)].count(size)

    @property
    def sets(self) -> tuple[int, ...]:
        """The seats that hold three of one size and nothing else."""
        return tuple(seat for seat, hand in enumerate(self.hands) if len(hand) == SET and hand[0] == hand[-1])

    @property
    def winners(self) -> tuple[int, ...]:
        """Whoever holds a set. If one action made two sets, it is the mover, who is then still `up`."""
        sets = self.sets
        return (self.up,) if len(sets) > 1 else sets


def actions(state: State) -> list[Step]:
    me, holders = seat_word(state.up), state.holders
    having = {size: [each for each in holders if state.held(each, size)] for size in state.face}
    gifts = [(size, a, b) for size in state.face for a in having[size] for b in holders if a != b]
    steps = [step_of(gift, me) for gift in gifts]
    steps.sort(key=lambda step: ("take", "give", "move").index(step[0]))
    if len(state.face) == 2:
        low, high = state.face
        pairs = [(a, b) for a in having[low] for b in having[high] if a != b]
        steps += [("swap", SIZE_NAMES[low], a, SIZE_NAMES[high], b) for a, b in pairs]
    return steps


def step_of(transfer: Transfer, me: str) -> Step:
    size, giver, taker = transfer
    if taker == me:
        return ("take", SIZE_NAMES[size], giver)
    if giver == me:
        return ("give", SIZE_NAMES[size], taker)
    return ("move", SIZE_NAMES[size], giver, taker)


def transfers(step: Step, me: str) -> list[Transfer]:
    """What a step hands over; nothing if the words do not have a step's shape."""
    match step:
        case ("take", size, giver) if size in SIZE_BY_NAME:
            return [(SIZE_BY_NAME[size], giver, me)]
        case ("give", size, taker) if size in SIZE_BY_NAME:
            return [(SIZE_BY_NAME[size], me, taker)]
        case ("move", size, giver, taker) if size in SIZE_BY_NAME:
            return [(SIZE_BY_NAME[size], giver, taker)]
        case ("swap", low, a, high, b) if low in SIZE_BY_NAME and high in SIZE_BY_NAME:
            return [(SIZE_BY_NAME[low], a, b), (SIZE_BY_NAME[high], b, a)]
    return []


def after(hands: tuple[Hand, ...], handed: list[Transfer]) -> tuple[Hand, ...]:
    changed = [list(hand) for hand in hands]
    for size, giver, taker in handed:
        if giver != BANK:
            changed[seat_of(giver)].remove(size)
        if taker != BANK:
            changed[seat_of(taker)].append(size)
    return tuple(tuple(sorted(hand)) for hand in changed)
