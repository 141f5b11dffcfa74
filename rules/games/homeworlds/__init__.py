"""Homeworlds: fleets of four colours, and a galaxy made from the same pieces."""

from rules.games.homeworlds.game import Homeworlds

GAME = Homeworlds()
