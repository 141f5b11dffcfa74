"""Meals, with Substitution, Frugality and Parasitism."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations

from rules.games.primordial_soup.cubes import COLOURS, CUBES, Cubes, holds, less
from rules.games.primordial_soup.play import Decision, Play
from rules.games.primordial_soup.state import Amoeba, State, Task
from rules.games.primordial_soup.wording import events
from rules.step import PASS, Step

EXCRETED = 2

Pattern = tuple[int, ...]
"""The cubes eaten of each foreign colour, in any order."""

_PATTERNS: dict[int, dict[tuple[str, ...], tuple[Pattern, ...]]] = {
    3: {(): ((2, 1),), ("substitution",): ((4, 0),)},
    4: {
        (): ((1, 1, 1),),
        ("substitution",): ((2, 2, 0), (3, 1, 0)),
        ("frugality",): ((1, 1, 0),),
        ("substitution", "frugality"): ((2, 1, 0), (3, 0, 0)),
    },
}
DIET_GENES = ("substitution", "frugality")


@cache
def _diet(colours: int, tribe: int, genes: tuple[str, ...]) -> tuple[Cubes, ...]:
    foreign = less(CUBES[:colours], CUBES[tribe])
    patterns = [each for needs, some in _PATTERNS[colours].items() if {*needs} <= {*genes} for each in some]
    shares = (share for pattern in patterns for share in permutations(pattern))
    meals = ("".join(cube * eaten for cube, eaten in zip(foreign, share, strict=True)) for share in shares)
    return tuple(dict.fromkeys(meals))


def diet(state: State, tribe: int) -> tuple[Cubes, ...]:
    """Every meal that the tribe can eat without a host."""
    genes = state.tribes[tribe].genes
    return _diet(len(state.tribes), tribe, tuple(gene for gene in DIET_GENES if gene in genes))


def hosts(state: State, tribe: int, space: str) -> list[int]:
    """The rivals there that Parasitism can take a BP from."""
    if not state.tribes[tribe].can("parasitism"):
        return []
    there = {amoeba.tribe for amoeba in state.amoebas_on(space)} - {tribe}
    return [host for host in sorted(there) if state.tribes[host].bp]


def meals(state: State, tribe: int, space: str) -> list[Step]:
    food, whole = state.food_on(space), diet(state, tribe)
    steps: list[Step] = [("eat", meal) for meal in whole if holds(food, meal)]
    for host in hosts(state, tribe, space):
        smaller = dict.fromkeys(less(meal, cube) for meal in whole for cube in meal)
        steps += [("leech", COLOURS[host], meal) for meal in smaller if holds(food, meal)]
    return steps


def _choices(state: State, task: Task) -> list[Step]:
    """Only a plain meal has to be eaten."""
    steps = meals(state, task.tribe, state.amoeba(task).space)
    plain = any(("eat", meal) in steps for meal in _diet(len(state.tribes), task.tribe, ()))
    return steps if plain else [*steps, PASS]


def _meal_by_order(state: State, task: Task, steps: Sequence[Step]) -> Step | None:
    """The smallest meal, from the most plentiful colours. A host is a last resort, and a rival's first."""
    if state.orders_of(task.tribe).meals == "ask":
        return None
    food = state.food_on(state.amoeba(task).space)

    def cost(step: Step) -> tuple[bool, bool, int, int]:
        leech, left = step[0] == "leech", less(food, step[-1])
        own = leech and state.seat_of(COLOURS.index(step[1])) == state.seat_of(task.tribe)
        return leech, own, len(step[-1]), sum(left.count(cube) ** 2 for cube in CUBES)

    return min((step for step in steps if step != PASS), key=cost)


def _feed(play: Play, task: Task, step: Step) -> None:
    amoeba = play.state.amoeba(task)
    if step != PASS:
        _eat(play, amoeba, step)
    elif task.second:
        starve(play, amoeba)
    else:
        play.then(Task("struggle", task.tribe, task.number))


def _eat(play: Play, amoeba: Amoeba, step: Step) -> None:
    meal = step[-1]
    play.change_food(amoeba.space, taken=meal)
    play.spill(amoeba.space, [amoeba.tribe], EXCRETED)
    play.tell(events.eats(amoeba, meal))
    if step[0] == "leech":
        host = COLOURS.index(step[1])
        play.pay(host, 1)
        play.say(events.leeched(play.state, host))


def starve(play: Play, amoeba: Amoeba) -> None:
    play.alter(amoeba, damage=amoeba.damage + 1)
    play.tell(events.starves(amoeba))


DECISIONS = {"feed": Decision(_choices, _feed, _meal_by_order)}
