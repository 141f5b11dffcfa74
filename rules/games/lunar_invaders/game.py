"""A turn of Lunar Invaders: answer the opponent's action, then announce one's own."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event, Game, Outcome
from rules.games.lunar_invaders import actions, mistakes, moons, prospects, wording
from rules.games.lunar_invaders.actions import ACTIONS, COSTS, HOME
from rules.games.lunar_invaders.moons import FEWEST_PIPS, INDEX, NAMES, State, owner
from rules.info import Info, Options
from rules.kit.tuples import put
from rules.step import PASS, Step, who

ALLOW: Step = ("allow",)


class LunarInvaders(Game[State]):
    info = Info(
        slug="lunar-invaders",
        title="Lunar Invaders",
        blurb="Beam your marines onto the enemy's moon. The only way home is through their teleporter.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2,),
        minutes=20,
    )
    state_type = State
    verbs = (*ACTIONS, "allow", *COSTS, "retreat", "pass")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(moons.set_up())

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.over else (view.up,)

    def turn(self, view: State) -> int:
        return view.turn

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        if view.retreating:
            return [("retreat", NAMES[at]) for at in actions.retreats_from(view.board, view.announced)]
        if view.announced:
            return [ALLOW, *actions.malfunctions(view.announced, view.tokens[seat])]
        return actions.legal(view.board, seat, view.barred) or [PASS]

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == ALLOW:
            return _standing(state)
        if step[0] == "retreat":
            return _carried_out(state, INDEX[step[1]])
        if step[0] in COSTS:
            return _sabotaged(state, step)
        state = replace(state, up=1 - seat, turn=state.turn + 1, barred=())
        if step == PASS:
            return state, [Event(f"{who(seat)} cannot act and passes.")]
        state = replace(state, announced=step)
        if actions.malfunctions(step, state.tokens[state.up]):
            return state, [Event(f"{wording.intention(state)}.", wording.places(step))]
        return _standing(state)

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        if state.beamed_home:
            return Outcome((1 - state.up,), (), f"{who(1 - state.up)} has brought an invader home.")
        if alive := _survivors(state):
            return Outcome(alive, (), f"{who(1 - alive[0])} has too little left to rebuild.")
        return Outcome((), (), "Neither side has enough left to rebuild.")

    def census(self, state: State) -> Counter[str]:
        return Counter(chain(*state.board, *(moons.reserve(state.board, seat) for seat in range(2))))

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        return wording.prompt(view, words)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return mistakes.why_not(view, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        return wording.label(view, words) or super().label(view, seat, words)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        """Spaces alone imply their verb, and any landing place will do for the winning teleport."""
        typed = ("teleport", *typed[1:]) if typed[0] == "beam" else typed
        if typed[0] in INDEX:
            spaces = [step for step in self.steps(view, seat) if step[1:] == typed]
            return spaces[0] if len(spaces) == 1 else ("move", *typed)
        match typed:
            case ("teleport", pad, target) if pad == NAMES[moons.PADS[1 - seat]] and target in INDEX:
                going_home = owner(view.board[INDEX[pad]]) == seat and INDEX[target] in moons.RINGS[seat]
                return ("teleport", pad, HOME) if going_home else typed
        return typed

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        return [step for step in self.steps(view, seat) if step[0] not in ACTIONS]

    def topic(self, view: State) -> str:
        if view.retreating:
            return "Attacking"
        return "Malfunctions" if view.announced else ""

    def evaluate(self, state: State, seat: int) -> float:
        return prospects.chance(state, seat)


def _sabotaged(state: State, step: Step) -> Applied[State]:
    seat, action = state.up, state.announced
    paid = replace(state, tokens=put(state.tokens, seat, state.tokens[seat] - COSTS[step[0]]))
    event = Event(wording.sabotage(state, step[0]))
    if step[0] != "redirect":
        return replace(paid, announced=()), [event]
    after, events = _carried_out(replace(paid, announced=(*action[:2], step[1])), None)
    return after, [event, *events]


def _standing(state: State) -> Applied[State]:
    refuges = actions.retreats_from(state.board, state.announced)
    if len(refuges) < 2:
        return _carried_out(state, refuges[0] if refuges else None)
    _, start, end = state.announced
    return replace(state, retreating=True), [Event(f"{who(1 - state.up)} attacks {end}.", (start, end))]


def _carried_out(state: State, retreat: int | None) -> Applied[State]:
    action, home = state.announced, state.announced[-1] == HOME
    board = actions.done(state.board, 1 - state.up, action, retreat)
    barred = () if retreat is None else (NAMES[retreat], action[2])
    after = replace(state, board=board, announced=(), retreating=False, barred=barred, beamed_home=home)
    return replace(after, over=home or len(_survivors(after)) < 2), [wording.deed(state, retreat)]


def _survivors(state: State) -> tuple[int, ...]:
    return tuple(seat for seat in range(2) if moons.force(state.board, seat) >= FEWEST_PIPS)
