"""What the dice allow."""

from itertools import combinations

from msgspec.structs import replace

from rules.games.looney_ludo.boards import Board, laid
from rules.games.looney_ludo.state import NESTS, TURNS, State, costs
from rules.kit.dice import WILD
from rules.kit.grid import ORTHOGONAL
from rules.kit.pyramids import SEAT_COLOURS, Piece, size_of
from rules.kit.tiles import landings, spot_named
from rules.kit.tuples import put
from rules.step import Step

ACTIONS = ("tip", "dig", "swap", "hop", "aim")
STAY = "here"


def open_actions(state: State) -> tuple[str, ...]:
    if state.aimed:
        return ("aim",) if len(state.aimed) < len(state.boards) else ()
    if state.action or not state.face:
        return ()
    return ACTIONS if state.face == WILD else (state.face,)


def may_reroll(state: State) -> bool:
    """Doubles may be rolled again until anything has been done. After a tip they make no difference."""
    untouched = not state.spent and state.action == ("dig" if state.face == "dig" else "")
    return len(set(state.dice)) == 1 and untouched


def movable(state: State) -> list[Piece]:
    others = [each for seat in range(state.players) if seat != state.up for each in NESTS[seat]]
    return [*NESTS[state.up], *(others if state.action == "dig" else ())]


def moves(state: State) -> list[Step]:
    points = state.points
    return [
        ("move", pyramid, to)
        for pyramid in movable(state)
        if size_of(pyramid) <= points
        for to, cost in costs(state, pyramid).items()
        if cost <= points
    ]


def action_steps(state: State, action: str) -> list[Step]:
    table = laid(state.boards)
    turning = [way for way, turns in TURNS.items() if turns]
    if action == "swap":
        return [("swap", *pair) for pair in combinations(table.values(), 2)]
    if action == "aim":
        fresh = (colour for board, colour in enumerate(table.values()) if board not in state.aimed)
        return [("aim", colour, way) for colour in fresh for way in turning]
    if action == "hop":
        return [
            ("hop", colour, to, way)
            for spot, colour in table.items()
            for to in (*landings(table, spot, ORTHOGONAL).values(), STAY)
            for way in (turning if to == STAY else ("unturned", *turning))
        ]
    return [(action,)] if action == "tip" or state.points else []


def after_action(state: State, step: Step) -> State:
    """The position after an action. Squares belong to boards, so pieces move with their board."""
    action, boards = step[0], state.boards
    if len(step) == 1:
        return replace(state, action=action)
    number = SEAT_COLOURS.index(step[1])
    board = boards[number]
    if action == "swap":
        second = SEAT_COLOURS.index(step[2])
        boards = put(boards, number, replace(boards[second], turns=board.turns))
        boards = put(boards, second, replace(board, turns=boards[second].turns))
    else:
        spot = spot_named(laid(boards), step[2]) or (board.across, board.up)
        boards = put(boards, number, Board(*spot, (board.turns + TURNS[step[-1]]) % 4))
    aimed = (*state.aimed, number) if action == "aim" else ()
    return replace(state, boards=boards, action=action, aimed=aimed)
