"""Martian Chess: you own whatever stands in your zone."""

from rules.game import Game
from rules.games.martian_chess.analysis import MartianChessAnalysis
from rules.games.martian_chess.notation import MartianChessNotation
from rules.games.martian_chess.rules import MartianChessRules
from rules.games.martian_chess.state import State
from rules.games.martian_chess.strategy import MartianChessStrategy
from rules.games.martian_chess.wording import MartianChessWording
from rules.info import Info, Option


class MartianChess(
    MartianChessRules,
    MartianChessWording,
    MartianChessNotation,
    MartianChessStrategy,
    MartianChessAnalysis,
    Game[State],
):
    info = Info(
        slug="martian-chess",
        title="Martian Chess",
        blurb="Chess where colour means nothing: a piece that crosses the canal changes sides.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2, 3, 4, 5, 6),
        minutes=20,
        options=(
            Option(
                "no_clock", "No deadlock clock", "Play on until a zone is empty, however long that takes."
            ),
        ),
    )


GAME = MartianChess()
