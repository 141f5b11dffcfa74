"""A position of Martian Chess."""

from msgspec import Struct

from rules.games.martian_chess.board import Move
from rules.step import Step

CLOCK: Step = ("clock",)


class State(Struct, frozen=True):
    board: tuple[int, ...]
    """Each square's piece as its pips, which are also its points."""
    captured: tuple[tuple[int, ...], ...]
    up: int = 0
    turn: int = 1
    barred: Move | None = None
    """The move that would only undo the last one."""
    clock: int | None = None
    """The moves left on the deadlock clock, once it runs."""
    over: bool = False
    has_clock: bool = True

    @property
    def players(self) -> int:
        return len(self.captured)

    @property
    def may_start_clock(self) -> bool:
        return self.has_clock and self.clock is None

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(sum, self.captured))
