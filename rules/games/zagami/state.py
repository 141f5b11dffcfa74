"""The board, the enzymes and the stashes."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from rules.kit.grid import Grid
from rules.kit.pyramids import LETTERS, MEDIUM, SEAT_COLOURS, Piece, piece, size_of

PLAYERS = 4
COLOURS = SEAT_COLOURS[:PLAYERS]
OWNER = {LETTERS[colour]: seat for seat, colour in enumerate(COLOURS)}
EACH_SIZE = 5
STALE_ROUNDS = 15
SPORE, GROW, ATTACK, ESCAPE = FUNCTIONS = ("spore", "grow", "attack", "escape")

GRID = Grid(8, 8)
DISTANCE = tuple(tuple(GRID.distance(start, end) for end in GRID.squares) for start in GRID.squares)
BY_NAME = tuple(sorted(GRID.squares, key=GRID.names.__getitem__))
_BLOCKS = ("c3 c4 d3 d4", "c5 c6 d5 d6", "e5 e6 f5 f6", "e3 e4 f3 f4")

Stack = tuple[Piece, ...]


class Enzyme(Struct, frozen=True):
    function: str
    pieces: tuple[Piece, ...]
    """All of one colour, and no two of a size. Their number is the enzyme's strength."""

    @property
    def prey(self) -> int:
        """The seat whose colour it is."""
        return owner(self.pieces[0])


class State(Struct, frozen=True):
    stacks: tuple[Stack, ...]
    """Each square's pieces, bottom first."""
    enzymes: tuple[tuple[Enzyme, ...], ...] = ((),) * PLAYERS
    out: tuple[int, ...] = ()
    up: int = 0
    turn: int = 1
    stage: Literal["move", "eat", "fire", "over"] = "move"
    square: int = 0
    """Where the active microbe is, or was when it ate."""
    level: int = 0
    """Its place in that stack, from 0, until it has eaten."""
    moved: bool = False
    function: str = ""
    """What the enzyme that is firing does."""
    power: int = 0
    """How much of its strength is left."""
    passes: int = 0
    """Passes in a row."""
    last_meal: int = 0
    """The last turn on which something was eaten."""

    @property
    def alive(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(PLAYERS) if seat not in self.out)

    @property
    def on_the_board(self) -> set[int]:
        """The seats that have a microbe left."""
        return {OWNER[microbe[0]] for stack in self.stacks for microbe in stack}

    @property
    def stack(self) -> Stack:
        """The stack that the active microbe is in."""
        return self.stacks[self.square]

    @property
    def meal(self) -> Piece:
        """The piece directly below the active microbe."""
        return self.stack[self.level - 1]

    @property
    def rounds_left(self) -> int:
        """The rounds until a stalemate, this one included."""
        return STALE_ROUNDS - (self.turn - 1 - self.last_meal) // max(1, len(self.alive))


def set_up() -> tuple[Stack, ...]:
    start = {name: colour for colour, block in zip(COLOURS, _BLOCKS, strict=True) for name in block.split()}
    return tuple((piece(start[name], MEDIUM),) if name in start else () for name in GRID.names)


def owner(microbe: Piece) -> int:
    return OWNER[microbe[0]]


def resized(microbe: Piece, size: int) -> Piece:
    return f"{microbe[0]}{size}"


def shrunk(microbe: Piece) -> Piece:
    return resized(microbe, size_of(microbe) - 1)


def levels_of(stack: Stack, seat: int) -> list[int]:
    return [level for level, microbe in enumerate(stack) if owner(microbe) == seat]


def in_play(state: State) -> Iterator[Piece]:
    for stack in filter(None, state.stacks):
        yield from stack
    for enzymes in state.enzymes:
        for enzyme in enzymes:
            yield from enzyme.pieces


def in_stash(state: State, microbe: Piece) -> int:
    return EACH_SIZE - list(in_play(state)).count(microbe)


def strongest(enzymes: tuple[Enzyme, ...], prey: int) -> int | None:
    """Which enzyme fires when that seat's colour is eaten. Those that tie for strongest cancel out."""
    strengths = {index: len(enzyme.pieces) for index, enzyme in enumerate(enzymes) if enzyme.prey == prey}
    most = max(strengths.values(), default=0)
    best = [index for index, strength in strengths.items() if strength == most]
    return best[0] if len(best) == 1 else None
