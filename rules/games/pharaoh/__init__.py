"""Pharaoh: barge your way to the middle of the board."""

from rules.game import Game
from rules.games.pharaoh.notation import PharaohNotation
from rules.games.pharaoh.rules import PharaohRules
from rules.games.pharaoh.state import State
from rules.games.pharaoh.strategy import PharaohStrategy
from rules.games.pharaoh.wording import PharaohWording
from rules.info import Info


class Pharaoh(PharaohRules, PharaohWording, PharaohNotation, PharaohStrategy, Game[State]):
    info = Info(
        slug="pharaoh",
        title="Pharaoh",
        blurb="King of the hill with pyramids: barge your rivals aside and line up across the middle.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2, 3, 4),
        minutes=10,
    )


GAME = Pharaoh()
