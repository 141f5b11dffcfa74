"""Color Wheel's styles of play, and how each ends."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Effort, Event, Game, Outcome, Timer
from rules.games.color_wheel import puzzle, wording
from rules.games.color_wheel.deal import deal
from rules.games.color_wheel.puzzle import PAR, RAINBOW, STYLES, TURNS, Pieces, State, Swap, Wheel
from rules.games.color_wheel.solver import solve
from rules.info import Info, Option, Options
from rules.kit.prose import count
from rules.kit.pyramids import name_of
from rules.kit.seats import win_chance
from rules.kit.tuples import put, swapped
from rules.kit.wheel import INDEX, NAMES, SPACES
from rules.step import STOP, Step, who


class ColorWheel(Game[State]):
    info = Info(
        slug="color-wheel",
        title="Color Wheel",
        blurb="Sort forty jumbled pyramids by colour in 27 swaps: alone, together or in a race.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(1, 2, 3, 4, 5),
        minutes=15,
        options=(
            Option("style", "Style", "Share a wheel in turns or all at once, or race on one each.", STYLES),
            Option(
                "timer", "Timer in minutes", "Beat a countdown, in any number of moves.", (False, 15, 10, 5)
            ),
            Option("rainbow", "Rainbow", "The groups must also go round the rim in rainbow order."),
        ),
        secrets=True,
        unit="moves",
        low_score=True,
    )
    state_type = State
    verbs = ("swap", "stop")

    def check(self, players: int, options: Options) -> str | None:
        if players == 1 and options["style"] != TURNS:
            return f"The {options['style']} game needs at least 2 players."
        return None

    def start(self, players: int, options: Options, chance: Chance) -> State:
        style, rainbow = str(options["style"]), bool(options["rainbow"])
        pieces = deal(rainbow, chance)
        wheels = (Wheel(pieces),) * (players if style == puzzle.HEAD_TO_HEAD else 1)
        return State(players, pieces, wheels, style, rainbow, int(options["timer"]))

    def to_act(self, view: State) -> tuple[int, ...]:
        if view.over:
            return ()
        if view.style == TURNS:
            return (view.wheels[0].moves % view.players,)
        return tuple(seat for seat in range(view.players) if view.wheel_of(seat).status == "playing")

    def turn(self, view: State) -> int:
        return 1 + sum(wheel.moves for wheel in view.wheels)

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        swaps = _swaps(view.wheel_of(seat).pieces)
        return (*swaps, STOP) if view.may_stop(seat) else swaps

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        wheel = state.wheel_of(seat)
        if step == STOP:
            wheel, events = replace(wheel, status="stopped"), [Event(f"{who(seat)} gives up.")]
        else:
            events = _told(state, seat, step)
            wheel = _after(wheel, step, state.rainbow)
        if wheel.status == "solved" and state.rivals:
            events.append(Event(f"{who(seat)} solves it in {count(wheel.moves, 'move')}."))
        return replace(state, wheels=put(state.wheels, seat if state.rivals else 0, wheel)), events

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        seats, best = range(state.players), state.solved_in
        wheels = [state.wheel_of(seat) for seat in seats]
        scores = tuple(wheel.moves for wheel in wheels)
        if best is None:
            return Outcome((), scores, "Time ran out." if state.timed_out else "The wheel was left unsolved.")
        counts = state.rivals or state.minutes or best <= PAR
        solvers = tuple(seat for seat in seats if wheels[seat].status == "solved" and scores[seat] == best)
        return Outcome(solvers if counts else (), scores, wording.result(state, best))

    def census(self, state: State) -> Counter[str]:
        return Counter(chain.from_iterable(wheel.pieces for wheel in state.wheels))

    def final(self, view: State, seat: int, step: Step) -> bool:
        """Finishing a race may end it, which shows every wheel."""
        pieces = view.wheel_of(seat).pieces
        return view.rivals and (step == STOP or puzzle.solves(pieces, _spaces(step), view.rainbow))

    def view(self, state: State, seat: int | None) -> State:
        if not state.rivals or state.over:
            return state
        wheels = enumerate(state.wheels)
        seen = (wheel if owner == seat else replace(wheel, pieces=(), swaps=()) for owner, wheel in wheels)
        return replace(state, wheels=tuple(seen))

    def cooperative(self, view: State) -> bool:
        return not view.rivals

    def live(self, view: State) -> bool:
        return view.style != TURNS

    def timer(self, view: State) -> Timer | None:
        return Timer("countdown", 60 * view.minutes) if view.minutes and not view.over else None

    def time_up(self, state: State, chance: Chance) -> Applied[State]:
        return replace(state, timed_out=True), [Event("Time is up.")]

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view, seat)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        return wording.prompt(view, seat, words)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return wording.why_not(view, seat, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        if len(words) == 1:
            return "Give up" if words == STOP else "Swap"
        piece = view.wheel_of(seat).pieces[INDEX[words[-1]]]
        return f"{'with ' * (len(words) == 3)}{words[-1]} ({name_of(piece)})"

    def words(self, view: State, seat: int, typed: Step) -> Step:
        typed = tuple(word for word in typed if word != "and")
        return ("swap", *typed) if typed and typed[0] in INDEX else typed

    def topic(self, view: State) -> str:
        return "Rainbow" if view.rainbow else "Swapping"

    def evaluate(self, state: State, seat: int) -> float:
        expected = [wheel.moves + _moves_to_go(wheel) for wheel in state.wheels]
        if state.rivals:
            return win_chance([-moves for moves in expected], seat, scale=4)
        return win_chance([-expected[0], -PAR], 0, scale=12)

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        def guessed(wheel: Wheel) -> Wheel:
            return replace(wheel, pieces=tuple(chance.sample(view.deal, len(view.deal))))

        return replace(view, wheels=tuple(wheel if wheel.pieces else guessed(wheel) for wheel in view.wheels))

    def plan(self, view: State, seat: int, effort: Effort, chance: Chance) -> Sequence[Step]:
        swaps = solve(view.wheel_of(seat).history(), view.rainbow, effort)
        return [("swap", NAMES[a], NAMES[b]) for a, b in swaps[:1]]


@lru_cache(maxsize=32)
def _swaps(pieces: Pieces) -> tuple[Step, ...]:
    """Each in both orders, so that either pyramid can be picked first."""
    partners = {kind: [NAMES[b] for b in SPACES if puzzle.may_swap(kind, pieces[b])] for kind in set(pieces)}
    return tuple(("swap", NAMES[a], other) for a in SPACES for other in partners[pieces[a]])


def _spaces(step: Step) -> Swap:
    return INDEX[step[1]], INDEX[step[2]]


def _after(wheel: Wheel, step: Step, rainbow: bool) -> Wheel:
    swap = _spaces(step)
    pieces = swapped(wheel.pieces, *swap)
    done = puzzle.solves(wheel.pieces, swap, rainbow)
    return Wheel(pieces, wheel.moves + 1, (*wheel.swaps, swap), "solved" if done else "playing")


def _told(state: State, seat: int, step: Step) -> list[Event]:
    """A rival's swap names no places: they are on no wheel but the rival's own."""
    wheel = state.wheel_of(seat)
    first, second = (f"{name_of(wheel.pieces[INDEX[word]])} {word}" for word in step[1:])
    text = f"{who(seat)} swaps {first} and {second}."
    if state.rivals:
        return [Event(f"{who(seat)} makes move {wheel.moves + 1}."), Event(text, to=(seat,))]
    return [Event(text, step[1:])]


def _moves_to_go(wheel: Wheel) -> float:
    if wheel.status == "playing":
        return 1.5 * (puzzle.group_count(wheel.pieces) - len(RAINBOW))
    return 0 if wheel.status == "solved" else 10 * PAR
