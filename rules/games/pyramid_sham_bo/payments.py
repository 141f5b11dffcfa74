"""Paying a debt piece by piece, making change, and the knock-outs that follow."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from msgspec.structs import replace

from rules.game import Applied, Event
from rules.games.pyramid_sham_bo import wording
from rules.games.pyramid_sham_bo.state import Debt, Hand, State
from rules.kit.pyramids import LARGE, MEDIUM, SEAT_OF, SMALL, Piece, pips, size_of
from rules.kit.seats import others
from rules.kit.tuples import without
from rules.step import Step

Sizes = tuple[int, ...]

# What one side of a debt gives another player, and what it gets. Any other exchange of equal pips is a
# sum of these, or joins small pieces into larger ones, which makes no debt payable.
_BREAKS = [((MEDIUM,), (SMALL, SMALL)), ((LARGE,), (SMALL, MEDIUM)), ((LARGE,), (SMALL, SMALL, SMALL))]
_OTHER_EXCHANGES = [
    ((SMALL, LARGE), (MEDIUM, MEDIUM)),
    ((MEDIUM, MEDIUM), (SMALL, LARGE)),
    ((LARGE, LARGE), (MEDIUM, MEDIUM, MEDIUM)),
    ((MEDIUM, MEDIUM, MEDIUM), (LARGE, LARGE)),
]


def ways(state: State) -> list[Step]:
    """The next moves that settle the first debt: exactly, else with the payee's change, else a third's."""
    debt = state.debts[0]
    payer, payee, owed = state.hands[debt.payer], state.hands[debt.payee], debt.owed
    if owed in _sums(payer):
        return [("pay", piece) for piece in _towards(payer, owed)]
    if -owed in _sums(payee):
        return [("change", piece) for piece in _towards(payee, -owed)]
    useful = [piece for piece in payer if _payable(without(payer, piece), payee, owed - size_of(piece))]
    return [("pay", piece) for piece in useful] or _swaps(state, _BREAKS) or _swaps(state, _OTHER_EXCHANGES)


def obvious(state: State, steps: list[Step]) -> Step:
    """Big pieces first. Whoever decides keeps their own colour, then those of the richest players."""
    decider, scores = state.decider, state.scores

    def merit(step: Step) -> tuple[int, int]:
        piece = step[1]
        safety = sum(scores) if SEAT_OF[piece] == decider else scores[SEAT_OF[piece]]
        return size_of(piece), -safety if state.holder(piece) == decider else safety

    return max(steps, key=merit)


def moved(state: State, step: Step) -> Applied[State]:
    """Play one of the steps that `ways` lists."""
    debt, (verb, piece, *_) = state.debts[0], step
    giver = state.holder(piece)
    if verb == "swap":
        given = tuple(each for each in step[1:] if each in state.hands[giver])
        received = step[1 + len(given) :]
        return _exchanged(state, given, received), [wording.exchanged(state, given, received)]
    taker, paid = (debt.payee, size_of(piece)) if verb == "pay" else (debt.payer, -size_of(piece))
    return _owing(_given(state, [piece], taker), debt.owed - paid), [wording.given(debt, giver, piece)]


def settled(state: State, *, obviously: bool = False) -> Applied[State]:
    """Pay on until the debts are cleared, or a player who picks their own pieces has a choice."""
    events: list[Event] = []
    while state.debts:
        debt = state.debts[0]
        if not debt.owed:
            state, told = _closed(state)
        elif debt.owed > state.scores[debt.payer]:
            state, told = _owing(state, state.scores[debt.payer]), []
        elif not (steps := ways(state)):
            state, told = _owing(state, debt.owed - 1), [wording.let_off(debt.payer)]
        elif not obviously and _asks(state, steps):
            break
        else:
            state, told = moved(state, obvious(state, steps))
        events += told
    return state, events


def _asks(state: State, steps: list[Step]) -> bool:
    owed = state.debts[0].owed
    all_must_go = pips(step[1] for step in steps) == abs(owed) and steps[0][0] != "swap"
    return state.decider in state.manual and len(steps) > 1 and not all_must_go and not state.showdown


def _closed(state: State) -> Applied[State]:
    """Strike off a paid debt. Only a loser who is cleaned out by the fee itself earns the winner a bonus."""
    debt, debts = state.debts[0], state.debts[1:]
    if not debt.bonus and not state.hands[debt.payer]:
        debts = tuple(Debt(seat, debt.payee, 1, bonus=True) for seat in others(debt.payee, len(state.hands)))
    events: list[Event] = []
    while broke := [seat for seat in state.left if not state.hands[seat]]:
        hands = tuple(tuple(piece for piece in hand if SEAT_OF[piece] not in broke) for hand in state.hands)
        state = replace(state, hands=hands, out=(*state.out, *broke))
        events += map(wording.knocked_out, broke)
    standing = tuple(each for each in debts if each.payer in state.left and each.payee in state.left)
    return replace(state, debts=standing), events


def _swaps(state: State, kinds: Sequence[tuple[Sizes, Sizes]]) -> list[Step]:
    """The exchanges between either side and another player that make the debt payable."""
    debt, swaps = state.debts[0], []
    thirds = [seat for seat in state.left if seat not in (debt.payer, debt.payee)]
    for side in (debt.payer, debt.payee):
        for given in _groups(state.hands[side], [gives for gives, _ in kinds]):
            wanted = [gets for gives, gets in kinds if gives == _sizes(given)]
            for received in (group for third in thirds for group in _groups(state.hands[third], wanted)):
                hands = _exchanged(state, given, received).hands
                if _payable(hands[debt.payer], hands[debt.payee], debt.owed):
                    swaps.append(("swap", *given, *received))
    return swaps


def _groups(hand: Hand, wanted: Sequence[Sizes]) -> list[Hand]:
    groups = (group for number in sorted(set(map(len, wanted))) for group in combinations(hand, number))
    return [group for group in groups if _sizes(group) in wanted]


def _sizes(pieces: Hand) -> Sizes:
    return tuple(sorted(map(size_of, pieces)))


def _exchanged(state: State, given: Hand, received: Hand) -> State:
    return _given(_given(state, given, state.holder(received[0])), received, state.holder(given[0]))


def _sums(hand: Hand) -> set[int]:
    sums = {0}
    for size in map(size_of, hand):
        sums |= {each + size for each in sums}
    return sums


def _towards(hand: Hand, amount: int) -> list[Piece]:
    """The pieces that are part of some exact payment."""
    return [piece for piece in hand if amount - size_of(piece) in _sums(without(hand, piece))]


def _payable(payer: Hand, payee: Hand, owed: int) -> bool:
    return not _sums(payee).isdisjoint(paid - owed for paid in _sums(payer))


def _owing(state: State, owed: int) -> State:
    return replace(state, debts=(replace(state.debts[0], owed=owed), *state.debts[1:]))


def _given(state: State, pieces: Iterable[Piece], taker: int) -> State:
    hands = [set(hand).difference(pieces) for hand in state.hands]
    hands[taker].update(pieces)
    return replace(state, hands=tuple(tuple(sorted(hand)) for hand in hands))
