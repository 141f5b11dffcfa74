"""Pharaoh: barge your way to the middle of the board."""

from rules.games.pharaoh.game import Pharaoh

GAME = Pharaoh()
