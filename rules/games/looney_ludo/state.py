"""The position, and what a move costs."""

from msgspec import Struct

from rules.games.looney_ludo.boards import Board, home, layout
from rules.kit.pyramids import SEAT_COLOURS, SEAT_OF, SIZES, Piece, size_of, trios

TIP_POINTS = 7
TOP = "top"
TURNS = {"clockwise": 1, "half": 2, "anticlockwise": 3, "unturned": 0}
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


def costs(state: State, pyramid: Piece) -> dict[str, int]:
    """The points to reach each square by the shortest way. A covered piece climbs to the top first."""
    table, climb = layout(state.boards), state.covered(pyramid)
    return {
        table.names[square] if far else TOP: (far + climb) * size_of(pyramid)
        for square, far in table.reach(state.square_of(pyramid)).items()
        if far or climb
    }


def home_of(state: State, pyramid: Piece) -> str:
    """The name of the square on which a piece's nest is built."""
    return layout(state.boards).names[home(SEAT_OF[pyramid])]
