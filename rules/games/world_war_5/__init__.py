"""World War 5: take a second continent without losing your own."""

from rules.game import Game
from rules.games.world_war_5.notation import WorldWar5Notation
from rules.games.world_war_5.rules import WorldWar5Rules
from rules.games.world_war_5.state import State
from rules.games.world_war_5.strategy import WorldWar5Strategy
from rules.games.world_war_5.wording import WorldWar5Wording
from rules.info import Info


class WorldWar5(WorldWar5Rules, WorldWar5Wording, WorldWar5Notation, WorldWar5Strategy, Game[State]):
    info = Info(
        slug="world-war-5",
        title="World War 5",
        blurb="World conquest in twenty minutes: seize a second continent without losing your own.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2, 3, 4, 5, 6),
        minutes=20,
    )


GAME = WorldWar5()
