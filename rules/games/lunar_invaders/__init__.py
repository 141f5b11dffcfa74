"""Lunar Invaders: beam onto the enemy's moon, then seize their teleporter to get home."""

from rules.game import Game
from rules.games.lunar_invaders.notation import LunarInvadersNotation
from rules.games.lunar_invaders.rules import LunarInvadersRules
from rules.games.lunar_invaders.state import State
from rules.games.lunar_invaders.strategy import LunarInvadersStrategy
from rules.games.lunar_invaders.wording import LunarInvadersWording
from rules.info import Info


class LunarInvaders(
    LunarInvadersRules, LunarInvadersWording, LunarInvadersNotation, LunarInvadersStrategy, Game[State]
):
    info = Info(
        slug="lunar-invaders",
        title="Lunar Invaders",
        blurb="Beam your marines onto the enemy's moon. The only way home is through their teleporter.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2,),
        minutes=20,
    )


GAME = LunarInvaders()
