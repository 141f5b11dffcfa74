"""Ice Towers: a race to end on top."""

from rules.games.ice_towers.game import IceTowers

GAME = IceTowers()
