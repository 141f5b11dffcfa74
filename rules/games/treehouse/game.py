"""A turn of Treehouse: roll, then rearrange."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event, Game, Outcome
from rules.games.treehouse import wording
from rules.games.treehouse.state import HOUSE_COLOUR, State, may_pass, trio_of, uses
from rules.games.treehouse.trio import ACTIONS, TREE, nearness, pieces
from rules.info import Info, Options
from rules.kit.dice import TREEHOUSE_DIE, WILD
from rules.kit.pyramids import colour_of
from rules.kit.seats import next_seat, win_chance
from rules.kit.tuples import put
from rules.step import PASS, ROLL, Step, who


class Treehouse(Game[State]):
    info = Info(
        slug="treehouse",
        title="Treehouse",
        blurb="Tip, hop, dig and swap three pyramids until they match the House.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2, 3, 4),
        minutes=10,
    )
    state_type = State
    verbs = ("roll", *ACTIONS, "pass")
    most_buttons = 10

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State((TREE,) * players)

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.matching else (view.up,)

    def turn(self, view: State) -> int:
        return view.turn

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        return [*uses(view, view.die), *[PASS] * may_pass(view)] if view.die else [ROLL]

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step == ROLL

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == ROLL:
            return _rolled(state, chance)
        if step == PASS:
            return _handed_over(state), [Event(f"{who(seat)} passes.")]
        line = uses(state, state.die)[step]
        if colour_of(step[1]) == HOUSE_COLOUR:
            after = replace(state, house=line)
        else:
            after = replace(state, trios=put(state.trios, seat, line))
        moved = step[1:] if step[0] == "swap" else step[1:2]
        return _handed_over(after), [Event(wording.story(state, step), moved)]

    def outcome(self, state: State) -> Outcome | None:
        if not state.matching:
            return None
        if state.up in state.matching:
            return Outcome((state.up,), (), "Their trio matches the House.")
        tie = "Their trios match the House at once, which is a tie."
        return Outcome(state.matching, (), tie if state.matching[1:] else "The House now matches their trio.")

    def census(self, state: State) -> Counter[str]:
        lines = state.lines.items()
        return Counter(trio_of(colour)[pips] for colour, line in lines for pips in "".join(map(pieces, line)))

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        return wording.prompt(view, words)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return wording.why_not(view, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        return wording.label(view, words)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        return wording.step_words(view, typed)

    def topic(self, view: State) -> str:
        return view.die.capitalize() if view.die in ACTIONS else "Your turn"

    def evaluate(self, state: State, seat: int) -> float:
        return win_chance([nearness(line, state.house) for line in state.trios], seat, scale=0.5)


def _rolled(state: State, chance: Chance) -> Applied[State]:
    events = []
    while not uses(state, face := chance.choice(TREEHOUSE_DIE)):
        events.append(
            Event(f"{who(state.up)} rolls {face.capitalize()}, which fits nowhere, and rolls again.")
        )
    anything = ": any action" if face == WILD else ""
    return replace(state, die=face), [*events, Event(f"{who(state.up)} rolls {face.capitalize()}{anything}.")]


def _handed_over(state: State) -> State:
    if state.matching:
        return replace(state, die="")
    return replace(state, die="", up=next_seat(state.up, len(state.trios)), turn=state.turn + 1)
