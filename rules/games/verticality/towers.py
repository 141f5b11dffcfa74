"""The towers, and the round in which each gains a pyramid."""

import math
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Event
from rules.games.verticality.aiming import Site, trembled, tremor
from rules.games.verticality.statics import MM, WALL, Floor, Point, clearance, failing, middle
from rules.kit.dice import PYRAMID_DIE
from rules.kit.prose import listing
from rules.kit.pyramids import SIZE_NAMES, SIZES
from rules.kit.tuples import put
from rules.step import who

EACH_SIZE = 30
_CARD_TREMOR = 0.4
"""A card is easier to lay true than a pyramid."""


class Tower(Struct, frozen=True):
    floors: tuple[Floor, ...] = ()
    mulligan: bool = True
    """Whether a card may still slide off and be replaced."""
    fallen: bool = False
    """A fallen tower keeps its last shape, to be looked at; its pyramids are back in the supply."""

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


def wall_size(face: Sequence[int]) -> int:
    """A face with two sizes means the third."""
    return face[0] if len(face) == 1 else sum(SIZES) - sum(face)


class Building:
    """Plays out one step and all that follows from it, gathering the new state and the events."""

    def __init__(self, state: State, chance: Chance) -> None:
        self.state, self.chance = state, chance
        self.events: list[Event] = []

    def place(self, seat: int, aim: Point) -> None:
        tower, site = self.state.towers[seat], self.state.site(seat)
        landed = site.settled(trembled(aim, tremor(tower.height), self.chance))
        tower = tower.topped(Floor(site.size, (*site.tips, landed)))
        miss = math.dist(aim, landed) / MM
        self.events.append(Event(f"{who(seat)} places a {SIZE_NAMES[site.size]}, {miss:.1f} mm off."))
        if tower.height and not site.holds(landed):
            self._fall(seat, tower, "pyramid drops off the card")
        else:
            self._stand(seat, tower)
        if not self.state.waiting:
            self._end_round()

    def begin_floor(self) -> None:
        while not (faces := self._faces_in_supply()):
            self._shake()
            if self._decided():
                return
        size, state = wall_size(self.chance.choice(faces)), self.state
        towers = (
            each if each.fallen else replace(each, floors=(*each.floors, Floor(size)))
            for each in state.towers
        )
        self.state = replace(state, towers=tuple(towers), placed=0, racing=state.standing)
        number = state.towers[state.standing[0]].height + 1
        self.events.append(Event(f"The die calls for {SIZE_NAMES[size]}s on floor {number}."))

    def _end_round(self) -> None:
        if self._decided():
            return
        if self.state.placed == WALL - 1:
            for seat in self.state.standing:
                self._lay_card(seat)
            if not self._decided():
                self.begin_floor()
        else:
            self.state = replace(self.state, placed=self.state.placed + 1)
        if self.state.winner is None:
            self.state = replace(self.state, turn=self.state.turn + 1)

    def _decided(self) -> bool:
        """The last tower standing wins. When the last ones go together, chance picks among them."""
        state, standing = self.state, self.state.standing
        if not standing:
            self.state = replace(state, winner=self.chance.choice(state.racing))
        elif len(standing) == 1 < len(state.towers):
            self.state = replace(state, winner=standing[0])
        else:
            self.state = replace(state, racing=standing)
        return self.state.winner is not None

    def _lay_card(self, seat: int) -> None:
        tower = self.state.towers[seat]
        floor = tower.floors[-1]
        card = trembled(middle(floor.tips), _CARD_TREMOR * tremor(tower.height), self.chance)
        if clearance(floor.tips, *card) > 0:
            self._stand(seat, tower.topped(replace(floor, card=card)))
        elif tower.mulligan:
            self.events.append(Event(f"{who(seat)}'s card slides off: that is the one mulligan."))
            self._keep(seat, replace(tower, mulligan=False))
            self._lay_card(seat)
        else:
            self._fall(seat, tower, "card slides off again")

    def _faces_in_supply(self) -> list[tuple[int, ...]]:
        in_use, needed = self.state.in_use, WALL * len(self.state.standing)
        return [face for face in PYRAMID_DIE if in_use[wall_size(face)] + needed <= EACH_SIZE]

    def _shake(self) -> None:
        """Ever stronger jolts, the same for all, until something gives."""
        strength = 0
        toppled: list[int] = []
        while not toppled:
            strength, angle = strength + 1, self.chance.uniform(0, math.tau)
            push = strength * math.cos(angle), strength * math.sin(angle)
            toppled = [seat for seat in self.state.standing if failing(self.state.towers[seat].floors, push)]
        for seat in toppled:
            self._keep(seat, replace(self.state.towers[seat], fallen=True))
        owners = listing(f"{who(seat)}'s" for seat in toppled)
        towers = "tower" if len(toppled) == 1 else "towers"
        self.events.append(Event(f"The pyramids run out, and tremors topple {owners} {towers}."))

    def _stand(self, seat: int, tower: Tower) -> None:
        if floor := failing(tower.floors):
            self._fall(seat, tower, f"tower tips over at floor {floor}")
        else:
            self._keep(seat, tower)

    def _fall(self, seat: int, tower: Tower, how: str) -> None:
        self._keep(seat, replace(tower, fallen=True))
        self.events.append(Event(f"{who(seat)}'s {how}."))

    def _keep(self, seat: int, tower: Tower) -> None:
        self.state = replace(self.state, towers=put(self.state.towers, seat, tower))
