"""The table: a trio for each player, and the House."""

from msgspec import Struct

from rules.games.treehouse.trio import ACTIONS, HOUSE, PIPS, Line, pieces, position, ways
from rules.kit.dice import WILD
from rules.kit.pyramids import SEAT_COLOURS, Piece, colour_of, piece, trios
from rules.step import Step

HOUSE_COLOUR = "white"
PIECES = frozenset(trios((*SEAT_COLOURS[:4], HOUSE_COLOUR)))


class State(Struct, frozen=True):
    trios: tuple[Line, ...]
    house: Line = HOUSE
    die: str = ""
    """The face that is waiting to be used."""
    up: int = 0
    turn: int = 1

    @property
    def matching(self) -> tuple[int, ...]:
        return tuple(seat for seat, line in enumerate(self.trios) if line == self.house)

    @property
    def lines(self) -> dict[str, Line]:
        """Every trio by its colour, the House last."""
        return {**dict(zip(SEAT_COLOURS, self.trios, strict=False)), HOUSE_COLOUR: self.house}


def trio_of(colour: str) -> dict[str, Piece]:
    return {pips: piece(colour, int(pips)) for pips in PIPS}


def uses(state: State, face: str) -> dict[Step, Line]:
    """What the player who is up can do with a face. The House is open only if their own trio is not."""
    actions = tuple(ACTIONS) if face == WILD else (face,)
    own = _uses(state.trios[state.up], SEAT_COLOURS[state.up], actions)
    return own if own and face != WILD else own | _uses(state.house, HOUSE_COLOUR, actions)


def _uses(line: Line, colour: str, actions: tuple[str, ...]) -> dict[Step, Line]:
    named = trio_of(colour)
    return {
        (action, *(named.get(word, word) for word in way)): after
        for action in actions
        for way, after in ways(line, action).items()
    }


def spot_of(state: State, pyramid: Piece) -> str:
    """The pips of a piece and of all that are stacked with it, bottom first."""
    line = state.lines[colour_of(pyramid)]
    return pieces(line[position(line, pyramid[1])])


def may_pass(state: State) -> bool:
    return state.die in ACTIONS and not ways(state.trios[state.up], state.die)
