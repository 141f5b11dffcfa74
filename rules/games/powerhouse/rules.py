"""The rules of Powerhouse. A turn is a draw, then a meltdown or the reactions."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event, Outcome, Rules
from rules.games.powerhouse import wording
from rules.games.powerhouse.state import (
    COLUMNS,
    CUBES,
    NOTHING,
    ROWS,
    SUPPLY,
    State,
    batteries,
    is_clean,
    powerhouses,
    reactors,
    repeats,
    surplus,
    takeable,
    unstable,
)
from rules.info import Options
from rules.kit.pyramids import SIZE_BY_NAME, SIZE_NAMES, SIZES, Piece, bank, size_of
from rules.kit.seats import next_seat, others
from rules.kit.tuples import put, without
from rules.step import END, Step, seat_of, seat_word


class PowerhouseRules(Rules[State]):
    state_type = State
    verbs = ("draw", "transform", "battery", "flush", "dump", "end")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        dealt: list[str] = []
        for size in SIZES * players:
            dealt.append(chance.choice([p for p in bank(SUPPLY, dealt).elements() if size_of(p) == size]))
        hands = (dealt[start : start + len(SIZES)] for start in range(0, len(dealt), len(SIZES)))
        return State(tuple(tuple(sorted(hand)) for hand in hands), ((),) * players)

    def to_act(self, view: State) -> tuple[int, ...]:
        if view.winners:
            return ()
        return tuple(seat for seat, owed in enumerate(view.dumps) if owed) or (view.up,)

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        grid = view.grids[seat]
        if view.dumps:
            return [("dump", piece) for piece in dict.fromkeys(grid)]
        if not view.drawn:
            sizes = sorted(set(map(size_of, view.bag)))
            return [*(("draw", SIZE_NAMES[size]) for size in sizes), ("draw", "cube")]
        if view.battery:
            return _transforms(view, view.battery)
        to_flush = surplus(view, seat)
        reactions = [
            *_transforms(view, reactors(grid)),
            *(("battery", piece) for battery in batteries(grid) for piece in battery),
            *(("flush", piece) for piece in dict.fromkeys((*view.flushing, *to_flush))),
        ]
        return reactions if to_flush or unstable(grid) else [*reactions, END]

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step[0] == "draw" and step[1] != "cube"

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        match step:
            case ("draw", "cube"):
                return _melt_down(state)
            case ("draw", size):
                return _draw(state, SIZE_BY_NAME[size], chance)
            case ("dump", piece):
                return _dump(state, seat, piece)
            case ("battery", piece):
                return _use_battery(state, piece)
            case ("flush", piece):
                return _flush(state, piece)
            case ("transform", given, other, taken):
                return _transform(state, given, seat_of(other), taken)
        return _handed_over(state), ()

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(state.winners, (), wording.CLEAN_POWERHOUSE) if state.winners else None

    def census(self, state: State) -> Counter[str]:
        return state.bag + Counter(piece for grid in state.grids for piece in grid)


def _transforms(view: State, pieces: Sequence[str]) -> list[Step]:
    return [
        ("transform", given, seat_word(other), taken)
        for given in pieces
        for other in others(view.up, len(view.grids))
        for taken in (*takeable(view.grids[other]), NOTHING)
        if view.battery or not repeats(view, given, other, taken)
    ]


def _draw(state: State, size: int, chance: Chance) -> Applied[State]:
    found = chance.choice([held for held in state.bag.elements() if size_of(held) == size])
    after = _changed(replace(state, drawn=True), state.up, gains=found)
    return _with_winners(after), [wording.drew(state.up, found)]


def _melt_down(state: State) -> Applied[State]:
    cubes = state.cubes + 1
    dumps = tuple(min(cubes, len(grid)) for grid in state.grids)
    return _forced_dumps(replace(state, cubes=cubes % CUBES, dumps=dumps), wording.meltdown(state.up, cubes))


def _dump(state: State, seat: int, piece: Piece) -> Applied[State]:
    state = replace(state, dumps=put(state.dumps, seat, state.dumps[seat] - 1))
    return _forced_dumps(_changed(state, seat, loses=piece), [wording.dumped(seat, piece)])


def _use_battery(state: State, piece: Piece) -> Applied[State]:
    rest = without(next(column for column in COLUMNS if piece in column), piece)
    after = _changed(replace(state, battery=rest, flushing=()), state.up, loses=piece)
    return after, [wording.used_battery(state.up, piece)]


def _transform(state: State, given: Piece, other: int, taken: str) -> Applied[State]:
    seat, back = state.up, None if taken == NOTHING else taken
    after = _changed(_changed(state, other, gains=given, loses=back), seat, gains=back, loses=given)
    earlier = (*state.earlier, state.grids) if back and not state.battery else ()
    after = replace(after, battery=(), flushing=(), earlier=earlier)
    return _with_winners(after), [wording.transformed(seat, given, other, back)]


def _flush(state: State, piece: Piece) -> Applied[State]:
    rest = without(state.flushing if piece in state.flushing else ROWS[size_of(piece)], piece)
    after = _changed(replace(state, flushing=rest), state.up, loses=piece)
    return _with_winners(after), [wording.flushed(state.up, piece)]


def _handed_over(state: State) -> State:
    up = next_seat(state.up, len(state.grids))
    return replace(state, up=up, turn=state.turn + 1, drawn=False, flushing=(), earlier=())


def _forced_dumps(state: State, events: Sequence[Event]) -> Applied[State]:
    """Make the dumps that leave no choice. After the last dump of all, look for a winner."""
    for seat, (grid, owed) in enumerate(zip(state.grids, state.dumps, strict=True)):
        if owed and (owed == len(grid) or len(set(grid)) == 1):
            state, told = _dump(state, seat, grid[0])
            return state, [*events, *told]
    if any(state.dumps):
        return state, events
    state = _with_winners(replace(state, dumps=()))
    return state if state.winners else _handed_over(state), events


def _changed(state: State, seat: int, *, gains: Piece | None = None, loses: Piece | None = None) -> State:
    before = state.grids[seat]
    grid = without(before, loses) if loses else before
    grid = tuple(sorted((*grid, gains))) if gains else grid
    built = powerhouses(grid, powerhouses(before, state.built[seat]))
    return replace(state, grids=put(state.grids, seat, grid), built=put(state.built, seat, built))


def _with_winners(state: State) -> State:
    clean = tuple(seat for seat, grid in enumerate(state.grids) if is_clean(grid))
    return replace(state, winners=(state.up,) if state.up in clean else clean)
