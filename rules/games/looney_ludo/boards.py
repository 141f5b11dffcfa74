"""The boards and their arrows. A square is its board's number × 9, plus its cell on the unturned board."""

from functools import lru_cache

from msgspec import Struct

from rules.kit.graphs import distances
from rules.kit.grid import ORTHOGONAL, Direction
from rules.kit.pyramids import SEAT_COLOURS
from rules.kit.tiles import Spot, around

SIDE, CELLS, CENTRE = 3, 9, 4
COMPASS = "NESW"
EXITS = ("NES", "ESW", "NEW", "NEW", "NES", "NES", "ESW", "NESW", "NEW")
"""Row by row from the top left, where the dot is."""


class Board(Struct, frozen=True, array_like=True):
    across: int
    up: int
    turns: int = 0
    """Quarter turns clockwise."""


def home(seat: int) -> int:
    return seat * CELLS + CENTRE


def offset(cell: int, turns: int) -> Spot:
    """Where a cell lies from the centre of its board."""
    across, up = cell % SIDE - 1, 1 - cell // SIDE
    for _ in range(turns):
        across, up = up, -across
    return across, up


def arrows(cell: int, turns: int) -> list[Direction]:
    return [ORTHOGONAL[(COMPASS.index(way) + turns) % 4] for way in EXITS[cell]]


_TURNED = [[(offset(cell, turns), arrows(cell, turns)) for cell in range(CELLS)] for turns in range(4)]


class Layout:
    """The boards as they lie now. Squares are named from the bottom left of the whole layout."""

    def __init__(self, boards: tuple[Board, ...]) -> None:
        left, bottom = min(board.across for board in boards), min(board.up for board in boards)
        cells = [
            (((board.across - left) * SIDE + 1 + across, (board.up - bottom) * SIDE + 1 + up), ways)
            for board in boards
            for (across, up), ways in _TURNED[board.turns]
        ]
        self.places = [place for place, _ in cells]
        self.names = [f"{chr(ord('a') + file)}{rank + 1}" for file, rank in self.places]
        at = {place: square for square, place in enumerate(self.places)}
        self.exits = [[at[to] for to in around(place, ways) if to in at] for place, ways in cells]
        self._entries: list[list[int]] = [[] for _ in cells]
        for square, exits in enumerate(self.exits):
            for to in exits:
                self._entries[to].append(square)
        self._ways_home: dict[int, dict[int, int]] = {}

    def reach(self, square: int) -> dict[int, int]:
        """The squares that the arrows lead to, nearest first, with their distances."""
        return distances([square], self.exits.__getitem__)

    def route(self, start: int, end: int) -> list[int]:
        """Every square on a shortest way, with both ends."""
        far, way = self.reach(start), [end]
        while way[0] != start:
            way.insert(0, min((each for each in self._entries[way[0]] if each in far), key=far.__getitem__))
        return way

    def way_home(self, seat: int) -> dict[int, int]:
        """How far each square is from a seat's home, where the arrows lead there at all."""
        if seat not in self._ways_home:
            self._ways_home[seat] = distances([home(seat)], self._entries.__getitem__)
        return self._ways_home[seat]


@lru_cache(maxsize=256)
def layout(boards: tuple[Board, ...]) -> Layout:
    return Layout(boards)


def laid(boards: tuple[Board, ...]) -> dict[Spot, str]:
    """Each board's colour, by where it lies."""
    return {(board.across, board.up): colour for board, colour in zip(boards, SEAT_COLOURS, strict=False)}


def square_id(square: int) -> str:
    """A square's board and cell, such as `red4`. Unlike its name, that stays the same when boards move."""
    return f"{SEAT_COLOURS[square // CELLS]}{square % CELLS}"
