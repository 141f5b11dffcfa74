"""Twin Win: shared pieces and two secret goals each."""

from rules.games.twin_win.game import TwinWin

GAME = TwinWin()
