"""Each seat's chance to win, from one seat's view."""

import math
import random
from collections.abc import Sequence
from statistics import fmean

from rules.ai.chance_model import estimate, shares
from rules.ai.effort import Budget
from rules.ai.lookahead import continuation
from rules.ai.player import POSITIONS_A_SECOND
from rules.chance import Chance
from rules.game import S
from rules.match import Match

_MOST_SAMPLES = 48
_POSITIONS_A_SAMPLE = 5
_MOST_POSITIONS_FOR_A_WIN = 600
_WIN_IS_FOUND = 0.9
"""How much of the rest of the chance goes to a seat that can win this turn."""


def chances(match: Match[S], seat: int | None, seconds: float = 1.0, seed: int = 1) -> tuple[float, ...]:
    """Each seat's chance to win, judged from `seat`'s view (None: a spectator's), in `seconds` at most.

    Rivals' chances add up to 1, since a shared win or a draw counts as split.
    """
    if not isinstance(seconds, int | float) or not 0 <= seconds < math.inf:
        raise ValueError(
            f"The time to judge a position in is a number of seconds from 0 up, not {seconds!r}."
        )
    game, view, chance = match.game, match.view(seat), random.Random(seed)
    if match.outcome:
        return shares(match.outcome, match.players, game.cooperative(view))
    budget = Budget("hard", seconds, seconds * POSITIONS_A_SECOND)
    state = game.imagine(view, seat, chance)
    samples = [estimate(game, match.players, state, match.resigned)]
    if state == view and game.view(state, None) == state:
        return _with_any_win(match, state, samples[0], budget.part(1, _MOST_POSITIONS_FOR_A_WIN), chance)
    while len(samples) < _MOST_SAMPLES and budget.allows():
        budget.charge(_POSITIONS_A_SAMPLE)
        samples.append(estimate(game, match.players, game.imagine(view, seat, chance), match.resigned))
    return tuple(map(fmean, zip(*samples, strict=True)))


def _with_any_win(
    match: Match[S], state: S, guess: Sequence[float], budget: Budget, chance: Chance
) -> tuple[float, ...]:
    """For a position without secrets. A game that knows its wins exactly has them among its features."""
    game, mover = match.game, match.to_act[0]
    if len(match.to_act) > 1 or mover in match.resigned or game.winning_turn(state, mover) is not None:
        return tuple(guess)
    outcome = game.outcome(continuation(game, state, mover, budget, chance).state)
    if not outcome or mover not in outcome.winners:
        return tuple(guess)
    won = shares(outcome, match.players, game.cooperative(state))
    return tuple(each + _WIN_IS_FOUND * (end - each) for each, end in zip(guess, won, strict=True))
