"""How a computer judges a position: by a rough forecast of where each marker will end up."""

from functools import lru_cache

from rules.games.primordial_soup.board import AMOEBA_NUMBERS, AMOEBA_STEPS, ENVIRONMENT, beyond
from rules.games.primordial_soup.dividing import INCOME
from rules.games.primordial_soup.feeding import meals
from rules.games.primordial_soup.genes import gene_count, mutation_points
from rules.games.primordial_soup.phases import gene_steps
from rules.games.primordial_soup.state import Amoeba, Phase, State, Task

_PACE = 6.5
"""The leader's usual steps in a round."""
_HUNGER = 0.55
"""How often an amoeba with no genes starves, once the soup has been eaten into."""
_HUNGER_WITH = {
    "frugality": 0.65,
    "substitution": 0.75,
    "struggle": 0.8,
    "aggression": 0.72,
    "parasitism": 0.85,
    "movement2": 0.8,
    "movement1": 0.95,
    "streamlining": 0.88,
    "tentacle": 0.88,
    "holding": 0.9,
    "spores": 0.95,
}
_STARVES_DESPITE_MOVING, _STARVES_DESPITE_ATTACKING = 0.75, 0.3
_GENE_PROMISE = (0, 0.3, 0.7, 1.3, 2.2, 3.1, 4)
"""Steps in later rounds by gene count: the first two cards score nothing, but lead to those that do."""
_SPARE_BP = 0.1
_FULL = len(AMOEBA_NUMBERS)


def rounds_left(state: State) -> float:
    lead = max(tribe.marker for tribe in state.tribes)
    by_cards = len(state.deck) + (state.phase > Phase.FEEDING)
    return max(1, min(by_cards, (state.finish - lead) / _PACE + 0.5))


def final_marker(state: State, index: int, rounds: float) -> float:
    tribe = state.tribes[index]
    tasks = [task for task in state.agenda if task.tribe == index]
    hunger, defects, promise = _prospects(tribe.genes, state.deck)
    by_damage, next_hunger = _after_feeding(state, index, tasks, hunger)
    bp = tribe.bp - sum(task.owed for task in tasks) - (defects if state.phase <= Phase.FEEDING else 0)
    divides = state.phase < Phase.DIVISION or any(task.kind == "income" for task in tasks)
    marker, from_genes = float(tribe.marker), float(gene_steps(tribe.genes))
    while rounds > 0:
        if divides:
            born = max(0, min(_FULL - sum(by_damage), (bp + INCOME) / tribe.division_cost))
            by_damage[0] += born
            bp += INCOME - born * tribe.division_cost
        by_damage[-1] = 0
        marker += min(1, rounds) * (_amoeba_steps(sum(by_damage)) + from_genes)
        for damage in reversed(range(tribe.fatal_damage)):
            starving = by_damage[damage] * next_hunger
            by_damage[damage] -= starving
            by_damage[damage + 1] += starving
        rounds, bp = rounds - 1, bp - defects * max(0, min(1, rounds - 1))
        divides, from_genes, next_hunger = True, promise, hunger
    return marker + _SPARE_BP * bp


@lru_cache(maxsize=1 << 12)
def mean_defect(points: int, deck: tuple[int, ...]) -> float:
    """What so many mutation points owe at the next card, on average."""
    return sum(max(0, points - ENVIRONMENT[card].ozone) for card in deck) / max(1, len(deck))


@lru_cache(maxsize=1024)
def _prospects(genes: tuple[str, ...], deck: tuple[int, ...]) -> tuple[float, float, float]:
    """For a later round: the chance to starve, the BP lost to defects, and the steps for genes."""
    hunger = _HUNGER
    for gene in genes:
        hunger *= _HUNGER_WITH.get(gene, 1)
    defects = mean_defect(mutation_points(genes), deck)
    return hunger, defects, _GENE_PROMISE[min(gene_count(genes), len(_GENE_PROMISE) - 1)]


def _after_feeding(state: State, index: int, tasks: list[Task], hunger: float) -> tuple[list[float], float]:
    """The amoebas by damage once this round's meals are over, and their chance to miss the next ones."""
    fatal, living = state.tribes[index].fatal_damage, state.living(index)
    by_damage, next_hunger = [0.0] * (fatal + 1), hunger
    for amoeba in living:
        task = next((task for task in tasks if task.number == amoeba.number), None)
        alive = 0.5 if state.attack and state.attack.victim.is_same(amoeba) else 1
        starves = 0.0
        if state.phase <= Phase.FEEDING:
            starves = _starves(state, amoeba, task, tasks)
        elif amoeba.damage < fatal:
            next_hunger += (_starves_adrift(state, amoeba) - hunger) / _FULL
        by_damage[min(fatal, amoeba.damage)] += alive * (1 - starves)
        by_damage[min(fatal, amoeba.damage + 1)] += alive * starves
    return by_damage, next_hunger


def _starves(state: State, amoeba: Amoeba, task: Task | None, tasks: list[Task]) -> float:
    kinds = {each.kind for each in tasks if each.number == amoeba.number}
    if "go" in kinds or state.phase == Phase.SET_UP:
        return _starves_adrift(state, amoeba)
    if task and "feed" in kinds:
        spaces = [beyond(amoeba.space, way) for way in task.ways] or [task.to or amoeba.space]
        if any(meals(state, amoeba.tribe, space) for space in spaces):
            return 0
        return _STARVES_DESPITE_MOVING if kinds & {"speed", "carry"} else 1
    attacking = "struggle" in kinds or (state.attack and state.attack.attacker.is_same(amoeba))
    return _STARVES_DESPITE_ATTACKING if attacking else 0


def _starves_adrift(state: State, amoeba: Amoeba) -> float:
    fed = meals(state, amoeba.tribe, beyond(amoeba.space, state.environment.drift))
    return 0.05 if fed else _STARVES_DESPITE_MOVING


def _amoeba_steps(amoebas: float) -> float:
    whole = min(int(amoebas), _FULL - 1)
    return AMOEBA_STEPS[whole] + (amoebas - whole) * (AMOEBA_STEPS[whole + 1] - AMOEBA_STEPS[whole])
