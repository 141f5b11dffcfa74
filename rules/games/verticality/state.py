"""The towers, and who is still building."""

from collections import Counter
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.games.verticality.aiming import Site
from rules.games.verticality.statics import Floor, failing

EACH_SIZE = 30

Cause = Literal["", "tipped", "missed", "slid", "shaken"]
"""Why a tower fell: a floor tipped, a pyramid missed the card, a second card slid off, or a tremor."""


class Tower(Struct, frozen=True):
    floors: tuple[Floor, ...] = ()
    mulligan: bool = True
    """Whether a card may still slide off and be replaced."""
    fallen: bool = False
    """A fallen tower keeps its last shape, to be looked at; its pyramids are back in the supply."""
    cause: Cause = ""

    @property
    def height(self) -> int:
        """The finished floors. A card that brings the tower down finishes none."""
        cards = sum(floor.card is not None for floor in self.floors)
        return cards - bool(cards == len(self.floors) and failing(self.floors))

    def topped(self, floor: Floor) -> "Tower":
        return replace(self, floors=(*self.floors[:-1], floor))


class State(Struct, frozen=True):
    towers: tuple[Tower, ...]
    skyscraper: bool = False
    placed: int = 0
    """The pyramids of this floor that everybody has placed."""
    racing: tuple[int, ...] = ()
    """The seats whose towers stood when the round began."""
    turn: int = 1
    winner: int | None = None
    """Set when the game is over. A player alone is this seat too, but wins nothing."""
    build_on: bool = False

    @property
    def building_on(self) -> bool:
        """Whether the game is won, and the winner builds on alone."""
        return self.build_on and len(self.racing) == 1 < len(self.towers)

    @property
    def standing(self) -> tuple[int, ...]:
        return tuple(seat for seat, tower in enumerate(self.towers) if not tower.fallen)

    @property
    def waiting(self) -> tuple[int, ...]:
        if self.winner is not None:
            return ()
        return tuple(seat for seat in self.standing if len(self.towers[seat].floors[-1].tips) == self.placed)

    @property
    def in_use(self) -> Counter[int]:
        floors = (floor for seat in self.standing for floor in self.towers[seat].floors)
        return Counter(floor.size for floor in floors for _ in floor.tips)

    def site(self, seat: int) -> Site:
        return Site.atop(self.towers[seat].floors, self.skyscraper)
