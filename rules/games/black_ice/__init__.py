"""Black Ice: crack a hidden code while your opponent keeps changing it."""

from rules.games.black_ice.game import BlackIce

GAME = BlackIce()
