"""The daisy, and what the insects on it can do."""

from functools import lru_cache

from msgspec import Struct

from rules.kit.pyramids import LARGE, SEAT_COLOURS, SIZES, SMALL, Piece, piece, size_of
from rules.step import Step

PETALS = tuple(str(number) for number in range(1, 11))
INDEX = {name: at for at, name in enumerate(PETALS)}
COLOURS = SEAT_COLOURS[:2]
OF_EACH_SIZE = 3
TO_WIN = 5
HIDDEN = (0, 0, 0)
OWNER = {piece(colour, size): seat for seat, colour in enumerate(COLOURS) for size in SIZES}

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


def beside(at: int) -> tuple[int, int]:
    return (at - 1) % len(PETALS), (at + 1) % len(PETALS)


def across(at: int) -> int:
    return (at + len(PETALS) // 2) % len(PETALS)


def spare(board: Board, seat: int, size: int) -> int:
    return OF_EACH_SIZE - board.count(piece(COLOURS[seat], size))


def refuges(board: Board, start: int, end: int) -> list[int]:
    """The empty petals that a piece bumped from `end` can slide onto."""
    return [at for at in beside(end) if at != start and not board[at]]


def shrunk(board: Board, squished: Piece) -> Piece:
    """The next smaller piece that its owner has spare; "" if there is none."""
    seat = OWNER[squished]
    sizes = [size for size in range(SMALL, size_of(squished)) if spare(board, seat, size)]
    return piece(COLOURS[seat], sizes[-1]) if sizes else ""


def actions(board: Board, seat: int) -> list[Step]:
    mine = [at for at, held in enumerate(board) if OWNER.get(held) == seat]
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
    return [step] if free or OWNER[board[end]] != OWNER[board[start]] else []


_SIDES = [[(start + on) % len(PETALS) for on in range(TO_WIN)] for start in range(len(PETALS))]


def longest_row(board: Board, seat: int) -> int:
    held = "".join("x" if OWNER.get(each) == seat else " " for each in board)
    return max(map(len, (held * 2).split()), default=0)


def has_won(board: Board, seat: int) -> bool:
    return longest_row(board, seat) >= TO_WIN or all(OWNER.get(each) != 1 - seat for each in board)


@lru_cache(maxsize=8192)
def strength(board: Board, seat: int) -> float:
    """In actions, roughly: pieces and their size, the means to spawn, and the best side of the flower."""
    sizes = [size_of(held) for held in board if OWNER.get(held) == seat]
    material = 0.7 * len(sizes) + 0.7 * sum(sizes) + 1.5 * (LARGE in sizes)
    petals = [0 if not held else 1 if OWNER[held] == seat else -0.3 * size_of(held) for held in board]
    return material + 0.7 * max(sum(petals[at] for at in side) for side in _SIDES)
