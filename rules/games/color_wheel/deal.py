"""Setting up a wheel that obeys the rulebook and can be solved."""

from rules.chance import Chance
from rules.games.color_wheel.state import RAINBOW, Pieces
from rules.games.color_wheel.strategy.solver import first_target
from rules.kit.pyramids import SIZES, Piece, colour_of, size_of, trios
from rules.kit.wheel import BESIDE, SPACES


def deal(rainbow: bool, chance: Chance) -> Pieces:
    while True:
        pieces = _drawn(chance)
        if len(pieces) == len(SPACES) and _well_mixed(pieces) and first_target(pieces, rainbow):
            return pieces


def _drawn(chance: Chance) -> Pieces:
    """Pyramids from the bag, none beside its own colour. It stops short if the bag has none that fits."""
    bag = list(trios(RAINBOW, 3))
    placed: list[Piece] = []
    for space in SPACES:
        barred = {colour_of(placed[other]) for other in BESIDE[space] if other < space}
        if not (fitting := [piece for piece in bag if colour_of(piece) not in barred]):
            break
        placed.append(chance.choice(fitting))
        bag.remove(placed[-1])
    return tuple(placed)


def _well_mixed(pieces: Pieces) -> bool:
    """With two sizes of every colour, any two colours share a size, so swaps can reach every arrangement."""
    sizes = [{size_of(piece) for piece in pieces if colour_of(piece) == colour} for colour in RAINBOW]
    return all(len(each) >= 2 for each in sizes) and set(map(size_of, pieces)) == set(SIZES)
