"""The rules of Color Wheel: its styles of play, and how each ends."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import chain

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Outcome, Rules, Timer
from rules.games.color_wheel import wording
from rules.games.color_wheel.deal import deal
from rules.games.color_wheel.state import (
    FREE_STYLE,
    HEAD_TO_HEAD,
    PAR,
    TURNS,
    Pieces,
    State,
    Swap,
    Wheel,
    may_swap,
    solves,
)
from rules.info import Options
from rules.kit.tuples import put, swapped
from rules.kit.wheel import INDEX, NAMES, SPACES
from rules.step import STOP, Step


class ColorWheelRules(Rules[State]):
    state_type = State
    verbs = ("swap", "stop")

    def check(self, players: int, options: Options) -> str | None:
        if players == 1 and options["style"] != TURNS:
            return wording.needs_company(str(options["style"]))
        if options["not_twice"] and options["style"] != FREE_STYLE:
            return wording.NOT_TWICE_NEEDS_FREE_STYLE
        if options["stopwatch"] and options["timer"]:
            return wording.TWO_CLOCKS
        return None

    def start(self, players: int, options: Options, chance: Chance) -> State:
        style, rainbow = str(options["style"]), bool(options["rainbow"])
        pieces = deal(rainbow, chance)
        wheels = (Wheel(pieces),) * players if style == HEAD_TO_HEAD else (Wheel(pieces),)
        state = State(players, pieces, wheels, style, rainbow, minutes=int(options["timer"]))
        return replace(state, stopwatch=bool(options["stopwatch"]), not_twice=bool(options["not_twice"]))

    def to_act(self, view: State) -> tuple[int, ...]:
        if view.over:
            return ()
        if view.style == TURNS:
            return (view.wheels[0].moves % view.players,)
        playing = (seat for seat in range(view.players) if view.wheel_of(seat).status == "playing")
        return tuple(seat for seat in playing if seat != view.waiting)

    def turn(self, view: State) -> int:
        return 1 + sum(wheel.moves for wheel in view.wheels)

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        swaps = _swaps(view.wheel_of(seat).pieces)
        return (*swaps, STOP) if view.may_stop(seat) else swaps

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        wheel = state.wheel_of(seat)
        if step == STOP:
            wheel, events = replace(wheel, status="stopped"), [wording.gave_up(seat)]
        else:
            events = wording.swap_made(state, seat, step)
            wheel = _after(wheel, step, state.rainbow)
        if wheel.status == "solved" and state.rivals:
            events.append(wording.solved_by(seat, wheel.moves))
        wheels = put(state.wheels, seat if state.rivals else 0, wheel)
        return replace(state, wheels=wheels, waiting=seat if state.not_twice else None), events

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        seats, best = range(state.players), state.solved_in
        wheels = [state.wheel_of(seat) for seat in seats]
        scores = tuple(wheel.moves for wheel in wheels)
        if best is None:
            return Outcome((), scores, wording.unsolved(state), all_lose=state.rivals)
        counts = state.rivals or not state.has_par or best <= PAR
        solvers = tuple(seat for seat in seats if wheels[seat].status == "solved" and scores[seat] == best)
        return Outcome(solvers if counts else (), scores, wording.result(state, best))

    def census(self, state: State) -> Counter[str]:
        return Counter(chain.from_iterable(wheel.pieces for wheel in state.wheels))

    def final(self, view: State, seat: int, step: Step) -> bool:
        """Finishing a race may end it, which shows every wheel."""
        pieces = view.wheel_of(seat).pieces
        return view.rivals and (step == STOP or solves(pieces, _spaces(step), view.rainbow))

    def view(self, state: State, seat: int | None) -> State:
        if not state.rivals or state.over:
            return state
        wheels = enumerate(state.wheels)
        seen = (wheel if owner == seat else replace(wheel, pieces=(), swaps=()) for owner, wheel in wheels)
        return replace(state, wheels=tuple(seen))

    def cooperative(self, view: State) -> bool:
        return not view.rivals

    def eliminated(self, view: State) -> Collection[int]:
        return [seat for seat, wheel in enumerate(view.wheels) if view.rivals and wheel.status == "stopped"]

    def solo_score(self, state: State) -> int | None:
        return None if state.stopwatch else super().solo_score(state)

    def scored_by_time(self, view: State) -> bool:
        return view.stopwatch

    def live(self, view: State) -> bool:
        return view.style != TURNS

    def timer(self, view: State) -> Timer | None:
        return Timer("countdown", 60 * view.minutes) if view.minutes and not view.over else None

    def time_up(self, state: State, chance: Chance) -> Applied[State]:
        return replace(state, timed_out=True), [wording.TIME_IS_UP]


@lru_cache(maxsize=32)
def _swaps(pieces: Pieces) -> tuple[Step, ...]:
    """Every legal swap, in both orders, so that either pyramid can be picked first."""
    partners = {kind: [NAMES[b] for b in SPACES if may_swap(kind, pieces[b])] for kind in set(pieces)}
    return tuple(("swap", NAMES[a], other) for a in SPACES for other in partners[pieces[a]])


def _spaces(step: Step) -> Swap:
    return INDEX[step[1]], INDEX[step[2]]


def _after(wheel: Wheel, step: Step, rainbow: bool) -> Wheel:
    swap = _spaces(step)
    pieces = swapped(wheel.pieces, *swap)
    done = solves(wheel.pieces, swap, rainbow)
    return Wheel(pieces, wheel.moves + 1, (*wheel.swaps, swap), "solved" if done else "playing")
