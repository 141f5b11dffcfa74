"""Petal Battle: plan three turns in secret, then fight for half of a daisy."""

from rules.games.petal_battle.game import PetalBattle

GAME = PetalBattle()
