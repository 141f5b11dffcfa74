"""The puzzle: which pyramids may swap, and when a wheel is solved."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from rules.kit.pyramids import LETTERS, Piece
from rules.kit.tuples import swapped
from rules.kit.wheel import BESIDE, BORDERS, RIM, SPACES, groups

RAINBOW = ("red", "orange", "yellow", "green", "cyan", "blue", "purple")
PAR = 27
TURNS, FREE_STYLE, HEAD_TO_HEAD = STYLES = ("turns", "free-style", "head-to-head")

Pieces = tuple[Piece, ...]
Swap = tuple[int, int]

_FEWEST_JOINS = len(SPACES) - len(RAINBOW)
"""It takes this many borders between like colours to hold seven groups together."""
_JOINS_A_SWAP = 2 * max(map(len, BESIDE))
_SEQUENCE = "".join(LETTERS[colour] for colour in RAINBOW)


class Wheel(Struct, frozen=True):
    pieces: Pieces
    """The pyramid on each space. Empty in a view that may not see this wheel."""
    moves: int = 0
    swaps: tuple[Swap, ...] = ()
    status: Literal["playing", "solved", "stopped"] = "playing"

    def history(self) -> list[Pieces]:
        """Every position that the wheel has been in, oldest first."""
        positions = [self.pieces]
        for swap in reversed(self.swaps):
            positions.append(swapped(positions[-1], *swap))
        return positions[::-1]


class State(Struct, frozen=True):
    players: int
    deal: Pieces
    wheels: tuple[Wheel, ...]
    """One that everybody shares or, head-to-head, one for each seat."""
    style: str = TURNS
    rainbow: bool = False
    minutes: int = 0
    """The length of the countdown, if there is one."""
    timed_out: bool = False
    stopwatch: bool = False
    not_twice: bool = False
    waiting: int | None = None
    """Under `not_twice`, the seat that made the last swap."""

    @property
    def has_par(self) -> bool:
        """Against a countdown or a stopwatch, moves do not count."""
        return not self.minutes and not self.stopwatch

    @property
    def rivals(self) -> bool:
        return self.style == HEAD_TO_HEAD

    @property
    def solved_in(self) -> int | None:
        """The fewest moves in which a wheel has been solved."""
        return min((wheel.moves for wheel in self.wheels if wheel.status == "solved"), default=None)

    @property
    def over(self) -> bool:
        race_won = not self.has_par and self.solved_in is not None
        return self.timed_out or race_won or all(wheel.status != "playing" for wheel in self.wheels)

    def wheel_of(self, seat: int) -> Wheel:
        return self.wheels[seat if self.rivals else 0]

    def may_stop(self, seat: int) -> bool:
        """A player may give up at par, or on falling behind a rival's finished wheel."""
        return not self.minutes and self.wheel_of(seat).moves >= min(PAR, self.solved_in or PAR)


def may_swap(a: Piece, b: Piece) -> bool:
    """The same colour or the same size. Swapping twins would change nothing."""
    return (a[0] == b[0]) != (a[1] == b[1])


def groups_of(pieces: Pieces, colour: str) -> list[list[int]]:
    letter = LETTERS[colour]
    return groups(space for space in SPACES if pieces[space][0] == letter)


def group_count(pieces: Pieces) -> int:
    return sum(len(groups_of(pieces, colour)) for colour in RAINBOW)


def in_rainbow_order(pieces: Pieces) -> bool:
    """Round the rim, either way, each colour comes once and in its place."""
    rim = [pieces[space][0] for space in RIM]
    runs = "".join(letter for at, letter in enumerate(rim) if letter != rim[at - 1])
    return len(runs) == len(RAINBOW) and (runs in _SEQUENCE * 2 or runs[::-1] in _SEQUENCE * 2)


@lru_cache(maxsize=64)
def _joins(pieces: Pieces) -> int:
    return sum(pieces[a][0] == pieces[b][0] for a, b in BORDERS)


def solves(pieces: Pieces, swap: Swap, rainbow: bool) -> bool:
    """Whether a swap solves the wheel. Menus ask this of some 700 swaps, so a cached count goes first."""
    return _joins(pieces) + _JOINS_A_SWAP >= _FEWEST_JOINS and solved(swapped(pieces, *swap), rainbow)


def solved(pieces: Pieces, rainbow: bool) -> bool:
    if _joins(pieces) < _FEWEST_JOINS:
        return False
    grouped = all(len(groups_of(pieces, colour)) <= 1 for colour in RAINBOW)
    return grouped and (not rainbow or in_rainbow_order(pieces))
