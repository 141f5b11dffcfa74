"""Seeded random games."""

import itertools
import random

import rules
from rules.registry import find


def setups(slug):
    """Every player count with the default options, then each other value of each option."""
    game = find(slug)
    found = [(players, {}) for players in game.info.players]
    for number, option in enumerate(game.info.options):
        for place, value in enumerate(option.values[1:]):
            counts = game.info.players
            turned = (number + place) % len(counts)
            companions = [{}] + [{each.key: v} for each in game.info.options for v in each.values[1:]]
            tries = itertools.product(companions, counts[turned:] + counts[:turned])
            candidates = ((players, {**extra, option.key: value}) for extra, players in tries)
            found.append(
                next(each for each in candidates if not game.check(each[0], game.info.settle(each[1])))
            )
    return found


def random_step(steps, chance):
    """Half the time any step, and half the time any verb, so that rare verbs are tried too."""
    if chance.random() < 0.5:
        first = chance.choice(list(dict.fromkeys(step[0] for step in steps)))
        steps = [step for step in steps if step[0] == first]
    return chance.choice(steps)


def positions(slug, players=None, options=None, seed=1, most=2000):
    """Each position of a random game, up to its end or `most` steps."""
    match, chance = rules.new(slug, players, seed, options), random.Random(seed)
    yield match
    for _ in range(most):
        if match.outcome:
            return
        assert match.to_act, "the game is not over, but nobody is up"
        seat = chance.choice(match.to_act)
        steps = match.steps(seat)
        assert steps, f"seat {seat} is up, but has no step:\n{match.text(seat)}"
        if match.game.timer(match.state) and chance.random() < 0.02:
            match = match.timed_out()
        else:
            match = match.stepped(random_step(steps, chance), seat).settled()
        yield match
