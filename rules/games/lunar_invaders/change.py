"""Making change, to take a piece off a unit or to build another size, with as few exchanges as will do."""

from functools import cache, lru_cache
from itertools import product

from rules.games.lunar_invaders.state import OF_EACH_SIZE, Board, Unit, owner, size
from rules.kit.pyramids import SEAT_OF, SIZES, Piece, colour_of, piece, size_of
from rules.kit.tuples import put, without

Mix = tuple[int, ...]
"""How many smalls, mediums and larges."""


def less_one(board: Board, at: int, leaving: Piece) -> Board | None:
    """The board with that piece taken out of a bigger unit; None if the player's pieces cannot make it.

    Every other unit keeps its size, but may be exchanged too, to free the pieces that it is made of.
    """
    unit, pips = board[at], size_of(leaving)
    if pips >= size(unit):
        return None
    if leaving in unit:
        return put(board, at, without(unit, leaving))
    return _exchanged(board, leaving, taken_from=at)


def ready_to_build(board: Board, wanted: Piece) -> Board | None:
    """The board once change has left that piece as its owner's smallest in the bank; None if none can."""
    return _exchanged(board, wanted, used_up=size_of(wanted) - 1)


def _exchanged(board: Board, freed: Piece, taken_from: int | None = None, used_up: int = 0) -> Board | None:
    """Remake a player's units so that one piece is free, and the unit `taken_from` is smaller by its pips."""
    pips = size_of(freed)
    needs = sorted(
        (size(unit) - pips if space == taken_from else size(unit), _mix(unit), space)
        for space, unit in enumerate(board)
        if owner(unit) == SEAT_OF[freed]
    )
    supply = tuple(OF_EACH_SIZE - 1 if each == pips else OF_EACH_SIZE for each in SIZES)
    if not (found := _shared_out(tuple(need[:2] for need in needs), supply, used_up)):
        return None
    for (_, _, space), mix in zip(needs, found[1], strict=True):
        board = put(board, space, _unit(colour_of(freed), mix))
    return board


@cache
def _mix(unit: Unit) -> Mix:
    return tuple(sum(size_of(held) == each for held in unit) for each in SIZES)


@cache
def _unit(colour: str, mix: Mix) -> Unit:
    return tuple(piece(colour, each) for each in reversed(SIZES) for _ in range(mix[each - 1]))


@cache
def _mixes_worth(pips: int) -> list[Mix]:
    mixes = product(range(OF_EACH_SIZE + 1), repeat=len(SIZES))
    return [mix for mix in mixes if sum(count * each for count, each in zip(mix, SIZES, strict=True)) == pips]


@lru_cache(maxsize=16384)
def _shared_out(
    needs: tuple[tuple[int, Mix], ...], supply: Mix, used_up: int
) -> tuple[int, tuple[Mix, ...]] | None:
    """For units given as (pips needed, present mix): the fewest pieces exchanged, and the new mixes.

    No piece of the `used_up` smallest sizes may be left in the supply.
    """
    if not needs:
        return None if any(supply[:used_up]) else (0, ())
    (pips, present), ways = needs[0], []
    for mix in _mixes_worth(pips):
        left = tuple(have - used for have, used in zip(supply, mix, strict=True))
        if min(left) >= 0 and (rest := _shared_out(needs[1:], left, used_up)):
            exchanged = sum(abs(new - old) for new, old in zip(mix, present, strict=True))
            ways.append((exchanged + rest[0], (mix, *rest[1])))
    return min(ways, default=None)
