"""Ice Towers: a race to end on top."""

from rules.game import Game
from rules.games.ice_towers.notation import IceTowersNotation
from rules.games.ice_towers.rules import IceTowersRules
from rules.games.ice_towers.state import State
from rules.games.ice_towers.strategy import IceTowersStrategy
from rules.games.ice_towers.wording import IceTowersWording
from rules.info import Info, Option


class IceTowers(IceTowersRules, IceTowersWording, IceTowersNotation, IceTowersStrategy, Game[State]):
    info = Info(
        slug="ice-towers",
        title="Ice Towers",
        blurb="No turns: everyone stacks at once, and whoever ends on top owns the tower.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2, 3, 4, 5, 6),
        minutes=10,
        options=(
            Option("style", "Style", "Race live, or take one action each in turns.", ("live", "turns")),
            Option("ghost", "Ghost", "For two players: a third colour that either of you may move."),
            Option(
                "timer", "Timer in minutes", "When it rings, towers score as they stand.", (False, 3, 5, 10)
            ),
            Option("trios", "Trios each", "More pyramids make a longer game.", (3, 4, 5)),
        ),
    )


GAME = IceTowers()
