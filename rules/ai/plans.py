"""Remembers the rest of a planned turn, for callers that ask for one step at a time."""

import random
from collections.abc import Hashable, Sequence
from itertools import pairwise

from cachetools import FIFOCache

from rules.ai.runs import turn_continues
from rules.chance import NO_CHANCE
from rules.game import Game, S
from rules.step import Step

_MOST_STEPS = 512


class Plans:
    """Each step is kept under the view in which it is due, so a plan lapses if anything else happens."""

    def __init__(self) -> None:
        self._steps: FIFOCache[Hashable, Step] = FIFOCache(_MOST_STEPS)

    def next_step(self, game: Game[S], view: S, seat: int, seed: int | None) -> Step | None:
        return self._steps.get((game, view, seat, seed))

    def keep(self, game: Game[S], view: S, seat: int, seed: int | None, plan: Sequence[Step]) -> None:
        """Keep every step after the first. The oldest are dropped to make room."""
        state = game.imagine(view, seat, random.Random(0))
        for step, following in pairwise(plan):
            if game.final(view, seat, step):
                break
            before, state = state, game.apply(state, seat, step, NO_CHANCE)[0]
            if not turn_continues(game, before, state, seat):
                break
            view = game.view(state, seat)
            self._steps[game, view, seat, seed] = following
