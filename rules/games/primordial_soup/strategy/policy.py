"""Rules of thumb for every decision. Each rates the steps worth a thought, in BP."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from rules.games.primordial_soup.agenda import DECISIONS
from rules.games.primordial_soup.board import DIRECTIONS, beyond, neighbours
from rules.games.primordial_soup.cubes import CUBES, Cubes, holds, less
from rules.games.primordial_soup.evolving import PAY
from rules.games.primordial_soup.feeding import diet
from rules.games.primordial_soup.fighting import victim_of
from rules.games.primordial_soup.genes import GENES, gene_count, mutation_points, settles
from rules.games.primordial_soup.moving import DRIFT_ALL, RIDE, STAY
from rules.games.primordial_soup.phases import gene_steps
from rules.games.primordial_soup.state import Amoeba, Phase, State, Task
from rules.games.primordial_soup.strategy.forecast import mean_defect
from rules.games.primordial_soup.strategy.weights import Weights
from rules.kit.tuples import without
from rules.step import END, PASS, STOP, Step

Rated = list[tuple[float, Step]]

_PACE = 5.5
"""The leader's usual steps in a round."""


def rated_steps(state: State, weights: Weights) -> Rated:
    task = state.agenda[0]
    return _RULES[task.kind](_Tribe(state, task, weights), DECISIONS[task.kind].steps(state, task))


@lru_cache(maxsize=1 << 14)
def _helpings(food: Cubes, meals: tuple[Cubes, ...]) -> int:
    """How many meals in a row a heap gives, up to three."""
    for eaten in range(3):
        meal = next((meal for meal in meals if holds(food, meal)), None)
        if meal is None:
            return eaten
        food = less(food, meal)
    return 3


class _Tribe:
    """The tribe that has to decide."""

    def __init__(self, state: State, task: Task, weights: Weights) -> None:
        self.state, self.task, self.weights = state, task, weights
        self.tribe, self.diet = state.tribes[task.tribe], diet(state, task.tribe)
        to_go = state.finish - max([tribe.marker for tribe in state.tribes])
        self.later = max(0, min(len(state.deck) - (state.phase <= Phase.FEEDING), to_go / _PACE - 1))
        """About how many rounds will follow this one."""

    def fed(self, space: str) -> float:
        """From 0 to 1, how well an amoeba fares if it stops there. An attack is a meal that costs a BP."""
        state = self.state
        if helpings := _helpings(state.food_on(space), self.diet):
            return 0.94 + 0.02 * helpings
        if self.tribe.bp and (self.tribe.can("struggle") or self.tribe.can("parasitism")):
            hosts = [each for each in state.amoebas if each.space == space and each.tribe != self.task.tribe]
            if hosts and self.tribe.can("struggle"):
                return 0.6 + 0.15 * self.weights["kill"]
            if hosts and any(holds(state.food_on(space) + cube, meal) for meal in self.diet for cube in meal):
                return 1
        return 0

    def hunger(self, amoeba: Amoeba) -> float:
        """What it costs if the amoeba starves."""
        if amoeba.damage + 1 >= self.tribe.fatal_damage:
            return self.weights["death"]
        return self.weights["damage"] * min(1, self.later)

    def rolled(self, space: str, again: bool) -> float:
        """How well a move by the dice fares, with the choice of a second move if it may go `again`."""
        ends = [self.landed(beyond(space, way), again) for way in DIRECTIONS]
        faces = sorted([*ends, self.landed(space, again), max(ends)])
        if self.tribe.can("movement2"):
            return faces[-1]
        if self.tribe.can("movement1"):
            return sum([(2 * rank + 1) * face for rank, face in enumerate(faces)]) / 36
        return sum(faces) / 6

    def landed(self, space: str, again: bool) -> float:
        fed = self.fed(space)
        return max(fed, self.rolled(space, False)) if again and fed < 0.9 else fed

    def reached(self, start: str, end: str, again: bool) -> float:
        """With what a tentacle can bring along."""
        if start != end and self.tribe.can("tentacle"):
            food = self.state.food_on
            if not self.fed(end) and _helpings(food(start) + food(end), self.diet):
                return 0.9
        return self.landed(end, again)

    def genes_worth(self, genes: tuple[str, ...]) -> float:
        weights, later = self.weights, self.later
        a_round = sum([weights[gene] for gene in genes]) + weights["card"] * min(2, gene_count(genes))
        a_round -= weights["defect"] * mean_defect(mutation_points(genes), self.state.deck)
        return later * a_round + (1 + 0.5 * later) * weights["step"] * gene_steps(genes)

    @property
    def bp_worth(self) -> float:
        return self.weights["price"] * min(1, 0.5 + self.later)


def _moving(own: _Tribe, steps: Sequence[Step]) -> Rated:
    state, amoeba = own.state, own.state.amoeba(own.task)
    space, hunger, first = amoeba.space, own.hunger(amoeba) + 0.1, own.task.kind == "go"
    again, cost = first and own.tribe.can("speed"), own.tribe.move_cost * own.bp_worth if first else 0
    rated: Rated = []
    for step in steps:
        if step in (STAY, STOP):
            rated.append((hunger * own.fed(space), step))
        elif step[0] == "drift" and step != DRIFT_ALL:
            fed = own.reached(space, beyond(space, state.environment.drift), False)
            rated.append((hunger * fed, step))
            if fed > 0.9:
                break
        elif step[0] in ("move", "steer") and step[1:]:
            speeds = again or state.agenda[1].kind == "speed"
            rated.append((hunger * own.reached(space, beyond(space, step[1]), speeds) - cost, step))
        elif step[0] == "move":
            rated.append((hunger * own.rolled(space, again) - cost, step))
    return rated


