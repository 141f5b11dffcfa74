"""Twin Win: shared pieces and two secret goals each."""

from rules.game import Game
from rules.games.twin_win.notation import TwinWinNotation
from rules.games.twin_win.rules import TwinWinRules
from rules.games.twin_win.state import State
from rules.games.twin_win.strategy import TwinWinStrategy
from rules.games.twin_win.wording import TwinWinWording
from rules.info import Info


class TwinWin(TwinWinRules, TwinWinWording, TwinWinNotation, TwinWinStrategy, Game[State]):
    info = Info(
        slug="twin-win",
        title="Twin Win",
        blurb="Anyone may move any pyramid. Build one of your two secret goals before they guess it.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2, 3),
        minutes=10,
        secrets=True,
    )


GAME = TwinWin()
