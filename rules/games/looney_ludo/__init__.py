"""Looney Ludo: a race home over boards that will not keep still."""

from rules.games.looney_ludo.game import LooneyLudo

GAME = LooneyLudo()
