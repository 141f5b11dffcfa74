"""The chips in the dish: what can grow, enter or starve."""

from typing import Literal

from msgspec import Struct

from rules.games.growth_medium.boards import Board, boards
from rules.kit.pyramids import SEAT_COLOURS
from rules.step import Step

COLOURS = SEAT_COLOURS[:2]
CHIPS, STACK = 50, 5
DEADLOCK_ROUNDS = 20
NOBODY = -1
TOWARDS = "towards"
GROW_AT_THE_FRONT: Step = ("grow", "front")


class State(Struct, frozen=True):
    board_name: str
    chips: tuple[int, ...]
    holder: tuple[int, ...]
    """Whose chips are on each circle, or were last."""
    arrived: tuple[int, ...]
    """How many of a circle's chips have moved this turn."""
    owed: tuple[int, ...] = ()
    """While the chips run short: how many each circle could still grow."""
    phase: Literal["infect", "grow", "move", "over"] = "infect"
    up: int = 0
    turn: int = 1
    stirred: int = 2
    """The last turn with combat or a newly taken circle."""

    @property
    def board(self) -> Board:
        return boards()[self.board_name]

    @property
    def rounds_left(self) -> int:
        """Until a deadlock, this round included."""
        return DEADLOCK_ROUNDS - max(0, self.turn - 1 - self.stirred) // 2

    def held(self, seat: int) -> list[int]:
        return [at for at, chips in enumerate(self.chips) if chips and self.holder[at] == seat]

    def total(self, seat: int) -> int:
        return sum(self.chips[at] for at in self.held(seat))

    def numbered(self, seat: int) -> int:
        return sum(1 for at in self.held(seat) if self.board.circles[at].rate)

    def ready(self, at: int) -> int:
        return self.chips[at] - self.arrived[at]

    def defenders(self, at: int) -> int:
        return 0 if self.holder[at] == self.up else self.chips[at]


def grown(chips: int, rate: int, maximum: int) -> int:
    """Growth and strangling both head for the maximum, and stop there."""
    return min(chips + rate, maximum) if chips <= maximum else max(chips - rate, maximum)


def changes(state: State, seat: int) -> dict[int, int]:
    """What each of a seat's circles would gain or lose, given chips enough."""
    circles, chips = state.board.circles, state.chips
    numbered = (at for at in state.held(seat) if circles[at].rate)
    return {at: grown(chips[at], circles[at].rate, circles[at].maximum) - chips[at] for at in numbered}


def room(state: State, at: int) -> int:
    """How many chips may enter. On an unnumbered circle, no more than a stack may be left standing."""
    if state.board.circles[at].rate:
        return CHIPS
    return STACK + state.defenders(at) if state.defenders(at) else STACK - state.chips[at]


def starving(state: State) -> list[int]:
    """The unnumbered circles that lose a chip if the turn ends now."""
    return [at for at in state.held(state.up) if not state.board.circles[at].rate and state.ready(at)]


def standing(state: State, seat: int) -> tuple[int, int]:
    """What decides a finished game: numbered circles, then chips."""
    return state.numbered(seat), state.total(seat)
