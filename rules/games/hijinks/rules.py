"""The rules of Hijinks."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Outcome, Rules
from rules.games.hijinks import wording
from rules.games.hijinks.state import GRID, State, has_a_set, is_swamped, levels, moves
from rules.info import Options
from rules.kit.dice import PYRAMID_DIE
from rules.kit.pyramids import SIZE_NAMES
from rules.kit.tuples import put
from rules.step import ROLL, Step


class HijinksRules(Rules[State]):
    state_type = State
    verbs = ("roll",)

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State()

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if self.outcome(view) else (view.up,)

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        if not view.face:
            return [ROLL]
        return [(GRID.names[a], word, GRID.names[b]) for a, word, b in moves(view.towers, seat, view.face)]

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step == ROLL

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == ROLL:
            return _rolled(state, seat, chance)
        start, end = GRID.index[step[0]], GRID.index[step[2]]
        tower = state.towers[start]
        level = levels(tower)[step[1]]
        towers = put(put(state.towers, start, tower[:level]), end, state.towers[end] + tower[level:])
        moved = replace(state, towers=towers)
        if not self.outcome(moved):
            moved = State(towers, 1 - seat, state.turn + 1)
        return moved, [wording.moved(seat, tower[level:], step[0], step[2])]

    def outcome(self, state: State) -> Outcome | None:
        for seat in (0, 1):
            if has_a_set(state.towers, seat):
                return Outcome((seat,), (), wording.SET_MADE)
            if is_swamped(state.towers, seat):
                return Outcome((1 - seat,), (), wording.swamped(seat))
        return None

    def census(self, state: State) -> Counter[str]:
        return Counter(SIZE_NAMES[size] for tower in state.towers for size in tower)


def _rolled(state: State, seat: int, chance: Chance) -> Applied[State]:
    """Roll until a size can move. One always can: the smallest top piece fits on its neighbours."""
    first = face = chance.choice(PYRAMID_DIE)
    while not any(moves(state.towers, seat, face)):
        face = chance.choice(PYRAMID_DIE)
    return replace(state, face=face), [wording.rolled(seat, face, again=face != first)]
