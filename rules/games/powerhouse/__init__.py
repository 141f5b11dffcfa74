"""Powerhouse: five colours of one size, and nothing else."""

from rules.games.powerhouse.game import Powerhouse

GAME = Powerhouse()
