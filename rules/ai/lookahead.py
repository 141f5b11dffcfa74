"""Plays a computer's steps on a bare state, as far as they go without luck."""

from typing import Generic, NamedTuple

from rules.ai.effort import Budget
from rules.ai.player import decide
from rules.ai.runs import turn_continues
from rules.chance import NO_CHANCE, Chance
from rules.game import Game, S
from rules.step import Step

_MOST_STEPS = 60


class Continuation(NamedTuple, Generic[S]):
    steps: tuple[Step, ...]
    state: S
    """After every step but a final one."""
    final: bool


def continuation(game: Game[S], state: S, seat: int, budget: Budget, chance: Chance) -> Continuation[S]:
    """What the computer plays from the seat's view, until the turn is over or a step is final."""
    start, steps, planned = state, list[Step](), list[Step]()
    while len(steps) < _MOST_STEPS:
        view = game.view(state, seat)
        planned = planned or list(decide(game, view, seat, budget, chance))
        steps.append(planned.pop(0))
        if game.final(view, seat, steps[-1]):
            return Continuation(tuple(steps), state, final=True)
        state = game.apply(state, seat, steps[-1], NO_CHANCE)[0]
        if not turn_continues(game, start, state, seat):
            break
    return Continuation(tuple(steps), state, final=False)
