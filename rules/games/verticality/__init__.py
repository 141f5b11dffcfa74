"""Verticality: towers of pyramids and playing cards, built with a shaky hand."""

from rules.games.verticality.game import Verticality

GAME = Verticality()
