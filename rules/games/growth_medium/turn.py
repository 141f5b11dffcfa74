"""The parts of a turn: growth, movement, combat and its end."""

from msgspec.structs import replace

from rules.game import Applied, Event
from rules.games.growth_medium.state import State, changes, starving
from rules.games.growth_medium.wording import events
from rules.kit.tuples import put


def infected(state: State, at: int) -> Applied[State]:
    seat, news = state.up, [events.infected(state, at)]
    state = replace(state, chips=put(state.chips, at, 1), holder=put(state.holder, at, seat))
    state = replace(state, up=1 - seat, turn=state.turn + 1)
    return (state, news) if seat == 0 else _begun(state, news)


def fed(state: State, at: int, chips: int) -> Applied[State]:
    """One choice of where to grow."""
    owed = put(state.owed, at, state.owed[at] - chips)
    after = replace(state, chips=put(state.chips, at, state.chips[at] + chips), owed=owed)
    return _growth(after, [events.fed(state, at, chips)])


def moved(state: State, start: int, end: int, chips: int) -> Applied[State]:
    seat, killed = state.up, min(chips, state.defenders(end))
    survivors, counts = chips - killed, list(state.chips)
    counts[start] -= chips
    counts[end] += survivors - killed
    after = replace(
        state,
        chips=tuple(counts),
        holder=put(state.holder, end, seat) if survivors else state.holder,
        arrived=put(state.arrived, end, state.arrived[end] + survivors),
        stirred=state.stirred if state.holder[end] == seat else state.turn,
        moves=tuple(sorted((*state.moves, (start, end, chips)))),
    )
    if killed and not (after.held(0) and after.held(1)):
        after = replace(after, phase="over")
    return after, [events.moved(state, start, end, chips, killed)]


def ended(state: State) -> Applied[State]:
    seat, hungry = state.up, starving(state)
    news = [events.starved(state, at) for at in hungry]
    chips = tuple(chips - (at in hungry) for at, chips in enumerate(state.chips))
    last_moves = put(state.last_moves, seat, state.moves)
    state = replace(state, chips=chips, arrived=(0,) * len(chips), moves=(), last_moves=last_moves)
    if not state.held(seat) or state.ends_with_this_turn:
        return replace(state, phase="over"), news
    return _begun(replace(state, up=1 - seat, turn=state.turn + 1), news)


def _begun(state: State, news: list[Event]) -> Applied[State]:
    """Strangling comes first, so the chips that it frees can grow elsewhere."""
    due = changes(state, state.up)
    chips = tuple(chips + min(0, due.get(at, 0)) for at, chips in enumerate(state.chips))
    news = [*news, *(events.strangled(state, at, -change) for at, change in due.items() if change < 0)]
    owed = tuple(max(0, due.get(at, 0)) for at in range(len(chips)))
    return _growth(replace(state, chips=chips, owed=owed), news)


def _growth(state: State, news: list[Event]) -> Applied[State]:
    """Grows everything, unless the player has a choice of where the last chips go."""
    spare = state.supply(state.up)
    if 0 < spare < sum(state.owed) and sum(map(bool, state.owed)) > 1:
        return replace(state, phase="grow"), news
    chips = tuple(chips + min(owed, spare) for chips, owed in zip(state.chips, state.owed, strict=True))
    if gained := sum(chips) - sum(state.chips):
        news = [*news, events.grew(state.up, gained)]
    return replace(state, chips=chips, owed=(), phase="move"), news
