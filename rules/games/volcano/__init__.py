"""Volcano: move the caps, and catch what erupts."""

from rules.game import Game
from rules.games.volcano.analysis import VolcanoAnalysis
from rules.games.volcano.notation import VolcanoNotation
from rules.games.volcano.rules import VolcanoRules
from rules.games.volcano.state import State
from rules.games.volcano.strategy import VolcanoStrategy
from rules.games.volcano.wording import VolcanoWording
from rules.info import Info, Option


class Volcano(VolcanoRules, VolcanoWording, VolcanoNotation, VolcanoStrategy, VolcanoAnalysis, Game[State]):
    info = Info(
        slug="volcano",
        title="Volcano",
        blurb="Lift the cap off a mountain, watch it erupt, and catch the pieces that land on their like.",
        designers=("Kristin Looney",),
        publisher="Looney Labs",
        players=(2, 3),
        minutes=25,
        options=(Option("power_play", "Power play", "Once a turn, you may put a captured piece back."),),
        unit="trios",
    )


GAME = Volcano()
