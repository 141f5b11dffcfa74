"""The rules of Black Ice. A turn is three actions, then perhaps the guess."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Outcome, Rules
from rules.games.black_ice import wording
from rules.games.black_ice.state import (
    ACTIONS,
    DICE,
    GUESS,
    LIGHTNING_DIE,
    LOCKS,
    SPECTRUM,
    State,
    hands_after,
    open_actions,
    position_of,
    uses,
    with_wilds,
)
from rules.info import Options
from rules.kit.pyramids import SIZES, piece
from rules.kit.tuples import put, swapped
from rules.step import END, ROLL, Step


class BlackIceRules(Rules[State]):
    state_type = State
    verbs = ("roll", *ACTIONS, "guess", "end")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        locks, colours = int(options["locks"]), SPECTRUM[: int(options["colours"])]
        blank = State(colours, (), (("",) * locks,) * 2, ((False,) * locks,) * 2)
        return replace(blank, codes=tuple(reversed(chance.sample(blank.spare(()), locks))))

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.guessed else (view.up,)

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        if not view.dice:
            return [ROLL]
        actions = [step for action in open_actions(view) for step in uses(view, action)]
        return [*actions, GUESS, END] if all(view.keys[seat]) else [*actions, END]

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step[0] in ("roll", "peek", "reset", "guess")

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == ROLL:
            dice = with_wilds([chance.choice(LIGHTNING_DIE) for _ in range(DICE)])
            return replace(state, dice=dice, hands=(dice,)), [wording.rolled(seat, dice)]
        if step == END:
            events = [wording.ended_early(state)] if state.actions_left else []
            return replace(state, dice=(), hands=(), up=1 - seat, turn=state.turn + 1), events
        if step == GUESS:
            return replace(state, guessed=True), [wording.guessed(state)]
        paid = replace(state, hands=hands_after(state, step[0]))
        after = _on_locks(paid, step, chance) if step[1] in LOCKS else _on_keys(paid, step)
        return after, wording.acted(state, step)

    def outcome(self, state: State) -> Outcome | None:
        if not state.guessed:
            return None
        if state.keys[state.up] == state.codes:
            return Outcome((state.up,), (), wording.cracked(state.up))
        return Outcome((1 - state.up,), (), wording.guessed_wrong(state.up))

    def census(self, state: State) -> Counter[str]:
        rows = zip(SIZES, (state.codes, *state.keys), strict=True)
        return Counter(piece(each, size) for size, row in rows for each in (*row, *state.spare(row)) if each)

    def view(self, state: State, seat: int | None) -> State:
        if state.guessed:
            return state
        known = (
            code if seat is not None and state.seen[seat][at] else "" for at, code in enumerate(state.codes)
        )
        return replace(state, codes=tuple(known))


def _on_locks(state: State, step: Step, chance: Chance) -> State:
    seat, at = state.up, position_of(step[1])
    if step[0] == "peek":
        return replace(state, seen=put(state.seen, seat, put(state.seen[seat], at, True)))
    if step[0] == "reset":
        codes = put(state.codes, at, chance.choice(state.spare(state.codes)))
        return replace(state, codes=codes, seen=tuple(put(row, at, False) for row in state.seen))
    other = position_of(step[2])
    seen = tuple(swapped(row, at, other) for row in state.seen)
    return replace(state, codes=swapped(state.codes, at, other), seen=seen)


def _on_keys(state: State, step: Step) -> State:
    seat, at = state.up, position_of(step[1])
    if step[0] == "swap":
        keys = swapped(state.keys[seat], at, position_of(step[2]))
    else:
        keys = put(state.keys[seat], at, state.keys[1 - seat][at] if step[0] == "copy" else step[2])
    return replace(state, keys=put(state.keys, seat, keys))
