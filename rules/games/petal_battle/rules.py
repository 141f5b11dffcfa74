"""The rules of Petal Battle: sequencing, and the six turns that follow it."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event, Outcome, Rules
from rules.games.petal_battle import wording
from rules.games.petal_battle.state import (
    COLOURS,
    HIDDEN,
    INDEX,
    OF_EACH_SIZE,
    PETALS,
    SEQUENCES,
    Board,
    State,
    across,
    beside,
    has_won,
    refuges,
    shrunk,
    spare,
)
from rules.info import Options
from rules.kit.pyramids import LARGE, SEAT_OF, SMALL, bank, piece, seat_piece, size_of, trios
from rules.kit.tuples import put
from rules.step import END, Step

TURNS_IN_A_SEQUENCE = 6


class PetalBattleRules(Rules[State]):
    state_type = State
    verbs = ("sequence", "spawn", "grow", "move")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(tuple(held for colour in COLOURS for held in (piece(colour, LARGE), "", "", "", "")))

    def to_act(self, view: State) -> tuple[int, ...]:
        if view.winner is not None:
            return ()
        return tuple(seat for seat, chosen in enumerate(view.sequences) if not chosen) or (view.up,)

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        return SEQUENCES if view.sequencing else _actions(view.board, seat) or [END]

    def final(self, view: State, seat: int, step: Step) -> bool:
        """Either sequence may turn out to be the second, which reveals both."""
        return view.sequencing

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if state.sequencing:
            return _sequenced(state, seat, tuple(map(int, step[1])), chance)
        if step == END:
            return _handed_over(state), [wording.stuck(seat)]
        board, event = _acted(state.board, seat, step)
        winner = next((each for each in (seat, 1 - seat) if has_won(board, each)), None)
        after = replace(state, board=board, actions=state.actions - 1, winner=winner)
        if not after.actions and winner is None:
            after = _handed_over(after)
        return after, [event]

    def outcome(self, state: State) -> Outcome | None:
        if state.winner is None:
            return None
        return Outcome((state.winner,), (), wording.won(state.board, state.winner))

    def census(self, state: State) -> Counter[str]:
        standing = Counter(filter(None, state.board))
        return standing + bank(trios(COLOURS, OF_EACH_SIZE), standing.elements())

    def view(self, state: State, seat: int | None) -> State:
        if not state.sequencing:
            return state
        shown = (HIDDEN if chosen and each != seat else chosen for each, chosen in enumerate(state.sequences))
        return replace(state, sequences=tuple(shown))


def _actions(board: Board, seat: int) -> list[Step]:
    mine = [at for at, held in enumerate(board) if SEAT_OF.get(held) == seat]
    nests = {near for at in mine if size_of(board[at]) == LARGE for near in beside(at) if not board[near]}
    steps: list[Step] = [("spawn", PETALS[at]) for at in sorted(nests) if spare(board, seat, SMALL)]
    for at in mine:
        if (size := size_of(board[at])) < LARGE and spare(board, seat, size + 1):
            steps.append(("grow", PETALS[at]))
    for start in mine:
        for end in (*beside(start), across(start)):
            steps += _moves(board, start, end)
    return steps


def _moves(board: Board, start: int, end: int) -> list[Step]:
    step = ("move", PETALS[start], PETALS[end])
    if not board[end]:
        return [step]
    if size_of(board[end]) > size_of(board[start]):
        return []
    free = refuges(board, start, end)
    if len(free) > 1:
        return [(*step, PETALS[at]) for at in free]
    return [step] if free or SEAT_OF[board[end]] != SEAT_OF[board[start]] else []


def _sequenced(state: State, seat: int, order: tuple[int, ...], chance: Chance) -> Applied[State]:
    state = replace(state, sequences=put(state.sequences, seat, order))
    if state.sequencing:
        return state, wording.chose(seat, order)
    one, other = state.sequences
    first = chance.choice((0, 1)) if one == other else int(other < one)
    state = replace(state, first=first, actions=state.sequences[first][0], turn=state.turn + 1)
    return state, wording.revealed(state)


def _handed_over(state: State) -> State:
    state = replace(state, played=state.played + 1, turn=state.turn + 1)
    if state.played == TURNS_IN_A_SEQUENCE:
        return State(state.board, turn=state.turn)
    return replace(state, actions=state.sequences[state.up][state.played // 2])


def _acted(board: Board, seat: int, step: Step) -> tuple[Board, Event]:
    at = INDEX[step[1]]
    if step[0] == "spawn":
        return put(board, at, seat_piece(seat, SMALL)), wording.spawned(seat, at)
    if step[0] == "grow":
        size = size_of(board[at]) + 1
        return put(board, at, seat_piece(seat, size)), wording.grown(seat, at, size)
    return _moved(board, seat, *(INDEX[petal] for petal in step[1:]))


def _moved(board: Board, seat: int, start: int, end: int, chosen: int | None = None) -> tuple[Board, Event]:
    """`chosen` is where a bumped piece goes, when both sides are free."""
    moved, other = put(put(board, start, ""), end, board[start]), board[end]
    if not other:
        return moved, wording.moved(seat, start, end)
    if free := refuges(board, start, end):
        refuge = free[0] if chosen is None else chosen
        return put(moved, refuge, other), wording.bumped(seat, start, end, other, refuge)
    if size_of(other) == size_of(board[start]) and (smaller := shrunk(board, other)):
        return put(board, end, smaller), wording.shrank(seat, start, end, other, smaller)
    return moved, wording.squished(seat, start, end, other)
