"""The launch complex: its places, the parts in them, and what makes a rocket."""

from collections import Counter

from msgspec import Struct

from rules.kit.dice import ATOM, DIE_COLOURS
from rules.kit.grid import Grid
from rules.kit.pyramids import SIZES, Piece, bank, piece, size_of, trios

# Compass points, because `c1` to `c3` are the cyan parts and so cannot be squares too.
PLACES = ("sw", "south", "se", "west", "factory", "east", "nw", "north", "ne")
INDEX = {place: at for at, place in enumerate(PLACES)}
FACTORY = "factory"
GRID = Grid(3, 3)
MOVES_BETWEEN = {a: {b: GRID.distance(INDEX[a], INDEX[b]) for b in PLACES} for a in PLACES}
"""A shortest way never has to cross a corner, so no launchpad is ever in the way."""

CORNERS = ("sw", "nw", "ne", "se")

TRIOS_OF_A_COLOUR = 2
SUPPLY = trios(DIE_COLOURS, each=TRIOS_OF_A_COLOUR)
ROCKETS = tuple(frozenset(piece(colour, size) for colour in DIE_COLOURS) for size in SIZES)
STAGES = len(DIE_COLOURS)
UNCHOSEN, HIDDEN = 0, -1
_USUAL_MOVES = 2

Tower = tuple[Piece, ...]
"""From the bottom up, larger parts first."""


class State(Struct, frozen=True):
    players: int
    fists: tuple[int, ...]
    """The size that each seat starts with. Empty once all have shown theirs."""
    towers: tuple[Tower, ...] = ((),) * len(PLACES)
    up: int = 0
    turn: int = 1
    sizes: tuple[int, ...] = ()
    """The pyramid die; empty until it is rolled."""
    colour: str = ""
    rolled_again: bool = False
    moves: int = 0
    """The moves left this turn. They are granted once the new part is in the factory."""
    winner: int | None = None
    chosen: tuple[tuple[str, str], ...] | None = None
    """The pad and first colour of each seat that has chosen so far. None in a game where they are dealt."""

    @property
    def choosing(self) -> bool:
        return self.chosen is not None and len(self.chosen) < self.players

    @property
    def first_colours(self) -> tuple[str, ...]:
        return DIE_COLOURS if self.chosen is None else tuple(colour for _, colour in self.chosen)

    @property
    def pads(self) -> tuple[str, ...]:
        if self.chosen is not None:
            return tuple(pad for pad, _ in self.chosen)
        return CORNERS[::2] if self.players == 2 else CORNERS[: self.players]

    @property
    def bank(self) -> Counter[Piece]:
        return bank(SUPPLY, (part for tower in self.towers for part in tower))

    @property
    def rolled_parts(self) -> list[Piece]:
        colours = DIE_COLOURS if self.colour == ATOM else (self.colour,)
        return [piece(colour, size) for size in self.sizes for colour in colours]

    @property
    def rolled_moves(self) -> int:
        return _USUAL_MOVES + (len(self.sizes) == 2) + (self.colour == ATOM)

    def at(self, place: str) -> Tower:
        return self.towers[INDEX[place]]

    def is_locked(self, place: str, seat: int) -> bool:
        """Whether it is another player's launchpad."""
        return place in self.pads and self.pads.index(place) != seat


def route(start: str, end: str) -> tuple[str, ...]:
    """Every space on a shortest way, with no corner between its ends."""
    if MOVES_BETWEEN[start][end] <= 1:
        return (start, end)
    nearer = (place for place in PLACES if MOVES_BETWEEN[place][end] < MOVES_BETWEEN[start][end])
    via = next(place for place in nearer if MOVES_BETWEEN[start][place] == 1 and place not in CORNERS)
    return (start, *route(via, end))


def stacked(tower: Tower, part: Piece) -> Tower:
    return tuple(sorted((*tower, part), key=lambda each: (-size_of(each), each)))


def stages(tower: Tower) -> int:
    """The most colours that a tower has in any one size."""
    return max(len(rocket.intersection(tower)) for rocket in ROCKETS)


def can_fly(tower: Tower) -> bool:
    return len(tower) == STAGES and frozenset(tower) in ROCKETS
