"""The rules of Looney Ludo: roll, then spend points and take an action in any order."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Outcome, Rules
from rules.games.looney_ludo import wording
from rules.games.looney_ludo.actions import (
    ACTIONS,
    action_steps,
    after_action,
    may_reroll,
    moves,
    open_actions,
)
from rules.games.looney_ludo.boards import Board, home, layout
from rules.games.looney_ludo.state import TOP, State, costs
from rules.info import Options
from rules.kit.dice import PIPS_DIE, TREEHOUSE_DIE
from rules.kit.pyramids import LARGE, MEDIUM, SMALL, Piece, seat_piece
from rules.kit.seats import next_seat
from rules.kit.tuples import without
from rules.step import END, ROLL, Step

_SQUARE = (Board(0, 1, 2), Board(1, 1, 3), Board(1, 0, 0), Board(0, 0, 1))
_SPOTS = {5: ((1, 2), (2, 1), (1, 0), (0, 1), (1, 1)), 6: ((0, 1), (1, 1), (2, 1), (2, 0), (1, 0), (0, 0))}


class LooneyLudoRules(Rules[State]):
    state_type = State
    verbs = ("roll", "move", *ACTIONS, "end")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        stacks = enumerate(_first_stacks(players))
        pieces = tuple((pyramid, home(board)) for board, stack in stacks for pyramid in stack)
        return State(_first_boards(players, chance), pieces)

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.nested else (view.up,)

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        if not view.dice:
            return [ROLL]
        actions = [step for action in open_actions(view) for step in action_steps(view, action)]
        reroll = [ROLL] if may_reroll(view) else []
        return [*moves(view), *actions, *reroll, END]

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step == ROLL

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == ROLL:
            return _rolled(state, chance)
        if step == END:
            after = State(state.boards, state.pieces, up=next_seat(seat, state.players), turn=state.turn + 1)
            return after, [] if state.spent else [wording.stayed(seat)]
        if step[0] == "move":
            return _moved(state, step[1], step[2])
        return after_action(state, step), [wording.acted(seat, step)]

    def outcome(self, state: State) -> Outcome | None:
        if not (nested := state.nested):
            return None
        return Outcome((state.up,) if state.up in nested else nested, (), wording.NEST_HOME)

    def census(self, state: State) -> Counter[str]:
        boards = len({(board.across, board.up) for board in state.boards})
        return Counter([pyramid for pyramid, _ in state.pieces] + ["board"] * boards)


def _first_stacks(players: int) -> list[list[Piece]]:
    """What stands on the centre of each board, bottom first."""

    def of(seat: int, size: int) -> Piece:
        return seat_piece(seat % players, size)

    seats = range(players)
    if players == 2:
        mediums = [[of(seat + 1, MEDIUM)] for seat in seats]
        return mediums + [[of(seat, LARGE), of(seat + 1, SMALL)] for seat in seats]
    if players == 3:
        homes = [[of(seat + 1, LARGE), of(seat + 2, SMALL)] for seat in seats]
        return [*homes, [of(seat, MEDIUM) for seat in reversed(seats)]]
    return [[of(seat + 1, LARGE), of(seat + 2, MEDIUM), of(seat + 3, SMALL)] for seat in seats]


def _first_boards(players: int, chance: Chance) -> tuple[Board, ...]:
    if players <= len(_SQUARE):
        return _SQUARE[::2] + _SQUARE[1::2] if players == 2 else _SQUARE
    while True:
        boards = tuple(Board(*spot, chance.randrange(4)) for spot in _SPOTS[players])
        if all(home(a) in layout(boards).way_home(b) for a in range(players) for b in range(players)):
            return boards


def _rolled(state: State, chance: Chance) -> Applied[State]:
    """Tip and dig take nothing away, so they are in force as soon as they are rolled."""
    dice = (chance.choice(PIPS_DIE), chance.choice(PIPS_DIE))
    face = state.face or chance.choice(TREEHOUSE_DIE)
    after = replace(state, dice=dice, face=face, action=face if face in ("tip", "dig") else "")
    return after, [wording.rolled(after)]


def _moved(state: State, pyramid: Piece, to: str) -> Applied[State]:
    names, start = layout(state.boards).names, state.square_of(pyramid)
    end = start if to == TOP else names.index(to)
    pieces = sorted((*without(state.pieces, (pyramid, start)), (pyramid, end)), key=lambda each: each[1])
    after = replace(state, pieces=tuple(pieces), spent=state.spent + costs(state, pyramid)[to], aimed=())
    return after, [wording.moved(state, pyramid, start, end)]
