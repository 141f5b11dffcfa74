"""The rules of Pharaoh."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Outcome, Rules
from rules.games.pharaoh import wording
from rules.games.pharaoh.state import GRID, OFF, State, costs, moved
from rules.info import Options
from rules.kit.dice import PIPS_DIE
from rules.kit.pyramids import SIZE_BY_NAME, SIZE_NAMES
from rules.kit.seats import next_seat
from rules.step import END, ROLL, Step


class PharaohRules(Rules[State]):
    state_type = State
    verbs = ("roll", "end")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(((OFF, OFF, OFF),) * players)

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.won else (view.up,)

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        if not view.dice:
            return [ROLL]
        moves: list[Step] = [
            (name, square)
            for size, name in SIZE_NAMES.items()
            for square in sorted(GRID.names[at] for at in costs(view, size, view.points))
        ]
        return [*moves, ROLL, END] if view.may_roll_again else [*moves, END]

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step == ROLL

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == ROLL:
            dice = (chance.choice(PIPS_DIE), chance.choice(PIPS_DIE))
            return replace(state, dice=dice), [wording.rolled(seat, dice)]
        if step == END:
            return _handed_over(state), [] if state.spent else [wording.stayed(seat)]
        size, end = SIZE_BY_NAME[step[0]], GRID.index[step[1]]
        after, event = moved(state, size, end), wording.piece_moved(state, size, end)
        return after if after.points or after.won else _handed_over(after), [event]

    def outcome(self, state: State) -> Outcome | None:
        return Outcome((state.up,), (), wording.GOAL_LINE_HELD) if state.won else None

    def census(self, state: State) -> Counter[str]:
        waiting = sum(trio.count(OFF) for trio in state.trios)
        return Counter(pyramids=len(state.standing()) + waiting)


def _handed_over(state: State) -> State:
    return State(state.trios, next_seat(state.up, state.players), state.turn + 1)
