"""Treehouse: rearrange three pyramids until they match the House."""

from rules.games.treehouse.game import Treehouse

GAME = Treehouse()
