"""The five actions, and the dice that pay for them."""

from collections.abc import Iterator, Sequence

from rules.games.petri_dish.state import ADJACENT, EMPTY, Board, resized, spare
from rules.kit.dice import WILD
from rules.kit.pyramids import LARGE, SEAT_OF, SMALL, seat_piece, size_of
from rules.kit.wheel import INDEX, NAMES, SPACES, groups
from rules.step import Step

ACTIONS = ("divide", "grow", "infect", "move", "zap")


class Choices:
    """What one seat's pieces could do, whatever the dice say."""

    def __init__(self, board: Board, seat: int) -> None:
        self.board, self.seat = board, seat
        self.spaces = [space for space in SPACES if SEAT_OF.get(board[space]) == seat]
        ways = (self._divide(), self._grow(), self._infect(), self._move(), self._zap())
        self.steps: dict[str, list[Step]] = {
            action: [(action, *(NAMES[space] for space in spaces)) for spaces in found]
            for action, found in zip(ACTIONS, ways, strict=True)
        }

    def unusable(self, dice: Sequence[str]) -> list[str]:
        """The dice whose own action is impossible. They count as wild while that lasts."""
        return [die for die in dice if die != WILD and not self.steps[die]]

    def dice_for(self, action: str, dice: Sequence[str]) -> list[str]:
        """The dice worth spending on an action, the usual one first. A real wild is kept for last."""
        fitting = [die for die in dice if die == action] + self.unusable(dice)
        return [WILD] if not fitting and WILD in dice else fitting

    def _touching(self, spaces: Sequence[int]) -> list[int]:
        return sorted({other for space in spaces for other in ADJACENT[space]})

    def _room(self, spaces: Sequence[int]) -> list[int]:
        return [space for space in self._touching(spaces) if not self.board[space]]

    def _divide(self) -> Iterator[tuple[int, ...]]:
        for space in self.spaces:
            half = resized(self.board[space], -1)
            if half and spare(self.board, half) >= 2:
                yield from ((space, other) for other in self._room([space]))

    def _grow(self) -> Iterator[tuple[int, ...]]:
        larges = [space for space in self.spaces if size_of(self.board[space]) == LARGE]
        if spare(self.board, seat_piece(self.seat, SMALL)):
            yield from ((space,) for space in self._room(larges))
        for space in self.spaces:
            if space not in larges and spare(self.board, resized(self.board[space], 1)):
                yield (space,)

    def _infect(self) -> Iterator[tuple[int, ...]]:
        for space in self._touching(self.spaces):
            victim = self.board[space]
            is_rival = victim and space not in self.spaces
            if is_rival and spare(self.board, seat_piece(self.seat, size_of(victim))):
                yield (space,)

    def _move(self) -> Iterator[tuple[int, ...]]:
        for group in groups(self.spaces, ADJACENT):
            room = self._room(group)
            yield from ((space, other) for space in group for other in room)

    def _zap(self) -> Iterator[tuple[int, ...]]:
        for space in sorted(SPACES, key=self.spaces.__contains__):
            target = self.board[space]
            if target and (size_of(target) == SMALL or spare(self.board, resized(target, -1))):
                yield (space,)


def after(board: Board, seat: int, action: Step) -> Board:
    spaces, first, last = list(board), INDEX[action[1]], INDEX[action[-1]]
    there = board[first]
    match action[0]:
        case "divide":
            spaces[first] = spaces[last] = resized(there, -1)
        case "grow":
            spaces[first] = resized(there, 1) if there else seat_piece(seat, SMALL)
        case "infect":
            spaces[first] = seat_piece(seat, size_of(there))
        case "move":
            spaces[first], spaces[last] = EMPTY, there
        case "zap":
            spaces[first] = resized(there, -1)
    return tuple(spaces)
