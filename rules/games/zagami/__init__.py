"""Zagami: microbes on a meteorite, each colony out to eat the others."""

from rules.games.zagami.game import Zagami

GAME = Zagami()
