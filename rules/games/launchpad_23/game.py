"""Launchpad 23, as the engine sees it."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Game, Outcome
from rules.games.launchpad_23 import turn, wording
from rules.games.launchpad_23.complex import HIDDEN, UNCHOSEN, State, moves_from_launch
from rules.info import Info, Options
from rules.kit.pyramids import SIZES
from rules.kit.seats import win_chance
from rules.step import END, Step, who

_UNSPENT_WORTH = 0.5


class Launchpad23(Game[State]):
    info = Info(
        slug="launchpad-23",
        title="Launchpad 23",
        blurb="Race to build a five-stage rocket, and misroute the wrong parts to your rivals.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2, 3, 4),
        minutes=20,
        secrets=True,
    )
    state_type = State
    verbs = ("pick", "roll", "place", "steal", "scrap", "end")
    most_buttons = 6

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(players, (UNCHOSEN,) * players)

    def to_act(self, view: State) -> tuple[int, ...]:
        if view.fists:
            return tuple(seat for seat, size in enumerate(view.fists) if size == UNCHOSEN)
        return (view.up,) if view.winner is None else ()

    def turn(self, view: State) -> int:
        return view.turn

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        return turn.steps(view, seat)

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step[0] in ("roll", "pick")

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        return turn.played(state, seat, step, chance)

    def outcome(self, state: State) -> Outcome | None:
        if state.winner is None:
            return None
        return Outcome((state.winner,), (), "Five colours, one size: we have lift-off. Whoosh!")

    def census(self, state: State) -> Counter[str]:
        return state.bank + Counter(part for tower in state.towers for part in tower)

    def view(self, state: State, seat: int | None) -> State:
        fists = (size if by == seat or size == UNCHOSEN else HIDDEN for by, size in enumerate(state.fists))
        return replace(state, fists=tuple(fists))

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        return replace(
            view, fists=tuple(chance.choice(SIZES) if size == HIDDEN else size for size in view.fists)
        )

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        return wording.prompt(view, words)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return wording.why_not(view, seat, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        return wording.label(view, seat, words)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        return wording.in_order(view, seat, typed)

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        if view.moves:
            return [END] if view.moves < view.rolled_moves else []
        steps = self.steps(view, seat)
        return steps if len(steps) <= self.most_buttons else ()

    def warning(self, view: State, seat: int) -> str | None:
        if view.winner is None or view.winner == seat:
            return None
        return f"That finishes {who(view.winner)}'s rocket, and they win."

    def topic(self, view: State) -> str:
        if view.fists:
            return "Setting up"
        return "Moving parts" if view.moves else "New parts"

    def evaluate(self, state: State, seat: int) -> float:
        worths = [-moves_from_launch(state, each) for each in range(state.players)]
        worths[state.up] += _UNSPENT_WORTH * state.moves
        return win_chance(worths, seat, scale=4)
