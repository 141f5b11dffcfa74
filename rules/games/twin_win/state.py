"""The one-way board, and the goals that can be built on it."""

from itertools import pairwise

from msgspec import Struct

from rules.kit.grid import Grid
from rules.kit.pyramids import LARGE, MEDIUM, SMALL, Piece, piece

GRID = Grid(3, 3)
COLOURS = ("red", "yellow", "green", "blue", "purple")
SHAPES = {"tree": (LARGE, MEDIUM, SMALL), "nest": (SMALL, MEDIUM, LARGE)}
GOALS = {
    f"{colour} {shape}": tuple(piece(colour, size) for size in sizes)
    for colour in COLOURS
    for shape, sizes in SHAPES.items()
}
"""Each card's pieces, from the bottom up."""
HIDDEN = ""
HAND = 2
ACTIONS = 2

CENTRE = "b2"
RING = ("a1", "a2", "a3", "b3", "c3", "c2", "c1", "b1")
CORNERS, SIDES = RING[::2], RING[1::2]
EXITS = {CENTRE: SIDES} | {
    start: (end, CENTRE) if start in SIDES else (end,) for start, end in pairwise((*RING, RING[0]))
}
_GOAL_BY_PIECES = {pieces: goal for goal, pieces in GOALS.items()}

Stack = tuple[Piece, ...]
"""From the bottom up."""


class State(Struct, frozen=True):
    stacks: tuple[Stack, ...]
    goals: tuple[tuple[str, ...], ...]
    undrawn: tuple[str, ...]
    """The cards that nobody has held yet, in no order."""
    returned: tuple[tuple[int, str], ...] = ()
    """Who put each card back, and the card. They queue beneath the undrawn ones, oldest first."""
    up: int = 0
    turn: int = 1
    actions: int = ACTIONS
    winner: int | None = None

    def on(self, square: str) -> Stack:
        return self.stacks[GRID.index[square]]

    def built(self) -> list[str]:
        """The goals that stand on the board, whatever is above or below them."""
        runs = (stack[at : at + 3] for stack in self.stacks for at in range(len(stack) - 2))
        return [_GOAL_BY_PIECES[run] for run in runs if run in _GOAL_BY_PIECES]

    def completes(self, start: str, end: str) -> str | None:
        """The goal that a move would finish."""
        return _GOAL_BY_PIECES.get((*self.on(end)[-2:], self.on(start)[-1]))
