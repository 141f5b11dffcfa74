"""The rules of Growth Medium: its steps, and who wins."""

from collections import Counter
from collections.abc import Sequence

from rules.chance import Chance
from rules.game import Applied, Outcome, Rules
from rules.games.growth_medium import shortcuts, turn
from rules.games.growth_medium.boards import boards
from rules.games.growth_medium.state import (
    CHIPS,
    COLOURS,
    GROW_AT_THE_FRONT,
    NOBODY,
    REPEAT,
    TOWARDS,
    State,
    room,
    standing,
)
from rules.games.growth_medium.wording import events
from rules.info import Options
from rules.step import END, Step


class GrowthMediumRules(Rules[State]):
    state_type = State
    verbs = ("place", "grow", TOWARDS, "repeat", "end")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        name = str(options["board"])
        size = len(boards()[name].circles)
        return State(name, (0,) * size, (NOBODY,) * size, (0,) * size)

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.phase == "over" else (view.up,)

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        board, names = view.board, view.board.names
        if view.phase == "infect":
            return [("place", names[at]) for at in board.starts if not view.chips[at]]
        if view.phase == "grow":
            spare = view.supply(seat)
            by_hand = (
                ("grow", names[at], n) for at, owed in enumerate(view.owed) for n in _up_to(owed, spare)
            )
            return [GROW_AT_THE_FRONT, *by_hand]
        moves = [
            (names[start], names[end], chips)
            for start in view.held(seat)
            for end in board.neighbours[start]
            for chips in _up_to(view.ready(start), room(view, end))
        ]
        steps = [*((TOWARDS, names[goal]) for goal in shortcuts.goals(view)), *moves, END]
        return [REPEAT, *steps] if shortcuts.can_repeat(view) else steps

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        index = state.board.index
        match step:
            case ("place", circle):
                return turn.infected(state, index[circle])
            case ("repeat",):
                return shortcuts.repeated(state)
            case ("towards", circle):
                return shortcuts.advanced(state, index[circle])
            case ("grow", "front"):
                return shortcuts.grown_at_the_front(state)
            case ("grow", circle, chips):
                return turn.fed(state, index[circle], int(chips))
            case (start, end, chips):
                return turn.moved(state, index[start], index[end], int(chips))
        return turn.ended(state)

    def outcome(self, state: State) -> Outcome | None:
        if state.phase != "over":
            return None
        first, second = standing(state, 0), standing(state, 1)
        winners = () if first == second else (int(second > first),)
        return Outcome(winners, (state.total(0), state.total(1)), events.ending(state))

    def has_repetition_claim(self, state: State) -> bool:
        return False

    def census(self, state: State) -> Counter[str]:
        """The supply is whatever is not on the board, so only a chip too many can show here."""
        return Counter({colour: max(CHIPS, state.total(seat)) for seat, colour in enumerate(COLOURS)})


def _up_to(*limits: int) -> list[str]:
    return [str(chips) for chips in range(1, min(limits) + 1)]
