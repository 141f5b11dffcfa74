"""A turn of Twin Win."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event, Game, Outcome
from rules.games.twin_win import cards, wording
from rules.games.twin_win.board import (
    ACTIONS,
    CENTRE,
    COLOURS,
    CORNERS,
    EXITS,
    GRID,
    SHAPES,
    Stack,
    State,
    moves_from_goals,
)
from rules.info import Info, Options
from rules.kit.prose import move_told
from rules.kit.pyramids import name_of, piece
from rules.kit.seats import next_seat, others, win_chance
from rules.kit.tuples import put
from rules.step import Step, who

_WITHIN_REACH = 4


class TwinWin(Game[State]):
    info = Info(
        slug="twin-win",
        title="Twin Win",
        blurb="Anyone may move any pyramid. Build one of your two secret goals before they guess it.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2, 3),
        minutes=10,
        secrets=True,
    )
    state_type = State
    verbs = ("swap",)

    def start(self, players: int, options: Options, chance: Chance) -> State:
        trees = dict(zip((CENTRE, *CORNERS), _mixed_trees(chance), strict=True))
        return State(tuple(trees.get(square, ()) for square in GRID.names), *cards.dealt(players, chance))

    def to_act(self, view: State) -> tuple[int, ...]:
        return (view.up,) if view.winner is None else ()

    def turn(self, view: State) -> int:
        return view.turn

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        moves: list[Step] = [
            (start, end) for start in sorted(EXITS) if view.on(start) for end in EXITS[start]
        ]
        return moves + [("swap", *goal.split()) for goal in view.goals[seat]]

    def final(self, view: State, seat: int, step: Step) -> bool:
        """Finishing any tree or nest shows whether somebody holds its card."""
        return step[0] == "swap" or view.completes(*step) is not None

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step[0] == "swap":
            old = " ".join(step[1:])
            state, new = cards.changed(state, seat, old, chance)
            secret = Event(f"You give up the {old} and draw the {new}.", to=(seat,))
            return _after_an_action(state), [Event(f"{who(seat)} swaps a goal."), secret]
        start, end = step
        moved, goal = state.on(start)[-1], state.completes(start, end)
        stacks = put(state.stacks, GRID.index[start], state.on(start)[:-1])
        state = _after_an_action(replace(state, stacks=put(stacks, GRID.index[end], (*state.on(end), moved))))
        events = [Event(move_told(seat, f"a {name_of(moved)}", start, end), step)]
        if goal and state.winner is None:
            events.append(Event(f"Nobody holds the {goal}."))
        return state, events

    def outcome(self, state: State) -> Outcome | None:
        if state.winner is None:
            return None
        goal = next(goal for goal in state.built() if goal in state.goals[state.winner])
        return Outcome((state.winner,), (), f"The {goal} was {who(state.winner)}'s goal.")

    def census(self, state: State) -> Counter[str]:
        piles = (*state.stacks, *state.goals, state.undrawn, [goal for _, goal in state.returned])
        return Counter(each for pile in piles for each in pile)

    def view(self, state: State, seat: int | None) -> State:
        return cards.seen_by(state, seat)

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        return cards.imagined(view, chance)

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        if not words:
            nth = "First" if view.actions == ACTIONS else "Second"
            return f"{nth} of two actions: move any top piece along an arrow, or swap a goal."
        if words[0] == "swap":
            return "Which goal do you give up for a new one?"
        return f"Where does the {name_of(view.on(words[0])[-1])} go?"

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return wording.why_not(view, seat, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        if words[0] == "swap":
            return words[-1] if len(words) > 1 else "Swap goal"
        if len(words) == 1:
            return f"{name_of(view.on(words[0])[-1]).capitalize()} {words[0]}"
        return f"to {words[1]}"

    def spell(self, step: Step) -> str:
        return (" " if step[0] == "swap" else "-").join(step)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        return wording.in_step_words(view, typed)

    def topic(self, view: State) -> str:
        return "Moving"

    def evaluate(self, state: State, seat: int) -> float:
        needs = moves_from_goals(state)
        worths = [-nearest - 0.15 * other for nearest, other in needs]
        worths[state.up] += 0.5 * state.actions + _WITHIN_REACH * (needs[state.up][0] <= state.actions)
        return win_chance(worths, seat, scale=2.5)


def _mixed_trees(chance: Chance) -> list[Stack]:
    """Five trees, each of three different colours."""
    while True:
        layers = [chance.sample(COLOURS, len(COLOURS)) for _ in SHAPES["tree"]]
        trees = list(zip(*layers, strict=True))
        if all(len(set(tree)) == len(tree) for tree in trees):
            return [tuple(map(piece, tree, SHAPES["tree"])) for tree in trees]


def _after_an_action(state: State) -> State:
    built, players = set(state.built()), len(state.goals)
    for seat in (state.up, *others(state.up, players)):
        if built.intersection(state.goals[seat]):
            return replace(state, winner=seat)
    if state.actions > 1:
        return replace(state, actions=state.actions - 1)
    return replace(state, up=next_seat(state.up, players), turn=state.turn + 1, actions=ACTIONS)
