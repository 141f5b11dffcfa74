"""Color Wheel: sort forty pyramids into seven groups."""

from rules.games.color_wheel.game import ColorWheel

GAME = ColorWheel()
