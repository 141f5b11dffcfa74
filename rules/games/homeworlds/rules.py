"""The rules of Homeworlds: the start, eliminations and the goals. The four powers are in `actions`."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Outcome, Rules
from rules.games.homeworlds import turns
from rules.games.homeworlds.actions import after, homeworlds
from rules.games.homeworlds.notation import VERBS
from rules.games.homeworlds.state import (
    EVIL,
    GOOD,
    GOOD_AND_EVIL,
    HIDDEN,
    LAST_STANDING,
    LEFT_HAND_TARGET,
    State,
    empty_home,
    role_cards,
)
from rules.games.homeworlds.wording import events, refusals
from rules.info import Options
from rules.kit.tuples import put
from rules.step import END, Step


class HomeworldsRules(Rules[State]):
    state_type = State
    verbs = VERBS

    def check(self, players: int, options: Options) -> str | None:
        if players > 2 and (options["timewarp"] or options["red_alert"] or options["brain_transference"]):
            return refusals.HANDICAPS_NEED_TWO
        if players == 2 and options["goal"] != LAST_STANDING:
            return refusals.GOALS_NEED_THREE
        return None

    def start(self, players: int, options: Options, chance: Chance) -> State:
        roles = chance.sample(role_cards(players), players) if options["goal"] == GOOD_AND_EVIL else ()
        return State(
            players,
            goal=str(options["goal"]),
            roles=tuple(roles),
            bonus_turns=int(options["timewarp"]),
            red_alert=bool(options["red_alert"]),
            may_swap=bool(options["brain_transference"]),
        )

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.result else (view.up,)

    def eliminated(self, view: State) -> tuple[int, ...]:
        return view.out

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        return homeworlds(view) if view.setting_up else turns.legal_steps(view)

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == END:
            now = _ended(state)
            return now, events.turn_ended(state, now)
        if step == turns.SWAP:
            return turns.swapped_places(state), [events.SWAPPED]
        now = after(state, step)
        return turns.handed_over(now) if state.setting_up else now, [events.played(state, step, now)]

    def outcome(self, state: State) -> Outcome | None:
        return state.result

    def census(self, state: State) -> Counter[str]:
        """The bank is worked out, so only a piece that it never had can upset the count."""
        return +Counter(state.bank()) + Counter(piece for system in state.systems for piece in system.pieces)

    def has_repetition_claim(self, state: State) -> bool:
        return not state.roles

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step == END and bool(view.roles and turns.falling(view))

    def view(self, state: State, seat: int | None) -> State:
        if not state.roles or state.result:
            return state
        known = (seat, *state.out)
        return replace(state, roles=tuple(r if s in known else HIDDEN for s, r in enumerate(state.roles)))


def _ended(state: State) -> State:
    """After `end`: eliminations are judged, and then the game is over or the next seat is up."""
    fallen = turns.falling(state)
    if not fallen:
        return turns.handed_over(state)
    result = _result(state, fallen)
    if not any(state.systems[state.up].fleets):
        state = replace(state, systems=put(state.systems, state.up, empty_home(state.up, state.players)))
    state = replace(state, out=state.out + fallen, result=result)
    return state if result else turns.handed_over(state)


def _result(state: State, fallen: tuple[int, ...]) -> Outcome | None:
    mover, seats = state.up, range(state.players)
    left = tuple(seat for seat in seats if seat not in state.out + fallen)
    if not left:
        return Outcome((), (), events.ALL_FELL)
    if state.goal == GOOD_AND_EVIL:
        if mover in left and state.roles[mover] == EVIL:
            return Outcome((mover,), (), events.evil_wins(mover))
        if all(state.roles[seat] == GOOD for seat in left):
            return Outcome(tuple(s for s in seats if state.roles[s] == GOOD), (), events.NO_EVIL_LEFT)
    if state.goal == LEFT_HAND_TARGET and mover in left and (target := state.rivals(mover)[0]) in fallen:
        return Outcome((mover,), (), events.target_eliminated(mover, target))
    if len(left) > 1:
        return None
    return Outcome(left, (), events.home_fell(fallen[0]))
