"""The rules of Ice Dice: roll, take, and stop or bust."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Outcome, Rules
from rules.games.ice_dice import wording
from rules.games.ice_dice.state import TRIOS_TO_WIN, Roll, State
from rules.info import Options
from rules.kit.dice import COLOUR_DIE, DIE_COLOURS, PYRAMID_DIE
from rules.kit.pyramids import Piece, monochrome_trios
from rules.kit.seats import next_seat
from rules.kit.tuples import put, without
from rules.step import ROLL, STOP, Step, seat_of, seat_word


class IceDiceRules(Rules[State]):
    state_type = State
    verbs = ("roll", "stop", "take", "steal", "rob")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(((),) * players, bool(options["keep_going"]))

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.over else (view.up,)

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        if view.stealing:
            return [("rob", seat_word(holder)) for holder in view.holders(view.stealing)]
        if view.choosing:
            return [("take" if view.in_bank(each) else "steal", each) for each in view.offered()]
        return [ROLL, STOP] if view.rolled and not view.keep_going else [ROLL]

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step == ROLL

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == ROLL:
            roll = Roll(chance.choice(PYRAMID_DIE), chance.choice(COLOUR_DIE))
            after, events = _rolled(replace(state, roll=roll, rolled=True), roll)
            return after, [wording.rolled(seat, roll), *events]
        if step == STOP:
            return _vaulted(state), [wording.stopped(state)]
        if step[0] == "rob":
            return _taken(state, state.stealing, seat_of(step[1]))
        return _chosen(state, step[1])

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        scores = tuple(map(monochrome_trios, state.vaults))
        return Outcome((state.up,), scores, wording.won(state.up))

    def census(self, state: State) -> Counter[str]:
        return state.bank + Counter(state.in_play)


def _rolled(state: State, roll: Roll) -> Applied[State]:
    if roll.colour in state.busting_colours:
        if state.keep_going:
            return _vaulted(state), [wording.colour_repeated(state, roll)]
        return _handed_over(state), [wording.bust(state, roll)]
    offered = state.offered()
    if not offered:
        return state, [wording.got_nothing(state.up)]
    return _chosen(state, offered[0]) if len(offered) == 1 else (replace(state, choosing=True), [])


def _chosen(state: State, wanted: Piece) -> Applied[State]:
    if state.in_bank(wanted):
        return _taken(state, wanted, None)
    holders = state.holders(wanted)
    if len(holders) == 1:
        return _taken(state, wanted, holders[0])
    return replace(state, choosing=False, stealing=wanted), []


def _taken(state: State, wanted: Piece, victim: int | None) -> Applied[State]:
    """Move a piece to the counter, from the victim's vault or else from the bank."""
    if victim is not None:
        state = replace(state, vaults=put(state.vaults, victim, without(state.vaults[victim], wanted)))
    state = replace(state, counter=(*state.counter, wanted), choosing=False, stealing="")
    taken = wording.taken(state.up, wanted, victim)
    if len(state.counter) < len(DIE_COLOURS):
        return state, [taken]
    after = _vaulted(state, again=not state.keep_going)
    return after, [taken, wording.five_colours(state, won=after.over)]


def _vaulted(state: State, *, again: bool = False) -> State:
    """Move the counter to the roller's vault. With `again`, the next turn is theirs too."""
    vault = tuple(sorted(state.vaults[state.up] + state.counter))
    after = replace(state, vaults=put(state.vaults, state.up, vault), counter=())
    if monochrome_trios(vault) >= TRIOS_TO_WIN:
        return replace(after, over=True)
    return replace(after, turn=state.turn + 1, rolled=False) if again else _handed_over(after)


def _handed_over(state: State) -> State:
    up = next_seat(state.up, state.players)
    return replace(state, counter=(), rolled=False, up=up, turn=state.turn + 1)
