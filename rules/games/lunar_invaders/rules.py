"""The rules of Lunar Invaders. A turn answers the opponent's action, then announces one's own."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Outcome, Rules
from rules.games.lunar_invaders import actions
from rules.games.lunar_invaders.actions import ACTIONS, ALLOW, COSTS, HOME
from rules.games.lunar_invaders.state import INDEX, NAMES, State, can_recover, reserve, set_up
from rules.games.lunar_invaders.wording import events
from rules.info import Options
from rules.kit.tuples import put
from rules.step import PASS, Step


class LunarInvadersRules(Rules[State]):
    state_type = State
    verbs = (*ACTIONS, "allow", *COSTS, "retreat", "pass")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(set_up())

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.over else (view.up,)

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        if view.retreating:
            return [("retreat", NAMES[at]) for at in actions.retreats_from(view.board, view.announced)]
        if view.announced:
            return [ALLOW, *actions.malfunctions(view.announced, view.tokens[seat])]
        return actions.legal(view.board, seat, view.barred) or [PASS]

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == ALLOW:
            return _allowed(state)
        if step[0] == "retreat":
            return _carried_out(state, INDEX[step[1]])
        if step[0] in COSTS:
            return _sabotaged(state, step)
        state = replace(state, up=1 - seat, turn=state.turn + 1, barred=())
        if step == PASS:
            return state, [events.passed(seat)]
        state = replace(state, announced=step)
        if actions.malfunctions(step, state.tokens[state.up]):
            return state, [events.announced(state)]
        return _allowed(state)

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        if state.beamed_home:
            return Outcome((1 - state.up,), (), events.brought_home(1 - state.up))
        if alive := _survivors(state):
            return Outcome(alive, (), events.too_weak(1 - alive[0]))
        return Outcome((), (), events.BOTH_TOO_WEAK)

    def census(self, state: State) -> Counter[str]:
        return Counter(chain(*state.board, *(reserve(state.board, seat) for seat in range(2))))


def _sabotaged(state: State, step: Step) -> Applied[State]:
    seat, action = state.up, state.announced
    paid = replace(state, tokens=put(state.tokens, seat, state.tokens[seat] - COSTS[step[0]]))
    event = events.sabotaged(state, step[0])
    if step[0] != "redirect":
        return replace(paid, announced=()), [event]
    after, landing_events = _carried_out(replace(paid, announced=(*action[:2], step[1])), None)
    return after, [event, *landing_events]


def _allowed(state: State) -> Applied[State]:
    refuges = actions.retreats_from(state.board, state.announced)
    if len(refuges) < 2:
        return _carried_out(state, refuges[0] if refuges else None)
    return replace(state, retreating=True), [events.attack_stands(state)]


def _carried_out(state: State, retreat: int | None) -> Applied[State]:
    action, home = state.announced, state.announced[-1] == HOME
    board = actions.board_after(state.board, 1 - state.up, action, retreat)
    barred = () if retreat is None else (NAMES[retreat], action[2])
    after = replace(state, board=board, announced=(), retreating=False, barred=barred, beamed_home=home)
    over = home or len(_survivors(after)) < 2
    return replace(after, over=over), [events.carried_out(state, retreat)]


def _survivors(state: State) -> tuple[int, ...]:
    return tuple(seat for seat in range(2) if can_recover(state.board, seat))
