"""Pyramid-Sham-Bo: a knock-out tournament of rock, paper, scissors."""

from rules.games.pyramid_sham_bo.game import PyramidShamBo

GAME = PyramidShamBo()
