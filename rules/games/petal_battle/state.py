"""The daisy, the pieces on it, and who has won."""

from functools import cache
from itertools import permutations

from msgspec import Struct

from rules.kit.pyramids import SEAT_COLOURS, SEAT_OF, SIZES, SMALL, Piece, seat_piece, size_of

PETALS = tuple(str(number) for number in range(1, 11))
INDEX = {name: at for at, name in enumerate(PETALS)}
COLOURS = SEAT_COLOURS[:2]
OF_EACH_SIZE = 3
TO_WIN = 5
HIDDEN = (0, 0, 0)
ORDERS = tuple(permutations(SIZES))
SEQUENCES = tuple(("sequence", "".join(map(str, order))) for order in ORDERS)

Board = tuple[Piece, ...]
"""What stands on each petal, clockwise; "" for nothing."""


class State(Struct, frozen=True):
    board: Board
    sequences: tuple[tuple[int, ...], ...] = ((), ())
    """Each seat's actions for its three turns: empty until chosen, and `HIDDEN` while secret."""
    first: int = 0
    played: int = 0
    """The turns finished since the last sequencing, from 0 to 5."""
    actions: int = 0
    turn: int = 1
    winner: int | None = None

    @property
    def sequencing(self) -> bool:
        return not all(self.sequences)

    @property
    def up(self) -> int:
        return (self.first + self.played) % 2

    def turns_finished(self, seat: int) -> int:
        return (self.played + (seat == self.first)) // 2


@cache
def beside(at: int) -> tuple[int, int]:
    return (at - 1) % len(PETALS), (at + 1) % len(PETALS)


def across(at: int) -> int:
    return (at + len(PETALS) // 2) % len(PETALS)


def spare(board: Board, seat: int, size: int) -> int:
    return OF_EACH_SIZE - board.count(seat_piece(seat, size))


def refuges(board: Board, start: int, end: int) -> list[int]:
    """The empty petals that a piece bumped from `end` can slide onto."""
    return [at for at in beside(end) if at != start and not board[at]]


def shrunk(board: Board, squished: Piece) -> Piece:
    """The next smaller piece that its owner has spare; "" if there is none."""
    seat = SEAT_OF[squished]
    sizes = [size for size in range(SMALL, size_of(squished)) if spare(board, seat, size)]
    return seat_piece(seat, sizes[-1]) if sizes else ""


def longest_row(board: Board, seat: int) -> int:
    held = "".join("x" if SEAT_OF.get(each) == seat else " " for each in board)
    return max(map(len, (held * 2).split()), default=0)


def has_won(board: Board, seat: int) -> bool:
    return longest_row(board, seat) >= TO_WIN or all(SEAT_OF.get(each) != 1 - seat for each in board)
