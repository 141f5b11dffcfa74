"""The two moons and what stands on them. On each, 0 is the pad, and 1 to 8 ring it, factories first."""

from collections.abc import Iterable
from functools import cache
from itertools import chain

from msgspec import Struct

from rules.kit.pyramids import MEDIUM, SEAT_COLOURS, SEAT_OF, SIZES, SMALL, Piece, pips, seat_piece
from rules.step import Step

COLOURS = SEAT_COLOURS[:2]
OF_EACH_SIZE = 3
FEWEST_PIPS = 2
TOKENS = (4, 5)

NAMES = tuple(f"{moon}{number}" for moon in "ab" for number in range(9))
INDEX = {name: at for at, name in enumerate(NAMES)}
PADS = (0, 9)
RINGS = tuple(tuple(range(pad + 1, pad + 9)) for pad in PADS)
FACTORIES = tuple(ring[0::2] for ring in RINGS)
CONTROL_POINTS = tuple(ring[1::2] for ring in RINGS)

_START = {1: MEDIUM, 2: SMALL, 4: MEDIUM, 5: SMALL, 6: MEDIUM, 8: SMALL}

Unit = tuple[Piece, ...]
"""A piece or a tower, largest first; empty for an empty space."""
Board = tuple[Unit, ...]


class State(Struct, frozen=True):
    board: Board
    tokens: tuple[int, ...] = TOKENS
    up: int = 0
    turn: int = 1
    """A turn is one player's answer, any retreat, and then that player's own announcement."""
    announced: Step = ()
    """The other player's action, which has not happened yet."""
    retreating: bool = False
    """Whether it is an attack that stands, and waits only for the defender to pick a retreat."""
    barred: Step = ()
    """Where a unit has just retreated to, and from: the one attack that it may not make."""
    beamed_home: bool = False
    over: bool = False


def moon_of(at: int) -> int:
    """The moon that a space is on. A moon has the number of the seat whose home it is."""
    return int(at >= PADS[1])


def _links(at: int) -> tuple[int, ...]:
    moon = moon_of(at)
    if at in PADS:
        return CONTROL_POINTS[moon]
    ring, place = RINGS[moon], RINGS[moon].index(at)
    spoke = [PADS[moon]] if at in CONTROL_POINTS[moon] else []
    return tuple(sorted([ring[place - 1], ring[(place + 1) % len(ring)], *spoke]))


LINKS = tuple(map(_links, range(len(NAMES))))


def set_up() -> Board:
    return tuple(
        (seat_piece(seat, _START[number]),) if number in _START else ()
        for seat in range(2)
        for number in range(9)
    )


@cache
def owner(unit: Unit) -> int | None:
    return SEAT_OF[unit[0]] if unit else None


@cache
def size(unit: Unit) -> int:
    return pips(unit)


def stacked(pieces: Iterable[Piece]) -> Unit:
    return tuple(sorted(pieces, reverse=True))


def can_recover(board: Board, seat: int) -> bool:
    """Building and teleporting both take two control points, and so two pips on one moon."""
    pips_by_moon = [0, 0]
    for at, unit in enumerate(board):
        if owner(unit) == seat:
            pips_by_moon[moon_of(at)] += size(unit)
    return max(pips_by_moon) >= FEWEST_PIPS


def reserve(board: Board, seat: int) -> list[Piece]:
    """The seat's pieces in the bank, smallest first."""
    standing, kinds = list(chain(*board)), [seat_piece(seat, each) for each in SIZES]
    return [kind for kind in kinds for _ in range(OF_EACH_SIZE - standing.count(kind))]


def points_held(board: Board, seat: int, moon: int) -> int:
    return sum(owner(board[at]) == seat for at in CONTROL_POINTS[moon])


def controls(board: Board, seat: int, moon: int) -> bool:
    """A teleporter needs two control points, and the enemy must not hold the other two."""
    return points_held(board, seat, moon) >= 2 > points_held(board, 1 - seat, moon)


def building_sites(board: Board, seat: int) -> list[int]:
    empty = (at for at in chain(*FACTORIES) if not board[at])
    return [at for at in empty if all(owner(board[flank]) == seat for flank in LINKS[at])]


def retreats(board: Board, attacker: int, defender: int) -> list[int]:
    return [at for at in LINKS[defender] if not board[at] and at != attacker]
