"""A turn of Zagami: move, eat, fire an enzyme. Then who is out, and who has won."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event, Game, Outcome
from rules.games.zagami import eating, enzymes, judgement, notation, refusals, wording
from rules.games.zagami.state import (
    COLOURS,
    EACH_SIZE,
    FUNCTIONS,
    OWNER,
    PLAYERS,
    STALE_ROUNDS,
    State,
    in_play,
    set_up,
)
from rules.info import Info, Options
from rules.kit.pyramids import trios
from rules.kit.seats import next_seat
from rules.step import END, PASS, Step, who

_SUPPLY = Counter(trios(COLOURS, EACH_SIZE))


class Zagami(Game[State]):
    info = Info(
        slug="zagami",
        title="Zagami",
        blurb="Four colonies of Martian microbes share one meteorite. Eat everyone else.",
        designers=("Kory Heath", "John Cooper"),
        publisher="",
        players=(PLAYERS,),
        minutes=45,
    )
    state_type = State
    verbs = (eating.EAT, *FUNCTIONS, *END, *PASS)

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(set_up())

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.stage == "over" else (view.up,)

    def turn(self, view: State) -> int:
        return view.turn

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        if view.stage == "move":
            return [*eating.moves(view), PASS]
        if view.stage == "eat":
            return eating.meals(view) + [END] * view.moved
        return [*enzymes.actions(view), END]

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == END:
            return _ended(state, [])
        if step == PASS:
            return _ended(replace(state, passes=state.passes + 1), [Event(f"{who(seat)} passes.")])
        if state.stage == "move":
            state, events = eating.moved(state, step)
            return (state, events) if eating.can_eat(state) else _ended(state, events)
        state, events = eating.eaten(state, step) if state.stage == "eat" else enzymes.fired(state, step)
        return (state, events) if enzymes.actions(state) else _ended(state, events)

    def outcome(self, state: State) -> Outcome | None:
        if state.stage != "over":
            return None
        alive = state.alive
        if len(alive) < 2:
            return Outcome(alive, (), "Only one colony is left. Zagami!" if alive else "No colony is left.")
        why = (
            "everyone passed"
            if state.passes >= len(alive)
            else f"nothing was eaten for {STALE_ROUNDS} rounds"
        )
        return Outcome(alive, (), f"Stalemate: {why}.")

    def eliminated(self, view: State) -> tuple[int, ...]:
        return view.out

    def agreed_winners(self, view: State) -> tuple[int, ...]:
        return view.alive

    def census(self, state: State) -> Counter[str]:
        """The stashes are whatever is not in play, so only a piece too many can show here."""
        return _SUPPLY | Counter(in_play(state))

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        return wording.prompt(view, words)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return refusals.why_not(view, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        return wording.label(view, words)

    def spell(self, step: Step) -> str:
        return notation.spell(step)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        return notation.step_words(view, typed)

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        return () if view.stage == "move" else super().buttons(view, seat)

    def warning(self, view: State, seat: int) -> str | None:
        gone = view.alive and seat not in _on_the_board(view)
        return "That leaves you no piece on the board, so you are out." if gone else None

    def topic(self, view: State) -> str:
        return {"eat": "Eating", "fire": "Enzyme actions"}.get(view.stage, "Moving")

    def evaluate(self, state: State, seat: int) -> float:
        return judgement.chance(state, seat)


def _on_the_board(state: State) -> set[int]:
    return {OWNER[microbe[0]] for stack in state.stacks for microbe in stack}


def _ended(state: State, events: Sequence[Event]) -> Applied[State]:
    if state.last_meal == state.turn and (fallen := sorted(set(state.alive) - _on_the_board(state))):
        kept = tuple(() if seat in fallen else each for seat, each in enumerate(state.enzymes))
        state = replace(state, out=(*state.out, *fallen), enzymes=kept)
        events = [*events, *(Event(f"{who(seat)} has no microbes left, and is out.") for seat in fallen)]
    alive = PLAYERS - len(state.out)
    rest = State(state.stacks, state.enzymes, state.out, passes=state.passes, last_meal=state.last_meal)
    if alive < 2 or state.passes >= alive or state.turn - state.last_meal >= STALE_ROUNDS * alive:
        return replace(rest, stage="over", up=state.up, turn=state.turn), events
    return replace(rest, up=next_seat(state.up, PLAYERS, state.out), turn=state.turn + 1), events
