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
REPEAT: Step = ("repeat",)

Move = tuple[int, int, int]
"""From, to, and how many chips."""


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
    moves: tuple[Move, ...] = ()
    """This turn's moves. They are sorted, so that the order of play does not make positions differ."""
    last_moves: tuple[tuple[Move, ...], ...] = ((), ())
    """The moves of each seat's last turn."""

    @property
    def board(self) -> Board:
        return boards()[self.board_name]

    @property
    def round(self) -> int:
        """0 while the first chips are placed."""
        return (self.turn - 1) // 2

    @property
    def rounds_to_limit(self) -> int:
        """This round included. A game that was saved past the limit finishes its round."""
        return max(1, self.board.round_limit - self.round + 1)

    @property
    def rounds_to_deadlock(self) -> int:
        """This round included."""
        return DEADLOCK_ROUNDS - max(0, self.turn - 1 - self.stirred) // 2

    @property
    def ends_with_this_turn(self) -> bool:
        return self.is_deadlocked or (self.up == 1 and self.rounds_to_limit == 1)

    @property
    def is_deadlocked(self) -> bool:
        return self.turn - self.stirred >= 2 * DEADLOCK_ROUNDS

    def held(self, seat: int) -> list[int]:
        return [at for at, chips in enumerate(self.chips) if chips and self.holder[at] == seat]

    def total(self, seat: int) -> int:
        return sum(self.chips[at] for at in self.held(seat))

    def supply(self, seat: int) -> int:
        """The seat's chips that are off the board."""
        return CHIPS - self.total(seat)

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
    defenders = state.defenders(at)
    return STACK + defenders if defenders else STACK - state.chips[at]


def starving(state: State) -> list[int]:
    """The unnumbered circles that lose a chip if the turn ends now."""
    return [at for at in state.held(state.up) if not state.board.circles[at].rate and state.ready(at)]


def standing(state: State, seat: int) -> tuple[int, int]:
    """What decides a finished game: numbered circles, then chips."""
    return state.numbered(seat), state.total(seat)
