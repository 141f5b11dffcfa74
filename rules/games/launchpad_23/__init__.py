"""Launchpad 23: build a rocket from whatever the factory turns out."""

from rules.games.launchpad_23.game import Launchpad23

GAME = Launchpad23()
