"""The dish and the colonies in it."""

from collections import Counter

from msgspec import Struct

from rules.kit.pyramids import SEAT_OF, Piece, size_of
from rules.kit.wheel import BORDERS, WEDGES, links

EMPTY = ""
EACH_SIZE = 3
FULL_COLONY = 9
ADJACENT = links([*BORDERS, *((WEDGES[each].tip, WEDGES[each + 5].tip) for each in range(5))])

Board = tuple[Piece, ...]


class State(Struct, frozen=True):
    players: int
    board: Board
    dice: tuple[str, ...] = ()
    """The actions left this turn, bonuses included. Empty until the roll."""
    up: int = 0
    turn: int = 1

    @property
    def colonies(self) -> Counter[int]:
        """How many pieces each surviving seat has."""
        return Counter(SEAT_OF[each] for each in self.board if each)

    @property
    def out(self) -> list[int]:
        colonies = self.colonies
        return [seat for seat in range(self.players) if seat not in colonies]

    @property
    def winner(self) -> int | None:
        colonies = self.colonies
        seat, pieces = colonies.most_common(1)[0]
        return seat if len(colonies) == 1 or pieces == FULL_COLONY else None


def resized(pyramid: Piece, change: int) -> Piece:
    size = size_of(pyramid) + change
    return f"{pyramid[0]}{size}" if size else EMPTY


def spare(board: Board, pyramid: Piece) -> int:
    return EACH_SIZE - board.count(pyramid)
