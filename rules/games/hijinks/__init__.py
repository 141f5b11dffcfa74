"""Hijinks: nine shared pyramids, and a die that says which size moves."""

from rules.games.hijinks.game import Hijinks

GAME = Hijinks()
