"""Growth Medium: two parasites spread through one dish."""

from rules.games.growth_medium.game import GrowthMedium

GAME = GrowthMedium()
