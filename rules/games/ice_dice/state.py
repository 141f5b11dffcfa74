"""The bank, the counter and the vaults, and what a roll offers from them."""

from collections import Counter
from itertools import chain

from msgspec import Struct

from rules.kit.dice import ATOM, DIE_COLOURS
from rules.kit.pyramids import Piece, bank, colour_of, piece, trios
from rules.step import seat_word

TRIOS_TO_WIN = 3


class Roll(Struct, frozen=True):
    sizes: tuple[int, ...]
    colour: str


class State(Struct, frozen=True):
    vaults: tuple[tuple[Piece, ...], ...]
    keep_going: bool = False
    counter: tuple[Piece, ...] = ()
    up: int = 0
    turn: int = 1
    roll: Roll | None = None
    """The dice as they lie, perhaps from the turn before."""
    rolled: bool = False
    """Whether this turn has had a roll."""
    choosing: bool = False
    stealing: Piece = ""
    """A chosen piece that several opponents hold."""
    over: bool = False

    @property
    def players(self) -> int:
        return len(self.vaults)

    @property
    def in_play(self) -> list[Piece]:
        return [*self.counter, *chain(*self.vaults)]

    @property
    def bank(self) -> Counter[Piece]:
        return bank(trios(DIE_COLOURS, self.players), self.in_play)

    @property
    def busting_colours(self) -> list[str]:
        return [colour_of(held) for held in self.counter]

    def in_bank(self, wanted: Piece) -> bool:
        return self.in_play.count(wanted) < self.players

    def holders(self, wanted: Piece) -> list[int]:
        """The opponents that it could be stolen from."""
        return [seat for seat, vault in enumerate(self.vaults) if seat != self.up and wanted in vault]

    def shown(self) -> list[Piece]:
        """The pieces that the dice allow."""
        if not self.roll:
            return []
        colours = DIE_COLOURS if self.roll.colour == ATOM else (self.roll.colour,)
        fresh = [colour for colour in colours if colour not in self.busting_colours]
        return [piece(colour, size) for colour in fresh for size in self.roll.sizes]

    def offered(self) -> list[Piece]:
        """The pieces that the dice allow, less any whose every copy is in the roller's own vault."""
        return [each for each in self.shown() if self.vaults[self.up].count(each) < self.players]


def vault_place(seat: int, held: Piece) -> str:
    """What events call a piece's place in a vault. A piece's place on the counter is the piece itself."""
    return seat_word(seat) + held
