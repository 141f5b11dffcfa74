"""A turn of Martian Chess, and its endings."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Effort, Event, Game, Outcome
from rules.games.martian_chess import search, wording
from rules.games.martian_chess.board import EMPTY, NAMES, State, layout
from rules.info import Info, Options
from rules.kit.prose import count, move_told
from rules.kit.seats import leaders, next_seat, win_chance
from rules.kit.tuples import put
from rules.step import PASS, Step, who

CLOCK: Step = ("clock",)
MOVES_EACH_ON_THE_CLOCK = 7


class MartianChess(Game[State]):
    info = Info(
        slug="martian-chess",
        title="Martian Chess",
        blurb="Chess where colour means nothing: a piece that crosses the canal changes sides.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2, 4),
        minutes=20,
    )
    state_type = State
    verbs = ("clock", "pass")
    most_buttons = 0

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(layout(players).set_up(), ((),) * players)

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.over else (view.up,)

    def turn(self, view: State) -> int:
        return view.turn

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        board = layout(view.players)
        names = board.grid.names
        steps: list[Step] = [(names[a], names[b]) for a, b in board.moves(view.board, seat, view.barred)]
        return (steps or [PASS]) + ([CLOCK] if view.clock is None else [])

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == CLOCK:
            called = replace(state, clock=MOVES_EACH_ON_THE_CLOCK * state.players)
            return called, [Event(f"{who(seat)} starts the deadlock clock.")]
        if step == PASS:
            passed = _handed_over(replace(state, barred=None), capture=False, emptied=False)
            return passed, [Event(f"{who(seat)} cannot move and passes.")]
        return _moved(state, seat, step)

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        best = leaders(state.scores)
        if all(any(state.board[at] for at in zone) for zone in layout(state.players).zones):
            return Outcome(best if len(best) == 1 else (), state.scores, "The deadlock clock ran out.")
        if len(best) == 1:
            return Outcome(best, state.scores, "A zone is empty, and the highest score wins.")
        return Outcome((state.up,), state.scores, "A zone is empty, and a tie goes to whoever moved last.")

    def census(self, state: State) -> Counter[str]:
        return Counter(pips=sum(state.board) + sum(state.scores))

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        if words:
            return f"Where does the {wording.piece_on(view, words[0])} on {words[0]} go?"
        clock = f" The clock runs out in {count(view.clock, 'move')}." if view.clock else ""
        return f"Move one of the pieces in your zone, {wording.zone_of(view, seat)}.{clock}"

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return wording.why_not(view, seat, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        return wording.label(view, seat, words)

    def spell(self, step: Step) -> str:
        return "-".join(step)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        return tuple(word for word in typed if word not in (*NAMES.values(), "takes"))

    def topic(self, view: State) -> str:
        return "Moving"

    def evaluate(self, state: State, seat: int) -> float:
        return win_chance(state.scores, seat, scale=4)

    def plan(self, view: State, seat: int, effort: Effort, chance: Chance) -> Sequence[Step]:
        if search.wants_clock(view, seat):
            return [CLOCK]
        move, names = search.best_move(view, seat, effort, chance), layout(view.players).grid.names
        return [(names[move[0]], names[move[1]]) if move else PASS]


def _moved(state: State, seat: int, step: Step) -> Applied[State]:
    board = layout(state.players)
    start, end = board.grid.index[step[0]], board.grid.index[step[1]]
    piece, other, crosses = state.board[start], state.board[end], board.owner[end] != seat
    squares = list(state.board)
    squares[start], squares[end] = EMPTY, piece if crosses else piece + other
    result, captured = "", state.captured
    if other and crosses:
        captured = put(captured, seat, (*captured[seat], other))
        result = f"taking a {NAMES[other]}"
    elif other:
        result = f"merging into a {NAMES[piece + other]}"
    barred = (end, start) if crosses and state.players == 2 else None
    moved = replace(state, board=tuple(squares), captured=captured, barred=barred)
    emptied = crosses and not any(board.held[seat](squares))
    text = move_told(seat, f"a {NAMES[piece]}", step[0], step[1], result)
    return _handed_over(moved, bool(other and crosses), emptied), [Event(text, step)]


def _handed_over(state: State, capture: bool, emptied: bool) -> State:
    """Only the mover's zone can empty, since a capturing piece stays where it took."""
    clock = None if capture or state.clock is None else state.clock - 1
    if emptied or clock == 0:
        return replace(state, clock=clock, over=True)
    return replace(state, clock=clock, up=next_seat(state.up, state.players), turn=state.turn + 1)
