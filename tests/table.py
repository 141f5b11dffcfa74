"""Sets up positions for the tests of a game's rules."""

import random

import pytest
from msgspec.structs import replace

import rules
from rules.match import Match


def table(slug, players=None, options=None, seed=1, **fields):
    """A match whose starting state has these fields replaced."""
    match = rules.new(slug, players, seed, options)
    return Match.at(match.game, match.players, match.options, replace(match.state, **fields), seed)


def refusal(match, text, seat=None):
    """The reason given for refusing a move."""
    with pytest.raises(rules.MoveError) as caught:
        match.play(text, seat)
    return str(caught.value)


class Loaded(random.Random):
    """Chance whose `choice` gives these results in order."""

    def __init__(self, *results):
        super().__init__(0)
        self.results = list(results)

    def choice(self, options):
        assert self.results[0] in options, f"{self.results[0]!r} cannot come from {options!r}"
        return self.results.pop(0)


def rolled(match, text, *results, seat=None):
    """The match after one step, with the dice or draws coming up as `results`."""
    seat = match.to_act[0] if seat is None else seat
    step = next(step for step in match.steps(seat) if match.game.spell(step) == text)
    chance = Loaded(*results)
    state, _ = match.game.apply(match.state, seat, step, chance)
    assert not chance.results, f"{chance.results} were never rolled"
    return Match.at(match.game, match.players, match.options, state, match.seed).settled()
