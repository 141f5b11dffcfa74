"""A position. A tribe is one colour; with two players, each seat runs two of them."""

from enum import IntEnum

from msgspec import Struct

from rules.games.primordial_soup.board import CUBES_OF_A_COLOUR, ENVIRONMENT, FINISH_ZONE, INDEX, Card
from rules.games.primordial_soup.cubes import COLOURS, CUBES, Cubes
from rules.games.primordial_soup.genes import GENES, KEPT_BY


class Phase(IntEnum):
    SET_UP = 0
    FEEDING = 1
    DEFECTS = 2
    GENES = 3
    DIVISION = 4
    DEATHS = 5
    SCORING = 6


class Amoeba(Struct, frozen=True, order=True, array_like=True):
    tribe: int
    number: int
    space: str
    damage: int = 0

    @property
    def name(self) -> str:
        return f"{COLOURS[self.tribe].capitalize()} {self.number}"

    def is_same(self, other: "Amoeba") -> bool:
        """Whether both are one amoeba, which may have moved or been damaged in between."""
        return self.number == other.number and self.tribe == other.tribe


class Tribe(Struct, frozen=True):
    bp: int = 4
    marker: int = 0
    """Its space on the ladder; 0 until it has chosen one."""
    genes: tuple[str, ...] = ()
    new_genes: tuple[str, ...] = ()
    """Those bought in this round, which cannot be handed in for an advanced gene yet."""

    def can(self, gene: str) -> bool:
        """Whether it has a gene's effect, from the card itself or from the one that replaced it."""
        return gene in self.genes or KEPT_BY.get(gene) in self.genes

    @property
    def fatal_damage(self) -> int:
        return 3 if self.can("longevity") else 2

    @property
    def move_cost(self) -> int:
        return 0 if self.can("streamlining") else 1

    @property
    def division_cost(self) -> int:
        return 4 if self.can("divisionrate") else 6


class Task(Struct, frozen=True, omit_defaults=True):
    """Something still to do in this round: a chore, or a decision of that tribe's."""

    kind: str
    tribe: int = 0
    number: int = 0
    """The amoeba concerned."""
    ways: tuple[str, ...] = ()
    """The directions that a move may take."""
    to: str = ""
    """Where an amoeba is going."""
    owed: int = 0
    """What is left to pay of a gene defect."""
    second: bool = False
    """An attack that is a retry, or a meal after which there can be no attack."""
    order: str = ""
    """The standing order to be given."""


class Attack(Struct, frozen=True):
    attacker: Amoeba
    """As it was when it struck."""
    victim: Amoeba
    second: bool = False
    tried: tuple[str, ...] = ()
    """The genes that the victim has used against it."""
    ridden: bool = False
    """Whether the attacker has held on to its fleeing victim."""


class Orders(Struct, frozen=True, omit_defaults=True):
    meals: str = "ask"
    defense: str = "ask"
    escape: str = "ask"
    holding: str = "ask"


class State(Struct, frozen=True):
    tribes: tuple[Tribe, ...]
    orders: tuple[Orders, ...]
    """Each seat's standing orders."""
    food: tuple[Cubes, ...]
    """The cubes on each of `SPACES`."""
    card: int
    deck: tuple[int, ...]
    """The face-down environment cards, in no order."""
    agenda: tuple[Task, ...]
    """The first task is the decision at hand. The game is over when there is none."""
    amoebas: tuple[Amoeba, ...] = ()
    finish: int = FINISH_ZONE
    round: int = 0
    phase: Phase = Phase.SET_UP
    turn: int = 0
    attack: Attack | None = None
    drifting: bool = False
    """Whether the tribe whose turn it is lets all its remaining amoebas drift."""
    reordered: tuple[tuple[int, str], ...] = ()
    """The seats and standing orders that were changed in this turn."""
    dice: tuple[int, ...] = ()
    """The last throw of the last step, for the picture."""

    @property
    def players(self) -> int:
        return len(self.orders)

    @property
    def environment(self) -> Card:
        return ENVIRONMENT[self.card]

    @property
    def ozone_to_come(self) -> list[int]:
        return sorted(ENVIRONMENT[card].ozone for card in self.deck)

    @property
    def descending(self) -> list[int]:
        """The tribes from the leader to the last."""
        return sorted(range(len(self.tribes)), key=lambda tribe: -self.tribes[tribe].marker)

    @property
    def scores(self) -> tuple[int, ...]:
        """A seat with two colours is as far as its rear marker."""
        seats = range(self.players)
        return tuple(min(self.tribes[tribe].marker for tribe in self.tribes_of(seat)) for seat in seats)

    def seat_of(self, tribe: int) -> int:
        return tribe % self.players

    def tribes_of(self, seat: int) -> range:
        return range(seat, len(self.tribes), self.players)

    def orders_of(self, tribe: int) -> Orders:
        return self.orders[self.seat_of(tribe)]

    def living(self, tribe: int) -> list[Amoeba]:
        return [amoeba for amoeba in self.amoebas if amoeba.tribe == tribe]

    def amoebas_on(self, space: str) -> list[Amoeba]:
        return [amoeba for amoeba in self.amoebas if amoeba.space == space]

    def amoeba(self, which: Task | Amoeba) -> Amoeba:
        """The amoeba of that tribe and number, as it is now."""
        return next(
            each for each in self.amoebas if each.number == which.number and each.tribe == which.tribe
        )

    def is_doomed(self, amoeba: Amoeba) -> bool:
        """Whether it has enough damage to die in phase 5."""
        return amoeba.damage >= self.tribes[amoeba.tribe].fatal_damage

    def food_on(self, space: str) -> Cubes:
        return self.food[INDEX[space]]

    def supply(self, tribe: int) -> int:
        """The cubes of its colour that are off the board."""
        return CUBES_OF_A_COLOUR - "".join(self.food).count(CUBES[tribe])

    def copies(self, gene: str) -> int:
        return GENES[gene].copies[len(self.tribes) - 3]

    def copies_left(self, gene: str) -> int:
        return self.copies(gene) - sum(gene in tribe.genes for tribe in self.tribes)
