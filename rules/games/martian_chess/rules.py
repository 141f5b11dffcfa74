"""The rules of Martian Chess."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Outcome, Rules
from rules.games.martian_chess import wording
from rules.games.martian_chess.board import EMPTY, layout
from rules.games.martian_chess.state import CLOCK, State
from rules.info import Options
from rules.kit.seats import leaders, next_seat
from rules.kit.tuples import put
from rules.step import PASS, Step

MOVES_EACH_ON_THE_CLOCK = 7


class MartianChessRules(Rules[State]):
    state_type = State
    verbs = ("clock", "pass")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(layout(players).set_up(), ((),) * players, has_clock=not options.get("no_clock"))

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.over else (view.up,)

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        board = layout(view.players)
        names = board.names
        steps: list[Step] = [(names[a], names[b]) for a, b in board.moves(view.board, seat, view.barred)]
        steps = steps or [PASS]
        return [*steps, CLOCK] if view.may_start_clock else steps

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == CLOCK:
            called = replace(state, clock=MOVES_EACH_ON_THE_CLOCK * state.players)
            return called, [wording.clock_started(seat)]
        if step == PASS:
            passed = _handed_over(replace(state, barred=None), capture=False, emptied=False)
            return passed, [wording.passed(seat)]
        return _moved(state, seat, step)

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        best = leaders(state.scores)
        if all(any(state.board[at] for at in zone) for zone in layout(state.players).zones):
            return Outcome(best if len(best) == 1 else (), state.scores, wording.CLOCK_RAN_OUT)
        if len(best) == 1:
            return Outcome(best, state.scores, wording.HIGHEST_SCORE)
        return Outcome((state.up,), state.scores, wording.TIE_TO_THE_MOVER)

    def has_repetition_claim(self, state: State) -> bool:
        return not state.has_clock

    def census(self, state: State) -> Counter[str]:
        return Counter(pips=sum(state.board) + sum(state.scores))


def _moved(state: State, seat: int, step: Step) -> Applied[State]:
    board = layout(state.players)
    start, end = board.index[step[0]], board.index[step[1]]
    piece, other, crosses = state.board[start], state.board[end], board.owner[end] != seat
    squares = list(state.board)
    squares[start], squares[end] = EMPTY, piece if crosses else piece + other
    capture = crosses and other != EMPTY
    captured = put(state.captured, seat, (*state.captured[seat], other)) if capture else state.captured
    barred = (end, start) if crosses and state.players == 2 else None
    moved = replace(state, board=tuple(squares), captured=captured, barred=barred)
    emptied = crosses and not any(board.held[seat](squares))
    return _handed_over(moved, capture, emptied), [wording.moved(seat, step, piece, other, crosses)]


def _handed_over(state: State, capture: bool, emptied: bool) -> State:
    """Only the mover's zone can empty, since a capturing piece stays where it took."""
    clock = None if capture or state.clock is None else state.clock - 1
    if emptied or clock == 0:
        return replace(state, clock=clock, over=True)
    return replace(state, clock=clock, up=next_seat(state.up, state.players), turn=state.turn + 1)
