"""Zark City: build a board of playing cards, and control three that belong together."""

from rules.games.zark_city.game import ZarkCity

GAME = ZarkCity()
