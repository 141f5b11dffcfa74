"""Homeworlds: fleets of four colours, and a galaxy made from the same pieces."""

from rules.game import Game
from rules.games.homeworlds.analysis import HomeworldsAnalysis
from rules.games.homeworlds.notation import HomeworldsNotation
from rules.games.homeworlds.rules import HomeworldsRules
from rules.games.homeworlds.state import GOOD_AND_EVIL, LAST_STANDING, LEFT_HAND_TARGET, State
from rules.games.homeworlds.strategy import HomeworldsStrategy
from rules.games.homeworlds.transcript import HomeworldsTranscripts
from rules.games.homeworlds.wording import HomeworldsWording
from rules.info import Info, Option

_HANDICAPS = (
    Option(
        "timewarp",
        "Timewarp",
        "Bonus turns for the first player, straight after the set-up.",
        (0, 1, 2, 3),
        handicap=True,
    ),
    Option(
        "red_alert",
        "Red alert",
        "The first player is told whenever the second threatens to win.",
        handicap=True,
    ),
    Option(
        "brain_transference", "Brain transference", "The first player may swap sides, once.", handicap=True
    ),
)
_GOAL = Option(
    "goal",
    "Goal for 3 or 4",
    "Outlast everyone, eliminate the next player, or play with secret roles.",
    (LAST_STANDING, LEFT_HAND_TARGET, GOOD_AND_EVIL),
)


class Homeworlds(
    HomeworldsRules,
    HomeworldsWording,
    HomeworldsNotation,
    HomeworldsTranscripts,
    HomeworldsStrategy,
    HomeworldsAnalysis,
    Game[State],
):
    info = Info(
        slug="homeworlds",
        title="Homeworlds",
        blurb="Build a fleet, cross the galaxy and bring down the enemy's home. No luck, only cunning.",
        designers=("John Cooper",),
        publisher="Looney Labs",
        players=(2, 3, 4),
        minutes=45,
        options=(*_HANDICAPS, _GOAL),
        secrets=True,
    )


GAME = Homeworlds()
