"""Martian Chess: a chessboard for 2 or 4, and a wedge board for 3, 5 or 6."""

from PIL.Image import Image

from render.games.martian_chess import chessboard, wedge_board
from render.scene import Scene
from rules.games.martian_chess.board import CHESSBOARDS
from rules.games.martian_chess.state import State


def paint(scene: Scene[State]) -> Image:
    return chessboard.paint(scene) if scene.view.players in CHESSBOARDS else wedge_board.paint(scene)