def _carrying(own: _Tribe, steps: Sequence[Step]) -> Rated:
    there, mine = own.state.food_on(own.task.to), CUBES[own.task.tribe]
    loads = [step for step in steps if step != PASS and mine not in step[1]]
    rated: Rated = [
        (3 * min(1.2, _helpings(there + step[1], own.diet)) + 0.01 * len(step[1]), step) for step in loads
    ]
    return [*rated, (3 * min(1.2, _helpings(there, own.diet)), PASS)]


def _riding(own: _Tribe, steps: Sequence[Step]) -> Rated:
    ends = {PASS: own.state.amoeba(own.task).space, RIDE: own.task.to}
    return [
        (own.fed(end) + own.fed(beyond(end, own.state.environment.drift)), step) for step, end in ends.items()
    ]


def _feeding(own: _Tribe, steps: Sequence[Step]) -> Rated:
    food = own.state.food_on(own.state.amoeba(own.task).space)

    def worth(meal: Step) -> float:
        return 6 + (meal[0] == "leech") + 0.1 * _helpings(less(food, meal[-1]), own.diet)

    return [(0 if step == PASS else worth(step), step) for step in steps]


def _attacking(own: _Tribe, steps: Sequence[Step]) -> Rated:
    state, task = own.state, own.task
    meal = own.hunger(state.amoeba(task)) if task.kind == "struggle" else 0
    rated: Rated = [(0, PASS)]
    for step in steps[:-1]:
        victim = victim_of(state, step)
        tribe = state.tribes[victim.tribe]
        if state.seat_of(victim.tribe) != state.seat_of(task.tribe):
            gain = own.weights["kill"] + 0.1 * (tribe.marker - own.tribe.marker) - 0.5 * victim.damage
            odds = 0.5 if tribe.can("defense") or tribe.can("escape") else 1
            rated.append((odds * (meal + max(gain, 0) + 0.5) - own.bp_worth, step))
    return rated


def _reacting(own: _Tribe, steps: Sequence[Step]) -> Rated:
    return [(0 if step == PASS else 2 + (step[0] == "escape"), step) for step in steps]


def _paying(own: _Tribe, steps: Sequence[Step]) -> Rated:
    genes, owed = own.tribe.genes, own.task.owed
    return [
        (own.genes_worth(genes) - owed * own.bp_worth, step)
        if step == PAY
        else (own.genes_worth(without(genes, step[1])) - max(0, owed - settles(step[1])) * own.bp_worth, step)
        for step in steps
    ]


def _shopping(own: _Tribe, steps: Sequence[Step]) -> Rated:
    genes = own.tribe.genes
    rated: Rated = [(own.genes_worth(genes), END)]
    for step in steps[:-1]:
        gene = GENES[step[1]]
        kept = [each for each in genes if each not in gene.bases]
        rated.append((own.genes_worth((*kept, step[1])) - gene.price * own.bp_worth, step))
    return rated


def _placing(own: _Tribe, steps: Sequence[Step]) -> Rated:
    """Where the drift leads to food that others will not have eaten first, with more food nearby."""
    state, weights, drift = own.state, own.weights, own.state.environment.drift
    coming = [beyond(each.space, drift) for each in state.amoebas]
    rated: Rated = []
    for step in {step[1]: step for step in reversed(steps) if step != END}.values():
        end = beyond(step[1], drift)
        meals = _helpings(state.food_on(end), own.diet) - 0.7 * coming.count(end)
        nearby = sum([bool(_helpings(state.food_on(each), own.diet)) for each in neighbours(step[1])])
        rated.append((2 * max(0, min(1.2, meals)) + weights["plenty"] * nearby / 2, step))
    if END not in steps:
        return rated
    living = sum([each.damage < own.tribe.fatal_damage for each in state.living(own.task.tribe)])
    reserve = weights.get(f"reserve at {living}", 0) + (weights["early reserve"] if state.round < 3 else 0)
    best = max([worth for worth, _ in rated], default=0)
    short = reserve * min(1, own.later) - (own.tribe.bp - own.tribe.division_cost)
    return [*rated, (best + (1 if short > 0.5 and living > 2 else -2 - own.tribe.bp / 4), END)]


def _starting(own: _Tribe, steps: Sequence[Step]) -> Rated:
    return [(own.weights["start"] * int(step[1]), step) for step in steps]


_RULES: dict[str, Callable[[_Tribe, Sequence[Step]], Rated]] = {
    **dict.fromkeys(("go", "steer", "speed"), _moving),
    **dict.fromkeys(("struggle", "aggression"), _attacking),
    **dict.fromkeys(("settle", "divide"), _placing),
    "carry": _carrying,
    "ride": _riding,
    "feed": _feeding,
    "react": _reacting,
    "defect": _paying,
    "shop": _shopping,
    "start": _starting,
}
