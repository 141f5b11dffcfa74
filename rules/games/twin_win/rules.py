"""The rules of Twin Win."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Outcome, Rules
from rules.games.twin_win import wording
from rules.games.twin_win.state import (
    ACTIONS,
    CENTRE,
    COLOURS,
    CORNERS,
    EXITS,
    GOALS,
    GRID,
    HAND,
    HIDDEN,
    SHAPES,
    Stack,
    State,
)
from rules.info import Options
from rules.kit.pyramids import piece
from rules.kit.seats import next_seat, others
from rules.kit.tuples import put, without
from rules.step import Step


class TwinWinRules(Rules[State]):
    state_type = State
    verbs = ("swap",)

    def start(self, players: int, options: Options, chance: Chance) -> State:
        trees = dict(zip((CENTRE, *CORNERS), _mixed_trees(chance), strict=True))
        deck = chance.sample(list(GOALS), len(GOALS))
        return State(
            stacks=tuple(trees.get(square, ()) for square in GRID.names),
            goals=tuple(tuple(sorted(deck[HAND * seat : HAND * (seat + 1)])) for seat in range(players)),
            undrawn=tuple(sorted(deck[HAND * players :])),
        )

    def to_act(self, view: State) -> tuple[int, ...]:
        return (view.up,) if view.winner is None else ()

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
            state, new = _goal_swapped(state, seat, old, chance)
            return _after_an_action(state), wording.swapped(seat, old, new)
        start, end = step
        moved, goal = state.on(start)[-1], state.completes(start, end)
        stacks = put(state.stacks, GRID.index[start], state.on(start)[:-1])
        state = _after_an_action(replace(state, stacks=put(stacks, GRID.index[end], (*state.on(end), moved))))
        events = [wording.moved(seat, moved, start, end)]
        if goal and state.winner is None:
            events.append(wording.unclaimed(goal, end))
        return state, events

    def outcome(self, state: State) -> Outcome | None:
        if state.winner is None:
            return None
        goal = next(goal for goal in state.built() if goal in state.goals[state.winner])
        return Outcome((state.winner,), (), wording.won(state.winner, goal))

    def census(self, state: State) -> Counter[str]:
        piles = (*state.stacks, *state.goals, state.undrawn, [goal for _, goal in state.returned])
        return Counter(each for pile in piles for each in pile)

    def view(self, state: State, seat: int | None) -> State:
        """A seat knows its own goals and the cards that it put back. All hands show once the game is won."""
        over = state.winner is not None
        goals = tuple(hand if over or by == seat else (HIDDEN,) * HAND for by, hand in enumerate(state.goals))
        returned = tuple((by, goal if by == seat else HIDDEN) for by, goal in state.returned)
        return replace(state, goals=goals, undrawn=(HIDDEN,) * len(state.undrawn), returned=returned)


def _mixed_trees(chance: Chance) -> list[Stack]:
    """Five trees, each of three different colours."""
    while True:
        layers = [chance.sample(COLOURS, len(COLOURS)) for _ in SHAPES["tree"]]
        trees = list(zip(*layers, strict=True))
        if all(len(set(tree)) == len(tree) for tree in trees):
            return [tuple(map(piece, tree, SHAPES["tree"])) for tree in trees]


def _goal_swapped(state: State, seat: int, old: str, chance: Chance) -> tuple[State, str]:
    """Draws a new goal, and only then puts the old one at the bottom."""
    if state.undrawn:
        new = chance.choice(state.undrawn)
        state = replace(state, undrawn=without(state.undrawn, new))
    else:
        new = state.returned[0][1]
        state = replace(state, returned=state.returned[1:])
    hand = tuple(sorted((*without(state.goals[seat], old), new)))
    return replace(state, goals=put(state.goals, seat, hand), returned=(*state.returned, (seat, old))), new


def _after_an_action(state: State) -> State:
    built, players = set(state.built()), len(state.goals)
    for seat in (state.up, *others(state.up, players)):
        if built.intersection(state.goals[seat]):
            return replace(state, winner=seat)
    if state.actions > 1:
        return replace(state, actions=state.actions - 1)
    return replace(state, up=next_seat(state.up, players), turn=state.turn + 1, actions=ACTIONS)
