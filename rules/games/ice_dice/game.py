"""A turn of Ice Dice: roll, take, and stop or bust."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event, Game, Outcome
from rules.games.ice_dice import wording
from rules.games.ice_dice.table import TRIOS_TO_WIN, Roll, State, progress
from rules.info import Info, Option, Options
from rules.kit.dice import COLOUR_DIE, DIE_COLOURS, PYRAMID_DIE
from rules.kit.prose import count
from rules.kit.pyramids import Piece, monochrome_trios, name_of
from rules.kit.seats import next_seat, win_chance
from rules.kit.tuples import put, without
from rules.menu import MOST_BUTTONS
from rules.step import ROLL, STOP, Step, seat_of, seat_word, who

_STILL_TO_GAIN = (1.0, 0.4, 0.05, 0.0, 0.0, 0.0)
"""The share of an average turn's progress that is yet to come, by the pieces on the counter."""


class IceDice(Game[State]):
    info = Info(
        slug="ice-dice",
        title="Ice Dice",
        blurb="Roll for pyramids and press your luck: the same colour twice loses the lot.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2, 3, 4),
        minutes=10,
        options=(
            Option(
                "keep_going", "Keep going", "Nobody busts: roll until a colour repeats, then keep it all."
            ),
        ),
        unit="trios",
    )
    state_type = State
    verbs = ("roll", "stop", "take", "steal", "rob")
    most_buttons = MOST_BUTTONS

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(((),) * players, bool(options["keep_going"]))

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.over else (view.up,)

    def turn(self, view: State) -> int:
        return view.turn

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
            return after, [Event(f"{who(seat)} rolls {wording.dice(roll)}."), *events]
        if step == STOP:
            return _vaulted(state, f"{who(seat)} stops and")
        if step[0] == "rob":
            return _taken(state, state.stealing, seat_of(step[1]))
        return _chosen(state, step[1])

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        scores = tuple(map(monochrome_trios, state.vaults))
        return Outcome((state.up,), scores, f"{who(state.up)} has three single-colour trios.")

    def census(self, state: State) -> Counter[str]:
        return state.bank + Counter(state.in_play)

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        return wording.prompt(view)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return wording.why_not(view, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        return wording.label(view, words) or super().label(view, seat, words)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        """A lone colour or size may settle the piece. `take` will do for a theft, but not the reverse."""
        if typed in (("end",), ("bank",), ("vault",)):
            return STOP
        if view.stealing:
            return ("rob", typed[-1]) if typed[-1].startswith("player") else typed
        named = typed[1:] if typed[0] in ("take", "steal") else typed
        if view.choosing and len(named) == 1:
            steps = self.steps(view, seat)
            meant = [step for step in steps if named[0] in (step[1], *name_of(step[1]).split())]
            if len(meant) == 1 and typed[0] == "steal":
                return ("steal", meant[0][1])
            if len(meant) == 1:
                return meant[0]
        return typed

    def topic(self, view: State) -> str:
        if view.stealing:
            return "Stealing"
        return "Rolling" if view.choosing or not view.rolled else "Stopping and busting"

    def evaluate(self, state: State, seat: int) -> float:
        players, up = state.players, state.up
        worths = [
            progress(vault) - (each - up) % players / players for each, vault in enumerate(state.vaults)
        ]
        due = [(state.stealing,)] if state.stealing else [()]
        if state.choosing:
            due = [(each,) for each in state.offered()]
        hoped = max(progress(state.vaults[up] + state.counter + extra) for extra in due)
        worths[up] = hoped - 1 + _STILL_TO_GAIN[len(state.counter) + len(due[0])]
        return win_chance(worths, seat, scale=2)


def _rolled(state: State, roll: Roll) -> Applied[State]:
    name = who(state.up)
    if roll.colour in state.busting_colours:
        if state.keep_going:
            return _vaulted(state, f"{roll.colour.capitalize()} again: {name}")
        lost = count(len(state.counter), "piece")
        return _handed_over(state), [Event(f"Bust! {name} loses {lost} to a second {roll.colour}.")]
    offered = state.offered()
    if not offered:
        return state, [Event(f"{name} owns all of those, and gets nothing.")]
    return _chosen(state, offered[0]) if len(offered) == 1 else (replace(state, choosing=True), [])


def _chosen(state: State, wanted: Piece) -> Applied[State]:
    if state.in_bank(wanted):
        return _taken(state, wanted, None)
    holders = state.holders(wanted)
    if len(holders) == 1:
        return _taken(state, wanted, holders[0])
    event = Event(f"{who(state.up)} will steal a {name_of(wanted)}.")
    return replace(state, choosing=False, stealing=wanted), [event]


def _taken(state: State, wanted: Piece, victim: int | None) -> Applied[State]:
    name, vaults = who(state.up), state.vaults
    text = f"{name} takes a {name_of(wanted)}."
    if victim is not None:
        vaults = put(vaults, victim, without(vaults[victim], wanted))
        text = f"{name} steals a {name_of(wanted)} from {who(victim)}."
    state = replace(state, vaults=vaults, counter=(*state.counter, wanted), choosing=False, stealing="")
    if len(state.counter) < len(DIE_COLOURS):
        return state, [Event(text, (wanted,))]
    cheer = "All five colours:" if state.keep_going else "Rainbow!"
    state, events = _vaulted(state, f"{cheer} {name}", again=not state.keep_going)
    return state, [Event(text, (wanted,)), *events]


def _vaulted(state: State, subject: str, *, again: bool = False) -> Applied[State]:
    vault = tuple(sorted(state.vaults[state.up] + state.counter))
    text = f"{subject} vaults {count(len(state.counter), 'piece')}"
    after = replace(state, vaults=put(state.vaults, state.up, vault), counter=())
    if monochrome_trios(vault) >= TRIOS_TO_WIN:
        after = replace(after, over=True)
    elif again:
        after, text = replace(after, turn=state.turn + 1, rolled=False), f"{text} and goes again"
    else:
        after = _handed_over(after)
    return after, [Event(f"{text}.", (seat_word(state.up), *state.counter))]


def _handed_over(state: State) -> State:
    up = next_seat(state.up, state.players)
    return replace(state, counter=(), rolled=False, up=up, turn=state.turn + 1)
