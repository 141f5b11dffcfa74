"""Treehouse: rearrange three pyramids until they match the House."""

from rules.game import Game
from rules.games.treehouse.notation import TreehouseNotation
from rules.games.treehouse.rules import TreehouseRules
from rules.games.treehouse.state import State
from rules.games.treehouse.strategy import TreehouseStrategy
from rules.games.treehouse.wording import TreehouseWording
from rules.info import Info


class Treehouse(TreehouseRules, TreehouseWording, TreehouseNotation, TreehouseStrategy, Game[State]):
    info = Info(
        slug="treehouse",
        title="Treehouse",
        blurb="Tip, hop, dig and swap three pyramids until they match the House.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2, 3, 4),
        minutes=10,
    )


GAME = Treehouse()
