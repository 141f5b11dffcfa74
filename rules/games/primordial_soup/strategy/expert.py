"""The expert's search: the policy's likeliest steps, each played out to the game's end on the same dice."""

from collections.abc import Callable
from contextlib import suppress
from operator import itemgetter
from random import Random
from statistics import fmean

from rules.chance import Chance
from rules.game import Effort, Rules
from rules.games.primordial_soup.state import State
from rules.games.primordial_soup.strategy.policy import rated_steps
from rules.games.primordial_soup.strategy.weights import WEIGHTS
from rules.kit.thinking import OutOfTimeError, ticker
from rules.step import Step

_CANDIDATES, _CLOSE = 4, 5.0
"""It tries this many steps at most, and none that the policy rates this many BP under the best."""
_LEAD_A_BP = 0.4
_PRIOR_A_ROUND = 6
"""The policy's rating counts as this many rollouts for each round that they have to play."""
_MOST_LEAD = 12
_SHARE_BEFORE_MORE_DECISIONS = 0.5


def best_step(rules: Rules[State], state: State, effort: Effort, chance: Chance) -> Step:
    task = state.agenda[0]
    rated = sorted(rated_steps(state, WEIGHTS), key=itemgetter(0), reverse=True)[:_CANDIDATES]
    rated = [each for each in rated if each[0] > rated[0][0] - _CLOSE]
    after = rules.apply(state, state.seat_of(task.tribe), rated[0][1], chance)[0]
    tick = ticker(effort.part(_SHARE_BEFORE_MORE_DECISIONS) if after.turn == state.turn else effort)
    totals, rollouts, rounds = [0.0] * len(rated), 0, 0
    with suppress(OutOfTimeError):
        while len(rated) > 1:
            dice = chance.getrandbits(32)
            ends = [_played_out(rules, state, step, dice, tick) for _, step in rated]
            leads = [_lead(end, state.seat_of(task.tribe)) for end in ends]
            totals = [total + lead for total, lead in zip(totals, leads, strict=True)]
            rollouts, rounds = rollouts + 1, max(rounds, ends[0].round - state.round)
    prior = _PRIOR_A_ROUND * (rounds + 0.5) * _LEAD_A_BP
    return max(zip(rated, totals, strict=True), key=lambda each: prior * each[0][0] + each[1])[0][1]


def _played_out(rules: Rules[State], state: State, step: Step, dice: int, tick: Callable[[], None]) -> State:
    """Each turn has dice of its own, so that one roll more or less does not change all that follow."""
    chance, turn = Random(), None
    while True:
        tick()
        if (now := (state.round, state.phase, state.agenda[0].tribe)) != turn:
            turn = now
            chance.seed(dice + hash(turn))
        state = rules.apply(state, state.seat_of(state.agenda[0].tribe), step, chance)[0]
        if not state.agenda:
            return state
        step = max(rated_steps(state, WEIGHTS), key=itemgetter(0))[1]


def _lead(end: State, seat: int) -> float:
    rivals = [score for other, score in enumerate(end.scores) if other != seat]
    lead = end.scores[seat] - (max(rivals) + fmean(rivals)) / 2
    return max(-2 * _MOST_LEAD, min(_MOST_LEAD, lead))
