"""Petal Battle: plan three turns in secret, then fight for half of a daisy."""

from rules.game import Game
from rules.games.petal_battle.notation import PetalBattleNotation
from rules.games.petal_battle.rules import PetalBattleRules
from rules.games.petal_battle.state import State
from rules.games.petal_battle.strategy import PetalBattleStrategy
from rules.games.petal_battle.wording import PetalBattleWording
from rules.info import Info


class PetalBattle(
    PetalBattleRules, PetalBattleWording, PetalBattleNotation, PetalBattleStrategy, Game[State]
):
    info = Info(
        slug="petal-battle",
        title="Petal Battle",
        blurb="Plan three turns in secret, then spawn, bump and squish your way round a daisy.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2,),
        minutes=10,
        secrets=True,
    )


GAME = PetalBattle()
