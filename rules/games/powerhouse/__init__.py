"""Powerhouse: five colours of one size, and nothing else."""

from rules.game import Game
from rules.games.powerhouse.notation import PowerhouseNotation
from rules.games.powerhouse.rules import PowerhouseRules
from rules.games.powerhouse.state import State
from rules.games.powerhouse.strategy import PowerhouseStrategy
from rules.games.powerhouse.wording import PowerhouseWording
from rules.info import Info


class Powerhouse(PowerhouseRules, PowerhouseWording, PowerhouseNotation, PowerhouseStrategy, Game[State]):
    info = Info(
        slug="powerhouse",
        title="Powerhouse",
        blurb="Dig up alien crystals and set off chain reactions until just five perfect ones remain.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2, 3, 4),
        minutes=15,
    )


GAME = Powerhouse()
