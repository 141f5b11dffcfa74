"""The dish, the five actions, and the dice that pay for them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from rules.chance import Chance
from rules.kit.dice import WILD
from rules.kit.pyramids import LARGE, MEDIUM, SEAT_COLOURS, SIZES, SMALL, Piece, piece, size_of
from rules.kit.wheel import BORDERS, INDEX, NAMES, SPACES, WEDGES, groups, links
from rules.step import Step

ACTIONS = ("divide", "grow", "infect", "move", "zap")
LIGHTNING_DIE = (*ACTIONS, WILD)
EMPTY = ""
EACH_SIZE = 3
FULL_COLONY = 9
ADJACENT = links([*BORDERS, *((WEDGES[each].tip, WEDGES[each + 5].tip) for each in range(5))])
START_WEDGES = {2: (0, 3), 3: (0, 3, 7), 4: (0, 2, 5, 7), 5: (0, 2, 4, 6, 8), 6: (0, 1, 3, 5, 6, 8)}

Board = tuple[Piece, ...]

OWNER = {piece(colour, size): seat for seat, colour in enumerate(SEAT_COLOURS) for size in SIZES}


class State(Struct, frozen=True):
    players: int
    board: Board
    dice: tuple[str, ...] = ()
    """The actions left this turn, bonuses included. Empty until the roll."""
    up: int = 0
    turn: int = 1

    @property
    def colonies(self) -> Counter[int]:
        """How many pieces each surviving seat has."""
        return Counter(OWNER[each] for each in self.board if each)

    @property
    def out(self) -> list[int]:
        colonies = self.colonies
        return [seat for seat in range(self.players) if seat not in colonies]

    @property
    def winner(self) -> int | None:
        colonies = self.colonies
        seat, pieces = colonies.most_common(1)[0]
        return seat if len(colonies) == 1 or pieces == FULL_COLONY else None


def germ(seat: int, size: int) -> Piece:
    return piece(SEAT_COLOURS[seat], size)


def resized(pyramid: Piece, change: int) -> Piece:
    size = size_of(pyramid) + change
    return f"{pyramid[0]}{size}" if size else EMPTY


def spare(board: Board, pyramid: Piece) -> int:
    return EACH_SIZE - board.count(pyramid)


def set_up(players: int, chance: Chance) -> Board:
    wedges = list(START_WEDGES[min(players, 6)])
    wedges += chance.sample(
        [each for each in range(len(WEDGES)) if each not in wedges], players - len(wedges)
    )
    chance.shuffle(wedges)
    board = [EMPTY for _ in SPACES]
    for seat, wedge in enumerate(wedges):
        for space, size in zip(WEDGES[wedge], (MEDIUM, LARGE, SMALL, SMALL), strict=True):
            board[space] = germ(seat, size)
    return tuple(board)


def adjusted(roll: Sequence[str]) -> tuple[str, ...]:
    """Duplicates become wild, and three of a kind earns a fourth action."""
    faces = [action for action in ACTIONS if action in roll]
    return (*faces, *[WILD] * (len(roll) - len(faces) + (len(set(roll)) == 1)))


class Colony:
    """What one seat's pieces could do, whatever the dice say."""

    def __init__(self, board: Board, seat: int) -> None:
        self.board, self.seat = board, seat
        self.spaces = [space for space in SPACES if OWNER.get(board[space]) == seat]
        ways = (self._divide(), self._grow(), self._infect(), self._move(), self._zap())
        self.can: dict[str, list[Step]] = {
            action: [(action, *(NAMES[space] for space in spaces)) for spaces in found]
            for action, found in zip(ACTIONS, ways, strict=True)
        }

    def idle(self, dice: Sequence[str]) -> list[str]:
        """The dice whose own action is impossible. They count as wild while that lasts."""
        return [die for die in dice if die != WILD and not self.can[die]]

    def dice_for(self, action: str, dice: Sequence[str]) -> list[str]:
        """The dice worth spending on an action, the usual one first. A real wild is kept for last."""
        return [die for die in dice if die == action] + self.idle(dice) or [WILD] * (WILD in dice)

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
        if spare(self.board, germ(self.seat, SMALL)):
            yield from ((space,) for space in self._room(larges))
        for space in self.spaces:
            if space not in larges and spare(self.board, resized(self.board[space], 1)):
                yield (space,)

    def _infect(self) -> Iterator[tuple[int, ...]]:
        for space in self._touching(self.spaces):
            victim = self.board[space]
            if victim and space not in self.spaces and spare(self.board, germ(self.seat, size_of(victim))):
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
            spaces[first] = resized(there, 1) if there else germ(seat, SMALL)
        case "infect":
            spaces[first] = germ(seat, size_of(there))
        case "move":
            spaces[first], spaces[last] = EMPTY, there
        case "zap":
            spaces[first] = resized(there, -1)
    return tuple(spaces)
