"""One decision of a computer player."""

import math
import random
from collections.abc import Sequence
from typing import get_args

from rules.ai.effort import Budget
from rules.ai.plans import Plans
from rules.ai.runs import turn_continues
from rules.ai.search import Search
from rules.chance import NO_CHANCE, Chance
from rules.game import Game, Level, S
from rules.match import Match
from rules.step import Step

LEVELS: tuple[Level, ...] = get_args(Level)
SECONDS = 2.5
POSITIONS_A_SECOND = 3000
"""A seeded player stops by this count and not by the clock, so that its choice can be repeated."""

_EXPERT_PLANS = Plans()


def choose(
    match: Match[S], seat: int, level: Level = "hard", seconds: float = SECONDS, seed: int | None = None
) -> str:
    """One step for a seat that is up, as `Match.play` takes it. `seconds` is for the rest of the turn."""
    _check(level, seconds)
    match.check_up(seat)
    game, view = match.game, match.view(seat)
    if level == "expert":
        step = _EXPERT_PLANS.next_step(game, view, seat, seed)
        if step is None:
            plan = think(game, view, seat, level, seconds, seed)
            _EXPERT_PLANS.keep(game, view, seat, seed, plan)
            step = plan[0]
        return game.spell(step)
    return game.spell(think(game, view, seat, level, seconds * _share_of_one_step(game, view, seat), seed)[0])


def think(
    game: Game[S], view: S, seat: int, level: Level, seconds: float, seed: int | None = None
) -> Sequence[Step]:
    """One or more next steps, from the seat's view alone. `seconds` is for the rest of the turn."""
    _check(level, seconds)
    if seed is None:
        return decide(game, view, seat, Budget(level, seconds), random.Random())
    budget = Budget(level, seconds, seconds * POSITIONS_A_SECOND)
    return decide(game, view, seat, budget, random.Random(f"{seed}:{seat}:{game.turn(view)}"))


def decide(game: Game[S], view: S, seat: int, budget: Budget, chance: Chance) -> Sequence[Step]:
    """By the game's own method where it has one, and otherwise by the general search."""
    steps = game.steps(view, seat)
    if len(steps) == 1:
        return steps
    return game.plan(view, seat, budget, chance) or Search(game, view, seat, budget, chance).steps()


def _check(level: Level, seconds: float) -> None:
    if level not in LEVELS:
        raise ValueError(f"A computer's level is easy, normal, hard or expert, not {level!r}.")
    if not isinstance(seconds, int | float) or not 0 <= seconds < math.inf:
        raise ValueError(f"A computer's thinking time is a number of seconds from 0 up, not {seconds!r}.")


def _share_of_one_step(game: Game[S], view: S, seat: int) -> float:
    """Down to a half where steps leave the turn open, since the rest of the plan has to be found again."""
    steps, state = game.steps(view, seat), game.imagine(view, seat, random.Random(0))
    some = steps[:: 1 + len(steps) // 8]
    ends = (game.apply(state, seat, step, NO_CHANCE)[0] for step in some if not game.final(view, seat, step))
    return 1 - sum(turn_continues(game, state, end, seat) for end in ends) / len(some) / 2
