"""The chips in the dish: growth, movement, combat and the end of a turn."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.game import Applied, Event
from rules.games.growth_medium.boards import Board, boards
from rules.kit.prose import count, listing, move_told
from rules.kit.pyramids import SEAT_COLOURS
from rules.kit.tuples import put
from rules.step import who

COLOURS = SEAT_COLOURS[:2]
CHIPS, STACK = 50, 5
DEADLOCK_ROUNDS = 20
NOBODY = -1


class State(Struct, frozen=True):
    board_name: str
    chips: tuple[int, ...]
    holder: tuple[int, ...]
    """Whose chips are on each circle, or were last."""
    arrived: tuple[int, ...]
    """How many of a circle's chips have moved this turn."""
    owed: tuple[int, ...] = ()
    """While the chips run short: how many each circle could still grow."""
    phase: Literal["infect", "grow", "move", "over"] = "infect"
    up: int = 0
    turn: int = 1
    stirred: int = 2
    """The last turn with combat or a newly taken circle."""

    @property
    def board(self) -> Board:
        return boards()[self.board_name]

    @property
    def rounds_left(self) -> int:
        """Until a deadlock, this round included."""
        return DEADLOCK_ROUNDS - max(0, self.turn - 1 - self.stirred) // 2

    def held(self, seat: int) -> list[int]:
        return [at for at, chips in enumerate(self.chips) if chips and self.holder[at] == seat]

    def total(self, seat: int) -> int:
        return sum(self.chips[at] for at in self.held(seat))

    def numbered(self, seat: int) -> int:
        return sum(1 for at in self.held(seat) if self.board.circles[at].rate)

    def ready(self, at: int) -> int:
        return self.chips[at] - self.arrived[at]

    def defenders(self, at: int) -> int:
        return 0 if self.holder[at] == self.up else self.chips[at]


def grown(chips: int, rate: int, maximum: int) -> int:
    """Growth and strangling both head for the maximum, and stop there."""
    return min(chips + rate, maximum) if chips <= maximum else max(chips - rate, maximum)


def changes(state: State, seat: int) -> dict[int, int]:
    """What each of a seat's circles would gain or lose, given chips enough."""
    circles, chips = state.board.circles, state.chips
    numbered = (at for at in state.held(seat) if circles[at].rate)
    return {at: grown(chips[at], circles[at].rate, circles[at].maximum) - chips[at] for at in numbered}


def room(state: State, at: int) -> int:
    """How many chips may enter. On an unnumbered circle, no more than a stack may be left standing."""
    if state.board.circles[at].rate:
        return CHIPS
    return STACK + state.defenders(at) if state.defenders(at) else STACK - state.chips[at]


def starving(state: State) -> list[int]:
    """The unnumbered circles that lose a chip if the turn ends now."""
    return [at for at in state.held(state.up) if not state.board.circles[at].rate and state.ready(at)]


def infected(state: State, at: int) -> Applied[State]:
    seat, name = state.up, state.board.names[at]
    state = replace(state, chips=put(state.chips, at, 1), holder=put(state.holder, at, seat))
    state, events = (
        replace(state, up=1 - seat, turn=state.turn + 1),
        [Event(f"{who(seat)} infects {name}.", (name,))],
    )
    return (state, events) if seat == 0 else _begun(state, events)


def fed(state: State, at: int, chips: int) -> Applied[State]:
    """One choice of where to grow."""
    name = state.board.names[at]
    event = Event(f"{who(state.up)} grows {count(chips, 'chip')} on {name}.", (name,))
    owed = put(state.owed, at, state.owed[at] - chips)
    return _growth(replace(state, chips=put(state.chips, at, state.chips[at] + chips), owed=owed), [event])


def moved(state: State, start: int, end: int, chips: int) -> Applied[State]:
    seat, places, defenders = (
        state.up,
        (state.board.names[start], state.board.names[end]),
        state.defenders(end),
    )
    killed = min(chips, defenders)
    survivors, counts = chips - killed, list(state.chips)
    counts[start] -= chips
    counts[end] += survivors - killed
    after = replace(
        state,
        chips=tuple(counts),
        holder=put(state.holder, end, seat) if survivors else state.holder,
        arrived=put(state.arrived, end, state.arrived[end] + survivors),
        stirred=state.stirred if state.holder[end] == seat else state.turn,
    )
    if killed and not (after.held(0) and after.held(1)):
        after = replace(after, phase="over")
    fight = f"and {killed} of each side die{'s' * (killed == 1)}" if killed else ""
    return after, [Event(move_told(seat, count(chips, "chip"), places[0], places[1], fight), places)]


def ended(state: State) -> Applied[State]:
    seat, hungry, events = state.up, starving(state), []
    if hungry:
        names = [state.board.names[at] for at in hungry]
        events.append(Event(f"{who(seat)} loses a chip for staying on {listing(names)}."))
    chips = tuple(chips - (at in hungry) for at, chips in enumerate(state.chips))
    state = replace(state, chips=chips, arrived=(0,) * len(chips))
    if not state.held(seat) or state.turn - state.stirred >= 2 * DEADLOCK_ROUNDS:
        return replace(state, phase="over"), events
    return _begun(replace(state, up=1 - seat, turn=state.turn + 1), events)


def _begun(state: State, events: list[Event]) -> Applied[State]:
    """Strangling comes first, so the chips that it frees can grow elsewhere."""
    due = changes(state, state.up)
    chips = tuple(chips + min(0, due.get(at, 0)) for at, chips in enumerate(state.chips))
    if lost := sum(state.chips) - sum(chips):
        crowded = listing(state.board.names[at] for at in due if due[at] < 0)
        events = [*events, Event(f"{who(state.up)} has {count(lost, 'chip')} strangled on {crowded}.")]
    owed = tuple(max(0, due.get(at, 0)) for at in range(len(chips)))
    return _growth(replace(state, chips=chips, owed=owed), events)


def _growth(state: State, events: list[Event]) -> Applied[State]:
    """Grows everything, unless the player has a choice of where the last chips go."""
    spare = CHIPS - state.total(state.up)
    if 0 < spare < sum(state.owed) and sum(map(bool, state.owed)) > 1:
        return replace(state, phase="grow"), events
    chips = tuple(chips + min(owed, spare) for chips, owed in zip(state.chips, state.owed, strict=True))
    if gained := sum(chips) - sum(state.chips):
        events = [*events, Event(f"{who(state.up)} grows {count(gained, 'chip')}.")]
    return replace(state, chips=chips, owed=(), phase="move"), events
