"""The rules of Treehouse: roll, then rearrange."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Outcome, Rules
from rules.games.treehouse import wording
from rules.games.treehouse.state import HOUSE_COLOUR, State, may_pass, trio_of, uses
from rules.games.treehouse.trio import ACTIONS, TREE, pieces
from rules.info import Options
from rules.kit.dice import TREEHOUSE_DIE
from rules.kit.pyramids import colour_of
from rules.kit.seats import next_seat
from rules.kit.tuples import put
from rules.step import PASS, ROLL, Step


class TreehouseRules(Rules[State]):
    state_type = State
    verbs = ("roll", *ACTIONS, "pass")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State((TREE,) * players)

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.matching else (view.up,)

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        if not view.die:
            return [ROLL]
        actions = list(uses(view, view.die))
        return [*actions, PASS] if may_pass(view) else actions

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step == ROLL

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == ROLL:
            return _rolled(state, chance)
        if step == PASS:
            return _handed_over(state), [wording.passed(seat)]
        line = uses(state, state.die)[step]
        if colour_of(step[1]) == HOUSE_COLOUR:
            after = replace(state, house=line)
        else:
            after = replace(state, trios=put(state.trios, seat, line))
        return _handed_over(after), [wording.acted(state, step)]

    def outcome(self, state: State) -> Outcome | None:
        if not state.matching:
            return None
        if state.up in state.matching:
            return Outcome((state.up,), (), wording.MATCHED)
        reason = wording.TIED if len(state.matching) > 1 else wording.MATCHED_BY_RIVAL
        return Outcome(state.matching, (), reason)

    def census(self, state: State) -> Counter[str]:
        lines = state.lines.items()
        return Counter(trio_of(colour)[pips] for colour, line in lines for pips in "".join(map(pieces, line)))


def _rolled(state: State, chance: Chance) -> Applied[State]:
    events = []
    while not uses(state, face := chance.choice(TREEHOUSE_DIE)):
        events.append(wording.rolled_again(state.up, face))
    return replace(state, die=face), [*events, wording.rolled(state.up, face)]


def _handed_over(state: State) -> State:
    if state.matching:
        return replace(state, die="")
    return replace(state, die="", up=next_seat(state.up, len(state.trios)), turn=state.turn + 1)
