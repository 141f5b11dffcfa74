"""The position, how it starts, and what a move costs."""

from msgspec import Struct

from rules.chance import Chance
from rules.games.looney_ludo.boards import Board, home, layout
from rules.kit.pyramids import LARGE, MEDIUM, SEAT_COLOURS, SIZES, SMALL, Piece, piece, size_of, trios

TIP_POINTS = 7
TOP = "top"
TURNS = {"clockwise": 1, "half": 2, "anticlockwise": 3, "unturned": 0}

_SQUARE = (Board(0, 1, 2), Board(1, 1, 3), Board(1, 0, 0), Board(0, 0, 1))
_SPOTS = {5: ((1, 2), (2, 1), (1, 0), (0, 1), (1, 1)), 6: ((0, 1), (1, 1), (2, 1), (2, 0), (1, 0), (0, 0))}
_CUT_OFF = 10
"""What `points_from_home` takes for a distance when no arrows lead home."""
NESTS = [trios([colour]) for colour in SEAT_COLOURS]


class State(Struct, frozen=True):
    boards: tuple[Board, ...]
    """In the order of the seats' colours. Any beyond the players' are nobody's home."""
    pieces: tuple[tuple[Piece, int], ...]
    """Each with its square. Of two on one square, the later is the higher."""
    dice: tuple[int, ...] = ()
    face: str = ""
    """What the Treehouse die shows."""
    action: str = ""
    """The action that has been taken. Tip and dig last all turn."""
    spent: int = 0
    aimed: tuple[int, ...] = ()
    """The boards turned so far, while an aim is still going on."""
    up: int = 0
    turn: int = 1

    @property
    def players(self) -> int:
        return len(self.pieces) // len(SIZES)

    @property
    def points(self) -> int:
        return (TIP_POINTS if self.action == "tip" else max(self.dice, default=0)) - self.spent

    @property
    def nested(self) -> tuple[int, ...]:
        """The seats whose nest tops the stack on their home."""
        return tuple(seat for seat in range(self.players) if self.stack(home(seat))[-3:] == NESTS[seat])

    def stack(self, square: int) -> tuple[Piece, ...]:
        return tuple([pyramid for pyramid, at in self.pieces if at == square])

    def square_of(self, pyramid: Piece) -> int:
        return dict(self.pieces)[pyramid]

    def covered(self, pyramid: Piece) -> bool:
        return self.stack(self.square_of(pyramid))[-1] != pyramid


def set_up(players: int, chance: Chance) -> State:
    def of(seat: int, size: int) -> Piece:
        return piece(SEAT_COLOURS[seat % players], size)

    seats = range(players)
    if players == 2:
        stacks = [[of(seat + 1, MEDIUM)] for seat in seats]
        stacks += [[of(seat, LARGE), of(seat + 1, SMALL)] for seat in seats]
    elif players == 3:
        stacks = [[of(seat + 1, LARGE), of(seat + 2, SMALL)] for seat in seats]
        stacks += [[of(seat, MEDIUM) for seat in reversed(seats)]]
    else:
        stacks = [[of(seat + 1, LARGE), of(seat + 2, MEDIUM), of(seat + 3, SMALL)] for seat in seats]
    pieces = tuple((pyramid, home(board)) for board, stack in enumerate(stacks) for pyramid in stack)
    return State(_first_boards(players, chance), pieces)


def _first_boards(players: int, chance: Chance) -> tuple[Board, ...]:
    if players <= len(_SQUARE):
        return _SQUARE[::2] + _SQUARE[1::2] if players == 2 else _SQUARE
    while True:
        boards = tuple(Board(*spot, chance.randrange(4)) for spot in _SPOTS[players])
        if all(home(a) in layout(boards).way_home(b) for a in range(players) for b in range(players)):
            return boards


def costs(state: State, pyramid: Piece) -> dict[str, int]:
    """The points to reach each square by the shortest way. A covered piece climbs to the top first."""
    table, climb = layout(state.boards), state.covered(pyramid)
    return {
        table.names[square] if far else TOP: (far + climb) * size_of(pyramid)
        for square, far in table.reach(state.square_of(pyramid)).items()
        if far or climb
    }


def points_from_home(state: State, seat: int) -> int:
    """The points that a seat needs to finish its nest if nothing else changes."""
    nest, way, stack = NESTS[seat], layout(state.boards).way_home(seat), state.stack(home(seat))
    built = next((count for count in (3, 2, 1) if stack[-count:] == nest[:count]), 0)
    squares = dict(state.pieces)
    tops = {square: pyramid for pyramid, square in state.pieces}
    spaces = (way.get(squares[each], _CUT_OFF) + (tops[squares[each]] != each) for each in nest[built:])
    return sum(size * max(1, far) for size, far in zip(SIZES[built:], spaces, strict=True))
