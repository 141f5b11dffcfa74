"""The rules of Give or Take."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Outcome, Rules
from rules.games.give_or_take import wording
from rules.games.give_or_take.state import State, actions, after, transfers
from rules.info import Options
from rules.kit.dice import PYRAMID_DIE
from rules.kit.pyramids import SIZE_NAMES
from rules.kit.seats import next_seat
from rules.step import ROLL, Step, seat_word


class GiveOrTakeRules(Rules[State]):
    state_type = State
    verbs = ("roll", "take", "give", "move", "swap")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(((),) * players)

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.winners else (view.up,)

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        return actions(view) if view.face else [ROLL]

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step == ROLL

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == ROLL:
            face = chance.choice(PYRAMID_DIE)
            return replace(state, face=face), [wording.rolled(seat, face)]
        handed = transfers(step, seat_word(seat))
        state = replace(state, hands=after(state.hands, handed))
        if not state.winners:
            state = replace(state, up=next_seat(seat, len(state.hands)), turn=state.turn + 1, face=())
        return state, [wording.handed_over(seat, handed)]

    def outcome(self, state: State) -> Outcome | None:
        winners = state.winners
        return Outcome(winners, (), wording.result(state)) if winners else None

    def census(self, state: State) -> Counter[str]:
        return Counter(
            name
            for size, name in SIZE_NAMES.items()
            for holder in state.holders
            for _ in range(state.held(holder, size))
        )
