"""Homeworlds: a star map in rows by connection, with the viewer's home at the bottom."""

from render.games.homeworlds.painter import paint

__all__ = ["paint"]
