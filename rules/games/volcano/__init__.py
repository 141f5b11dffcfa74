"""Volcano: move the caps, and catch what erupts."""

from rules.games.volcano.game import Volcano

GAME = Volcano()
