"""What each step of a turn does: the draw, a meltdown, and the reactions."""

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Event
from rules.games.powerhouse.grids import COLUMNS, CUBES, NOTHING, ROWS, State, is_clean, powerhouses
from rules.kit.prose import count
from rules.kit.pyramids import Piece, colour_of, name_of, size_of
from rules.kit.seats import next_seat
from rules.kit.tuples import put, without
from rules.step import seat_word, who

Told = tuple[State, list[Event]]


def place(seat: int, piece: Piece) -> str:
    """The name of a square in a seat's grid."""
    return seat_word(seat) + piece


def draw(state: State, size: int, chance: Chance) -> Told:
    found = chance.choice([held for held in state.bag.elements() if size_of(held) == size])
    event = Event(f"{who(state.up)} draws a {name_of(found)}.", (place(state.up, found),))
    return _judged(_changed(replace(state, drawn=True), state.up, gains=found)), [event]


def melt_down(state: State) -> Told:
    cubes = state.cubes + 1
    events = [Event(f"{who(state.up)} draws a cube. Meltdown: all dump {count(cubes, 'piece')}!")]
    events += [Event("The three cubes go back in the bag.")] * (cubes == CUBES)
    dumps = tuple(min(cubes, len(grid)) for grid in state.grids)
    return _melted(replace(state, cubes=cubes % CUBES, dumps=dumps), events)


def dump(state: State, seat: int, piece: Piece) -> Told:
    state = replace(state, dumps=put(state.dumps, seat, state.dumps[seat] - 1))
    event = Event(f"{who(seat)} dumps a {name_of(piece)}.", (place(seat, piece),))
    return _melted(_changed(state, seat, loses=piece), [event])


def use_battery(state: State, piece: Piece) -> Told:
    rest = without(next(column for column in COLUMNS if piece in column), piece)
    text = f"{who(state.up)} uses a {colour_of(piece)} battery, dumping the {name_of(piece)}."
    after = _changed(replace(state, battery=rest, flushing=()), state.up, loses=piece)
    return after, [Event(text, (place(state.up, piece),))]


def transform(state: State, given: Piece, other: int, taken: str) -> Told:
    seat, back = state.up, None if taken == NOTHING else taken
    after = _changed(_changed(state, other, gains=given, loses=back), seat, gains=back, loses=given)
    text = f"{who(seat)} gives {who(other)} a {name_of(given)}{f' for a {name_of(back)}' if back else ''}."
    places = (place(other, given), place(seat, back or given))
    earlier = (*state.earlier, state.grids) if back and not state.battery else ()
    return _judged(replace(after, battery=(), flushing=(), earlier=earlier)), [Event(text, places)]


def flush(state: State, piece: Piece) -> Told:
    rest = without(state.flushing if piece in state.flushing else ROWS[size_of(piece)], piece)
    event = Event(f"{who(state.up)} flushes a {name_of(piece)}.", (place(state.up, piece),))
    return _judged(_changed(replace(state, flushing=rest), state.up, loses=piece)), [event]


def handed_over(state: State) -> State:
    up = next_seat(state.up, len(state.grids))
    return replace(state, up=up, turn=state.turn + 1, drawn=False, flushing=(), earlier=())


def _melted(state: State, events: list[Event]) -> Told:
    """Make the dumps that leave no choice. After the last dump of all, look for a winner."""
    for seat, (grid, owed) in enumerate(zip(state.grids, state.dumps, strict=True)):
        if owed and (owed == len(grid) or len(set(grid)) == 1):
            state, told = dump(state, seat, grid[0])
            return state, events + told
    if any(state.dumps):
        return state, events
    state = _judged(replace(state, dumps=()))
    return state if state.winners else handed_over(state), events


def _changed(state: State, seat: int, *, gains: Piece | None = None, loses: Piece | None = None) -> State:
    before = state.grids[seat]
    grid = without(before, loses) if loses else before
    grid = tuple(sorted((*grid, gains))) if gains else grid
    built = powerhouses(grid, powerhouses(before, state.built[seat]))
    return replace(state, grids=put(state.grids, seat, grid), built=put(state.built, seat, built))


def _judged(state: State) -> State:
    clean = tuple(seat for seat, grid in enumerate(state.grids) if is_clean(grid))
    return replace(state, winners=(state.up,) if state.up in clean else clean)
