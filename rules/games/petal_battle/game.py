"""Sequencing, and the six turns that follow it."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event, Game, Outcome
from rules.games.petal_battle import daisy, wording
from rules.games.petal_battle.daisy import COLOURS, HIDDEN, INDEX, PETALS, Board, State
from rules.info import Info, Options
from rules.kit.pyramids import LARGE, SIZE_NAMES, SIZES, SMALL, bank, name_of, piece, size_of, trios
from rules.kit.seats import win_chance
from rules.kit.tuples import put
from rules.step import END, Step, who

ORDERS = tuple(permutations(SIZES))
SEQUENCES = tuple(("sequence", "".join(map(str, order))) for order in ORDERS)
TURNS_IN_A_SEQUENCE = 6


class PetalBattle(Game[State]):
    info = Info(
        slug="petal-battle",
        title="Petal Battle",
        blurb="Plan three turns in secret, then spawn, bump and squish your way round a daisy.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2,),
        minutes=10,
        secrets=True,
    )
    state_type = State
    verbs = ("sequence", "spawn", "grow", "move")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(tuple(held for colour in COLOURS for held in (piece(colour, LARGE), "", "", "", "")))

    def to_act(self, view: State) -> tuple[int, ...]:
        if view.winner is not None:
            return ()
        return tuple(seat for seat, chosen in enumerate(view.sequences) if not chosen) or (view.up,)

    def turn(self, view: State) -> int:
        return view.turn

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        return SEQUENCES if view.sequencing else daisy.actions(view.board, seat) or [END]

    def final(self, view: State, seat: int, step: Step) -> bool:
        """Either sequence may turn out to be the second, which reveals both."""
        return view.sequencing

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if state.sequencing:
            return _sequenced(state, seat, tuple(map(int, step[1])), chance)
        if step == END:
            return _handed_over(state), [Event(f"{who(seat)} has no legal action.")]
        board, text, places = _acted(state.board, seat, step)
        winner = next((each for each in (seat, 1 - seat) if daisy.has_won(board, each)), None)
        after = replace(state, board=board, actions=state.actions - 1, winner=winner)
        if not after.actions and winner is None:
            after = _handed_over(after)
        return after, [Event(f"{who(seat)} {text}.", places)]

    def outcome(self, state: State) -> Outcome | None:
        if state.winner is None:
            return None
        if daisy.longest_row(state.board, state.winner) >= daisy.TO_WIN:
            return Outcome((state.winner,), (), f"{who(state.winner)} holds five petals in a row.")
        return Outcome((state.winner,), (), f"{who(1 - state.winner)} has no pieces left.")

    def census(self, state: State) -> Counter[str]:
        standing = Counter(filter(None, state.board))
        return standing + bank(trios(COLOURS, daisy.OF_EACH_SIZE), standing.elements())

    def view(self, state: State, seat: int | None) -> State:
        if not state.sequencing:
            return state
        shown = (HIDDEN if chosen and each != seat else chosen for each, chosen in enumerate(state.sequences))
        return replace(state, sequences=tuple(shown))

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        guessed = (chance.choice(ORDERS) if chosen == HIDDEN else chosen for chosen in view.sequences)
        return replace(view, sequences=tuple(guessed))

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        return wording.prompt(view, words)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return wording.why_not(view, seat, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        return wording.label(view, words) or super().label(view, seat, words)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        return wording.step_words(view, typed)

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        return SEQUENCES if view.sequencing else ()

    def topic(self, view: State) -> str:
        return "Sequencing" if view.sequencing else "Actions"

    def evaluate(self, state: State, seat: int) -> float:
        worths = [daisy.strength(state.board, each) + 0.9 * _actions_due(state, each) for each in range(2)]
        return win_chance(worths, seat, scale=4)


def _actions_due(state: State, seat: int) -> int:
    """Before the next sequencing."""
    if state.sequencing:
        return 0
    to_come = state.sequences[seat][state.turns_finished(seat) :]
    return state.actions + sum(to_come[1:]) if seat == state.up else sum(to_come)


def _sequenced(state: State, seat: int, order: tuple[int, ...], chance: Chance) -> Applied[State]:
    state = replace(state, sequences=put(state.sequences, seat, order))
    if state.sequencing:
        secret = Event(f"Your sequence is {wording.order(order)}.", to=(seat,))
        return state, [Event(f"{who(seat)} chooses a sequence."), secret]
    one, other = state.sequences
    first = chance.choice((0, 1)) if one == other else int(other < one)
    shown = " and ".join(f"{who(each)} {wording.order(state.sequences[each])}" for each in range(2))
    starts = f"{who(first)} {'wins the toss and ' * (one == other)}goes first."
    state = replace(state, first=first, actions=state.sequences[first][0], turn=state.turn + 1)
    return state, [Event(f"The sequences: {shown}."), Event(starts)]


def _handed_over(state: State) -> State:
    state = replace(state, played=state.played + 1, turn=state.turn + 1)
    if state.played == TURNS_IN_A_SEQUENCE:
        return State(state.board, turn=state.turn)
    return replace(state, actions=state.sequences[state.up][state.played // 2])


def _acted(board: Board, seat: int, step: Step) -> tuple[Board, str, Step]:
    """The new board, what was done, and where."""
    at = INDEX[step[1]]
    if step[0] == "spawn":
        return put(board, at, piece(COLOURS[seat], SMALL)), f"spawns on {step[1]}", step[1:]
    if step[0] == "grow":
        size = size_of(board[at]) + 1
        return put(board, at, piece(COLOURS[seat], size)), f"grows {step[1]} to {SIZE_NAMES[size]}", step[1:]
    return _moved(board, step[1:])


def _moved(board: Board, places: Step) -> tuple[Board, str, Step]:
    start, end = INDEX[places[0]], INDEX[places[1]]
    moved, other = put(put(board, start, ""), end, board[start]), board[end]
    text = f"{'flips' if end == daisy.across(start) else 'slides'} {places[0]} → {places[1]}"
    if not other:
        return moved, text, places
    kind = name_of(other)
    if free := daisy.refuges(board, start, end):
        refuge = places[2] if len(free) > 1 else PETALS[free[0]]
        return (
            put(moved, INDEX[refuge], other),
            f"{text}, bumping a {kind} to {refuge}",
            (*places[:2], refuge),
        )
    if size_of(other) == size_of(board[start]) and (smaller := daisy.shrunk(board, other)):
        text = f"squishes the {kind} on {places[1]} to {SIZE_NAMES[size_of(smaller)]}"
        return put(board, end, smaller), text, places
    return moved, f"{text}, squishing a {kind}", places
