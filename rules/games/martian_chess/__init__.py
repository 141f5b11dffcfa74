"""Martian Chess: you own whatever stands in your zone."""

from rules.games.martian_chess.game import MartianChess

GAME = MartianChess()
