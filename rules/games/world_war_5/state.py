"""The position, and what can be read from it."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, cached_property
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from rules.games.world_war_5.world import CONTINENT_OF, CONTINENTS, NEIGHBOURS
from rules.kit.dice import PIPS_DIE
from rules.kit.pyramids import SIZES, Piece, piece, size_of

EACH_SIZE = 3


class Battle(Struct, frozen=True):
    start: str
    target: str
    attacker: Piece
    defender: Piece
    attack: tuple[int, ...]
    defence: tuple[int, ...]

    @property
    def won(self) -> bool:
        """Whether the attacker won. A tie goes to the defender."""
        return sum(self.attack) > sum(self.defence)


class State(Struct, frozen=True, dict=True):
    players: int
    homes: tuple[str, ...] = ()
    """The continents chosen so far, in seat order."""
    armies: tuple[tuple[str, Piece], ...] = ()
    placing: bool = True
    battle: Battle | None = None
    """The one just fought, if the last action was an invasion."""
    retreating: bool = False
    up: int = 0
    turn: int = 1

    @cached_property
    def board(self) -> Mapping[str, Piece]:
        return dict(self.armies)

    @cached_property
    def owners(self) -> Mapping[str, int]:
        seats = {self.piece(seat, size): seat for seat in range(len(self.homes)) for size in SIZES}
        return {land: seats[pyramid] for land, pyramid in self.armies}

    @cached_property
    def out(self) -> tuple[int, ...]:
        return () if self.placing else tuple(seat for seat in range(self.players) if not self.garrison(seat))

    @cached_property
    def conquests(self) -> dict[int, str]:
        """The foreign continent that each seat holds whole, if any."""
        found = {}
        for word, continent in CONTINENTS.items():
            seat, *others = (self.owners.get(land) for land in continent.territories)
            if seat is not None and others == [seat, seat] and self.homes[seat] != word:
                found[seat] = word
        return found

    @property
    def over(self) -> bool:
        return bool(self.conquests) or len(self.out) == self.players - 1

    def piece(self, seat: int, size: int) -> Piece:
        return piece(CONTINENTS[self.homes[seat]].colour, size)

    def spare(self, seat: int, size: int) -> int:
        return EACH_SIZE - list(self.board.values()).count(self.piece(seat, size))

    def held(self, seat: int) -> list[str]:
        return [land for land in CONTINENT_OF if self.owners.get(land) == seat]

    def homeland(self, seat: int) -> tuple[str, ...]:
        return CONTINENTS[self.homes[seat]].territories

    def garrison(self, seat: int) -> list[str]:
        return [land for land in self.homeland(seat) if self.owners.get(land) == seat]

    def abandons_home(self, start: str, end: str) -> bool:
        seat = self.owners[start]
        return end not in self.homeland(seat) and self.garrison(seat) == [start]

    def shrunk(self, land: str) -> int:
        """The size that a trapped piece shrinks to, or 0 if it is destroyed."""
        smaller = range(1, size_of(self.board[land]))
        return max((size for size in smaller if self.spare(self.owners[land], size)), default=0)

    def may_march(self, start: str, end: str) -> bool:
        """The last piece at home may attack abroad only where a victory would not take it there."""
        stays = end in self.board and not self.refuges(end) and self.shrunk(end) > 0
        return self.owners.get(end) != self.owners[start] and (stays or not self.abandons_home(start, end))

    def refuges(self, land: str) -> list[str]:
        return [beside for beside in NEIGHBOURS[land] if beside not in self.board]

    def changed(self, changes: Mapping[str, Piece | None]) -> "State":
        board = {**self.board, **changes}
        return replace(self, armies=tuple(sorted((land, army) for land, army in board.items() if army)))


@cache
def odds(attack: int, defence: int) -> float:
    """The chance that so many dice beat so many. A tie goes to the defender."""
    ours, theirs = (Counter(map(sum, product(PIPS_DIE, repeat=dice))) for dice in (attack, defence))
    return sum(ours[a] * theirs[b] for a in ours for b in theirs if a > b) / (ours.total() * theirs.total())
