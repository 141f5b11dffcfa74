"""The rules of Volcano."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Outcome, Rules
from rules.games.volcano import wording
from rules.games.volcano.state import (
    CAPS,
    GRID,
    MOST_WALKS,
    Landing,
    State,
    destinations,
    eruption,
    has_won,
    is_extinct,
    set_up,
)
from rules.info import Options
from rules.kit.pyramids import Piece, mixed_trios
from rules.kit.seats import next_seat
from rules.kit.tuples import put, without
from rules.step import Step

_MOST_CHOICES = 8


class VolcanoRules(Rules[State]):
    state_type = State
    verbs = ("place",)

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(*set_up(chance), ((),) * players, bool(options["power_play"]))

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.over else (view.up,)

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        names, caps = GRID.names, sorted(view.caps, key=GRID.names.__getitem__)
        reach = {cap: sorted(destinations(view, cap), key=names.__getitem__) for cap in caps}
        eruptions = {cap: [end for end in reach[cap] if eruption(view, cap, end)] for cap in caps}
        may_walk = view.walks < MOST_WALKS or not any(eruptions.values())
        steps: list[Step] = []
        for cap in caps:
            steps += [(names[cap], names[end]) for end in eruptions[cap]]
            if may_walk:
                walks = [names[end] for end in reach[cap] if end not in eruptions[cap]]
                steps += [(names[cap], *words) for words in _by_column(walks, len(reach[cap]))]
        if view.power_play and not view.placed:
            free = sorted(names[at] for at in GRID.squares if at not in view.caps)
            squares = _by_column(free, len(free))
            steps += [
                ("place", piece, *words) for piece in sorted(set(view.captured[seat])) for words in squares
            ]
        return steps

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step[0] == "place":
            return _power_played(state, seat, step[1], GRID.index[step[-1]])
        start, end = GRID.index[step[0]], GRID.index[step[-1]]
        landings = eruption(state, start, end)
        moved = replace(state, caps=put(state.caps, state.caps.index(start), end), walks=state.walks + 1)
        event = wording.moved(seat, step[0], step[-1], landings)
        return _erupted(moved, start, landings) if landings else moved, [event]

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        held, scores = state.captured[state.up], tuple(map(mixed_trios, state.captured))
        if not has_won(held):
            return Outcome((), scores, wording.NOTHING_TO_CAPTURE)
        return Outcome((state.up,), scores, wording.won(held))

    def census(self, state: State) -> Counter[str]:
        return Counter(chain(*state.stacks, *state.captured, CAPS[: len(set(state.caps))]))


def _by_column(squares: Sequence[str], choices: int) -> list[Step]:
    """The words for each square. Among many choices its column comes first, which keeps menus short."""
    return [(square[0], square) if choices > _MOST_CHOICES else (square,) for square in squares]


def _power_played(state: State, seat: int, piece: Piece, square: int) -> Applied[State]:
    stacks = put(state.stacks, square, (*state.stacks[square], piece))
    captured = put(state.captured, seat, without(state.captured[seat], piece))
    after = replace(state, stacks=stacks, captured=captured, placed=True)
    return after, [wording.put_back(seat, piece, square)]


def _erupted(state: State, start: int, landings: Sequence[Landing]) -> State:
    stacks, held = list(state.stacks), state.captured[state.up]
    stacks[start] = stacks[start][: -len(landings)]
    for piece, square, captured in landings:
        if captured:
            held += (piece,)
        else:
            stacks[square] += (piece,)
    took = held != state.captured[state.up]
    state = replace(state, stacks=tuple(stacks), captured=put(state.captured, state.up, held))
    if took and (has_won(held) or (is_extinct(stacks) and not state.power_play)):
        return replace(state, over=True)
    following = next_seat(state.up, len(state.captured))
    return replace(state, up=following, turn=state.turn + 1, walks=0, placed=False)
