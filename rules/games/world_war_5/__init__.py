"""World War 5: take a second continent without losing your own."""

from rules.games.world_war_5.game import WorldWar5

GAME = WorldWar5()
