"""Lunar Invaders: beam onto the enemy's moon, then seize their teleporter to get home."""

from rules.games.lunar_invaders.game import LunarInvaders

GAME = LunarInvaders()
