"""Zagami: microbes on a meteorite, each colony out to eat the others."""

from rules.game import Game
from rules.games.zagami.analysis import ZagamiAnalysis
from rules.games.zagami.notation import ZagamiNotation
from rules.games.zagami.rules import ZagamiRules
from rules.games.zagami.state import PLAYERS, State
from rules.games.zagami.strategy import ZagamiStrategy
from rules.games.zagami.wording import ZagamiWording
from rules.info import Info


class Zagami(ZagamiRules, ZagamiWording, ZagamiNotation, ZagamiStrategy, ZagamiAnalysis, Game[State]):
    info = Info(
        slug="zagami",
        title="Zagami",
        blurb="Four colonies of Martian microbes share one meteorite. Eat everyone else.",
        designers=("Kory Heath", "John Cooper"),
        publisher="",
        players=(PLAYERS,),
        minutes=45,
    )


GAME = Zagami()
