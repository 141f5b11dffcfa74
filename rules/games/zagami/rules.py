"""The rules of Zagami. A turn is a move, a meal, and the action of an enzyme."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event, Outcome, Rules
from rules.games.zagami import eating, enzymes
from rules.games.zagami.state import (
    COLOURS,
    EACH_SIZE,
    FUNCTIONS,
    PLAYERS,
    STALE_ROUNDS,
    State,
    in_play,
    set_up,
)
from rules.games.zagami.wording import events
from rules.info import Options
from rules.kit.pyramids import trios
from rules.kit.seats import next_seat
from rules.step import END, PASS, Step

_SUPPLY = Counter(trios(COLOURS, EACH_SIZE))


class ZagamiRules(Rules[State]):
    state_type = State
    verbs = (eating.EAT, *FUNCTIONS, *END, *PASS)

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(set_up())

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.stage == "over" else (view.up,)

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        if view.stage == "move":
            return [*eating.moves(view), PASS]
        if view.stage == "eat":
            return [*eating.meals(view), END] if view.moved else eating.meals(view)
        return [*enzymes.actions(view), END]

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == END:
            return _ended(state, [])
        if step == PASS:
            return _ended(replace(state, passes=state.passes + 1), [events.passed(seat)])
        if state.stage == "move":
            after = eating.moved(state, step)
            told = events.moved(state, after, step)
            return (after, told) if eating.can_eat(after) else _ended(after, told)
        if state.stage == "eat":
            after = eating.eaten(state, step)
            told = [events.ate(state, after)]
        else:
            after, told = enzymes.fired(state, step), [events.fired(state, step)]
        return (after, told) if enzymes.actions(after) else _ended(after, told)

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(state.alive, (), events.ending(state)) if state.stage == "over" else None

    def eliminated(self, view: State) -> tuple[int, ...]:
        return view.out

    def agreed_winners(self, view: State) -> tuple[int, ...]:
        return view.alive

    def has_repetition_claim(self, state: State) -> bool:
        return False

    def census(self, state: State) -> Counter[str]:
        """The stashes are whatever is not in play, so only a piece too many can show here."""
        return _SUPPLY | Counter(in_play(state))


def _ended(state: State, told: Sequence[Event]) -> Applied[State]:
    if state.last_meal == state.turn and (fallen := sorted(set(state.alive) - state.on_the_board)):
        kept = tuple(() if seat in fallen else each for seat, each in enumerate(state.enzymes))
        state = replace(state, out=(*state.out, *fallen), enzymes=kept)
        told = [*told, *map(events.eliminated, fallen)]
    alive = PLAYERS - len(state.out)
    rest = State(state.stacks, state.enzymes, state.out, passes=state.passes, last_meal=state.last_meal)
    if alive < 2 or state.passes >= alive or state.turn - state.last_meal >= STALE_ROUNDS * alive:
        return replace(rest, stage="over", up=state.up, turn=state.turn), told
    return replace(rest, up=next_seat(state.up, PLAYERS, state.out), turn=state.turn + 1), told
