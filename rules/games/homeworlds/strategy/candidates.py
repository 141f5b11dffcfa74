"""The turns that the computer player considers, each with a first guess at its worth."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from rules.games.homeworlds.actions import actions, after, catastrophes, sacrifices
from rules.games.homeworlds.knockout import Steps
from rules.games.homeworlds.state import BLUE, RED, YELLOW, State
from rules.games.homeworlds.strategy.evaluation import lead
from rules.games.homeworlds.turns import handed_over
from rules.kit.pyramids import size_of
from rules.step import Step

Filter = Callable[[State, list[Step]], list[Step]]


class Turn(NamedTuple):
    score: float
    """For the mover."""
    steps: Steps
    state: State
    """Before `end`."""


def best_first(turns: Iterable[Turn]) -> list[Turn]:
    return sorted(turns, key=lambda turn: -turn.score)


class Candidates:
    def __init__(self, tick: Callable[[], None], *, sacrificing: bool) -> None:
        self.tick, self.sacrificing = tick, sacrificing

    def plain(self, state: State) -> Iterator[Turn]:
        """The turns without a new sacrifice."""
        return self._turns(state, [], 1, _purposeful)

    def likely(self, state: State, beam: int) -> Iterator[Turn]:
        """Every plain action, and the likelier uses of a sacrifice."""
        return self._turns(state, _likely_sacrifices(state), beam, _purposeful)

    def desperate(self, state: State) -> Iterator[Turn]:
        """Far more turns, for when the likely ones all lose."""
        return self._turns(state, sacrifices(state), 12, lambda _, steps: steps)

    def invasions(self, state: State, victim: int) -> Iterator[Turn]:
        """Flights into a home. The first ship in looks lost, so a narrow beam would never send a second."""
        home = state.systems[victim].name

        def inwards(_: State, steps: list[Step]) -> list[Step]:
            return [step for step in steps if step[0] == "move" and step[3] == home]

        yellows = [step for step in _likely_sacrifices(state) if step[1][0] == YELLOW]
        return self._turns(state, yellows, 10, inwards)

    def _turns(self, state: State, given: list[Step], beam: int, chosen: Filter) -> Iterator[Turn]:
        seen: set[object] = set()
        starts = [self._with_catastrophes((), state)]
        if starts[0].steps:
            starts.append(self._scored((), state))
        sacrificed = (self._scored((step,), after(state, step)) for step in given if self.sacrificing)
        for start in chain(starts, sacrificed):
            for turn in self._spent(start, beam, chosen):
                if turn.state.systems not in seen and not turn.state.fallen(state.up):
                    seen.add(turn.state.systems)
                    yield turn

    def _spent(self, start: Turn, beam: int, chosen: Filter) -> Iterator[Turn]:
        """A beam search through the actions that are left."""
        yield start
        layer = [start]
        while layer:
            grown: dict[State, Turn] = {}
            for turn in layer:
                for step in chosen(turn.state, actions(turn.state)):
                    now = after(turn.state, step)
                    if now not in grown:
                        grown[now] = self._with_catastrophes((*turn.steps, step), now)
                        yield grown[now]
            layer = best_first(grown.values())[:beam]

    def _with_catastrophes(self, steps: Steps, state: State) -> Turn:
        """The turn, followed by every catastrophe that is worth calling."""
        turn = self._scored(steps, state)
        for step in catastrophes(state):
            struck = after(state, step)
            if self._scored(steps, struck).score > turn.score - 1:
                return self._with_catastrophes((*steps, step), struck)
        return turn

    def _scored(self, steps: Steps, state: State) -> Turn:
        self.tick()
        return Turn(lead(handed_over(state), state.up), steps, state)


def _likely_sacrifices(state: State) -> list[Step]:
    """Red only where there is a fight, and no small blue or yellow: a plain action usually does as much."""
    seat = state.up
    fight = any(system.fleets[seat] and sum(map(bool, system.fleets)) > 1 for system in state.systems)
    return [
        step
        for step in sacrifices(state)
        if (fight if step[1][0] == RED else size_of(step[1]) > 1 or step[1][0] not in (BLUE, YELLOW))
    ]


def _purposeful(state: State, steps: list[Step]) -> list[Step]:
    """Of a sacrifice's flights, only those that go home or meet an enemy."""
    if state.sacrificed[:1] != YELLOW:
        return steps
    seat = state.up
    goals = [
        system.name for system in state.systems if sum(map(bool, system.fleets)) > bool(system.fleets[seat])
    ]
    goals.append(state.systems[seat].name)
    return [step for step in steps if step[0] == "move" and step[3] in goals]
