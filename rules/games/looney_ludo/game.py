"""A turn of Looney Ludo: roll, then spend points and take an action in any order."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event, Game, Outcome
from rules.games.looney_ludo import wording
from rules.games.looney_ludo.actions import ACTIONS, acted, action_steps, may_reroll, moves, open_actions
from rules.games.looney_ludo.boards import layout
from rules.games.looney_ludo.state import TOP, State, costs, points_from_home, set_up
from rules.info import Info, Options
from rules.kit.dice import PIPS_DIE, TREEHOUSE_DIE
from rules.kit.prose import count, move_told
from rules.kit.pyramids import SEAT_COLOURS, name_of
from rules.kit.seats import next_seat, win_chance
from rules.kit.tiles import spelt_apart
from rules.kit.tuples import without
from rules.step import END, ROLL, Step, who


class LooneyLudo(Game[State]):
    info = Info(
        slug="looney-ludo",
        title="Looney Ludo",
        blurb="Race three pyramids home while everyone swaps, spins and moves the boards under them.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2, 3, 4, 5, 6),
        minutes=20,
    )
    state_type = State
    verbs = ("roll", "move", *ACTIONS, "end")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return set_up(players, chance)

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.nested else (view.up,)

    def turn(self, view: State) -> int:
        return view.turn

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        if not view.dice:
            return [ROLL]
        actions = [step for action in open_actions(view) for step in action_steps(view, action)]
        return [*moves(view), *actions, *[ROLL] * may_reroll(view), END]

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step == ROLL

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == ROLL:
            return _rolled(state, chance)
        if step == END:
            after = State(state.boards, state.pieces, up=next_seat(seat, state.players), turn=state.turn + 1)
            return after, [Event(f"{who(seat)} ends the turn without moving.")] * (not state.spent)
        if step[0] == "move":
            return _moved(state, step[1], step[2])
        boards = tuple(word for word in step if word in SEAT_COLOURS)
        return acted(state, step), [Event(wording.story(seat, step), boards)]

    def outcome(self, state: State) -> Outcome | None:
        if not (nested := state.nested):
            return None
        return Outcome((state.up,) if state.up in nested else nested, (), "Their nest is home.")

    def census(self, state: State) -> Counter[str]:
        boards = len({(board.across, board.up) for board in state.boards})
        return Counter([pyramid for pyramid, _ in state.pieces] + ["board"] * boards)

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        return wording.prompt(view, words)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return wording.why_not(view, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        return wording.label(view, words)

    def spell(self, step: Step) -> str:
        return spelt_apart(step)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        return wording.step_words(view, typed)

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        return [ROLL] if not view.dice or may_reroll(view) else []

    def topic(self, view: State) -> str:
        return "Actions" if open_actions(view) else "Moving"

    def evaluate(self, state: State, seat: int) -> float:
        return win_chance([-points_from_home(state, each) for each in range(state.players)], seat, scale=7)


def _rolled(state: State, chance: Chance) -> Applied[State]:
    """Tip and dig take nothing away, so they are in force as soon as they are rolled."""
    dice = (chance.choice(PIPS_DIE), chance.choice(PIPS_DIE))
    face = state.face or chance.choice(TREEHOUSE_DIE)
    after = replace(state, dice=dice, face=face, action=face if face in ("tip", "dig") else "")
    text = (
        f"{who(state.up)} rolls {dice[0]}, {dice[1]} and {face.capitalize()}: {count(after.points, 'point')}."
    )
    return after, [Event(text)]


def _moved(state: State, pyramid: str, to: str) -> Applied[State]:
    names, start = layout(state.boards).names, state.square_of(pyramid)
    end = start if to == TOP else names.index(to)
    pieces = sorted((*without(state.pieces, (pyramid, start)), (pyramid, end)), key=lambda each: each[1])
    after = replace(state, pieces=tuple(pieces), spent=state.spent + costs(state, pyramid)[to], aimed=())
    if to == TOP:
        return after, [
            Event(f"{who(state.up)} moves a {name_of(pyramid)} to the top of {names[end]}.", (names[end],))
        ]
    return after, [Event(move_told(state.up, f"a {name_of(pyramid)}", names[start], to), (names[start], to))]
