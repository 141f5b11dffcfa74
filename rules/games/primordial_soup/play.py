"""One step being played: the position so far, and its events."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Event
from rules.games.primordial_soup.board import INDEX
from rules.games.primordial_soup.cubes import CUBES, Cubes, heap, less
from rules.games.primordial_soup.state import Amoeba, State, Task
from rules.games.primordial_soup.wording import events
from rules.kit.dice import PIPS_DIE
from rules.kit.tuples import put, without
from rules.step import Step


class Play:
    def __init__(self, state: State, chance: Chance) -> None:
        self.state, self.chance = state, chance
        self.events: list[Event] = []
        self.new_turn = False
        self._last_deed: events.Deed | None = None

    def change(self, **fields: object) -> None:
        self.state = replace(self.state, **fields)

    def change_tribe(self, tribe: int, **fields: object) -> None:
        self.change(tribes=put(self.state.tribes, tribe, replace(self.state.tribes[tribe], **fields)))

    def then(self, *tasks: Task) -> None:
        """Do these next, in this order."""
        self.change(agenda=tasks + self.state.agenda)

    def say(self, event: Event) -> None:
        self.events.append(event)
        self._last_deed = None

    def tell(self, deed: events.Deed) -> None:
        """Say what an amoeba does, in one event with what it did just before."""
        if self._last_deed and self._last_deed.amoeba.is_same(deed.amoeba):
            self.events.pop()
            self.say(events.done(self._last_deed, deed))
        else:
            self.say(events.done(deed))
            self._last_deed = deed

    def roll(self, dice: int) -> tuple[int, ...]:
        self.change(dice=tuple(self.chance.choice(PIPS_DIE) for _ in range(dice)))
        return self.state.dice

    def pay(self, tribe: int, bp: int) -> None:
        self.change_tribe(tribe, bp=self.state.tribes[tribe].bp - bp)

    def add(self, amoeba: Amoeba) -> None:
        self.change(amoebas=tuple(sorted((*self.state.amoebas, amoeba))))

    def alter(self, amoeba: Amoeba, **fields: object) -> None:
        amoebas = self.state.amoebas
        self.change(amoebas=put(amoebas, amoebas.index(amoeba), replace(amoeba, **fields)))

    def kill(self, amoeba: Amoeba, cubes_of_each: int) -> None:
        self.change(amoebas=without(self.state.amoebas, amoeba))
        self.spill(amoeba.space, range(len(self.state.tribes)), cubes_of_each)

    def change_food(self, space: str, taken: Cubes = "", added: Cubes = "") -> None:
        cubes = heap(less(self.state.food_on(space), taken) + added)
        self.change(food=put(self.state.food, INDEX[space], cubes))

    def spill(self, space: str, colours: Iterable[int], each: int) -> None:
        """Cubes from the supply, as far as it goes."""
        self.change_food(space, added="".join(CUBES[c] * min(each, self.state.supply(c)) for c in colours))


Chore = Callable[[Play, Task], None]


class Decision(NamedTuple):
    """One kind of task that may need a player. It plays itself when there is just one step."""

    steps: Callable[[State, Task], Sequence[Step]]
    play: Callable[[Play, Task, Step], None]
    standing: Callable[[State, Task, Sequence[Step]], Step | None] | None = None
    """The step that the player has asked for in advance, if any."""
