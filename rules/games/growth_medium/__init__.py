"""Growth Medium: two parasites spread through one dish."""

from rules.game import Game
from rules.games.growth_medium.analysis import GrowthMediumAnalysis
from rules.games.growth_medium.boards import boards
from rules.games.growth_medium.notation import GrowthMediumNotation
from rules.games.growth_medium.rules import GrowthMediumRules
from rules.games.growth_medium.state import State
from rules.games.growth_medium.strategy import GrowthMediumStrategy
from rules.games.growth_medium.wording import GrowthMediumWording
from rules.info import Info, Option

_BOARD = Option(
    "board",
    "Board",
    "Spore is the quickest. Corona and Reef take over twice as long.",
    values=tuple(boards()),
    retired=tuple(name for name, board in boards().items() if board.retired),
)


class GrowthMedium(
    GrowthMediumRules,
    GrowthMediumWording,
    GrowthMediumNotation,
    GrowthMediumStrategy,
    GrowthMediumAnalysis,
    Game[State],
):
    info = Info(
        slug="growth-medium",
        title="Growth Medium",
        blurb="Two parasites, one dish. Spread, multiply and wipe the other out.",
        designers=(),
        publisher="",
        players=(2,),
        minutes=15,
        options=(_BOARD,),
        unit="chips",
    )


GAME = GrowthMedium()
