"""Runs: the steps that a seat can play one after another before it learns anything new."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from operator import attrgetter
from random import Random
from typing import Generic, NamedTuple

from rules.ai.effort import Budget, BudgetSpentError
from rules.chance import NO_CHANCE, Chance
from rules.game import Game, S
from rules.step import Step

WON, LOST = 1.01, -0.01
"""Just outside the range of `evaluate`, so that a result outranks any guess."""

_DRAW_VALUE = 0.2
"""Well under an even chance, so that only a seat in real trouble settles for a draw."""
_LONGEST_RUN = 30
_SAMPLES = 3
_STEPS_LISTED_A_POSITION = 16
_MOST_CACHED = 10_000
"""Positions whose steps are kept. It bounds the memory of a search that lasts for many seconds."""


class Run(NamedTuple, Generic[S]):
    value: float
    """The chance to win of the seat that plays it; after a final step, the mean of a few samples."""
    steps: tuple[Step, ...]
    state: S
    """After every step but a final one."""
    final: bool
    closed: bool
    """Whether no step can be added."""


def best_first(runs: list[Run[S]]) -> list[Run[S]]:
    """Equals keep their order, which puts the shorter first."""
    return sorted(runs, key=attrgetter("value"), reverse=True)


def turn_continues(game: Game[S], before: S, after: S, seat: int) -> bool:
    """Whether the seat is still up, in the same turn."""
    return seat in game.to_act(after) and game.turn(after) == game.turn(before) and not game.live(after)


def _patience(beam: int) -> int:
    """How many times a beam search goes on although no open run is ahead of the closed ones."""
    if beam == 1:
        return 0
    return 1 if beam <= 8 else 2


class Simulator(Generic[S]):
    """Tries steps and judges positions, and charges a budget for each."""

    def __init__(self, game: Game[S], chance: Chance) -> None:
        self.game, self.chance = game, chance
        self._budget: Budget | None = None
        self._seed = chance.getrandbits(48)
        self._step_cache: dict[tuple[S, int], list[Run[S]]] = {}

    @contextmanager
    def spending(self, budget: Budget) -> Iterator[None]:
        """The block ends early when the budget does."""
        self._budget = budget
        with suppress(BudgetSpentError):
            yield

    def charge_position(self) -> None:
        if self._budget and not self._budget.allows():
            raise BudgetSpentError

    def seeded_chance(self, number: int) -> Chance:
        """The same generator for the same number, so that steps are compared on equal dice and secrets."""
        return Random(self._seed + number)

    def is_simultaneous_secret(self, state: S) -> bool:
        """Whether several seats are choosing at once, in secret."""
        return self.game.info.secrets and len(self.game.to_act(state)) > 1

    def value(self, state: S, seat: int) -> float:
        game = self.game
        if game.to_act(state):
            return game.evaluate(state, seat)
        outcome = game.outcome(state)
        assert outcome is not None
        together = game.cooperative(state)
        if seat in outcome.winners:
            return WON if together else WON / len(outcome.winners)
        return LOST if outcome.winners or outcome.all_lose or together else _DRAW_VALUE

    def steps(self, state: S, seat: int) -> list[Step]:
        steps = list(self.game.steps(self.game.view(state, seat), seat))
        if self._budget:
            self._budget.charge(len(steps) / _STEPS_LISTED_A_POSITION)
        self.charge_position()
        return steps

    def after(self, state: S, seat: int, step: Step, chance: Chance) -> S:
        self.charge_position()
        return self.game.apply(state, seat, step, chance)[0]

    def single_steps(self, state: S, seat: int) -> list[Run[S]]:
        """Every legal step as a run of its own, best first, with ties in random order."""
        if known := self._step_cache.get((state, seat)):
            self.charge_position()
            return known
        steps, view = self.steps(state, seat), self.game.view(state, seat)
        self.chance.shuffle(steps)
        if len(self._step_cache) >= _MOST_CACHED:
            self._step_cache.clear()
        runs = self._step_cache[state, seat] = best_first(
            [self._as_run(state, view, seat, each) for each in steps]
        )
        return runs

    def runs(self, state: S, seat: int, beam: int) -> list[Run[S]]:
        """Closed runs, best first, by a beam search. A wider beam also follows steps that gain nothing."""
        frontier, seen = [Run(0, (), state, final=False, closed=False)], {state}
        closed: list[Run[S]] = []
        best, patience = LOST, _patience(beam)
        for _ in range(_LONGEST_RUN):
            longer = list(self._extended(frontier, seat, seen))
            closed += (run for run in longer if run.closed)
            best = max([best, *(run.value for run in longer if run.closed and not run.final)])
            frontier = best_first([run for run in longer if not run.closed])[:beam]
            if not frontier or best >= WON:
                break
            if any(run.value >= frontier[0].value for run in closed):
                patience -= 1
            if patience < 0:
                break
        return best_first(closed) or self.single_steps(state, seat)

    def _extended(self, frontier: list[Run[S]], seat: int, seen: set[S]) -> Iterator[Run[S]]:
        """No position is reached twice, so no run goes in a circle."""
        for run in frontier:
            for value, step, state, final, closed in self.single_steps(run.state, seat):
                count = len(seen)
                seen.add(state)
                if final or len(seen) > count:
                    yield Run(value, run.steps + step, state, final, closed)

    def _as_run(self, state: S, view: S, seat: int, step: Step) -> Run[S]:
        game = self.game
        if game.final(view, seat, step):
            samples = map(self.seeded_chance, range(-_SAMPLES, 0))
            ends = (self.after(game.imagine(view, seat, chance), seat, step, chance) for chance in samples)
            return Run(sum(self.value(end, seat) for end in ends) / _SAMPLES, (step,), state, True, True)
        end = self.after(state, seat, step, NO_CHANCE)
        return Run(self.value(end, seat), (step,), end, False, not turn_continues(game, state, end, seat))
