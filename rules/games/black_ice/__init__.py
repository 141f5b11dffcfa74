"""Black Ice: crack a hidden code while your opponent keeps changing it."""

from rules.game import Game
from rules.games.black_ice.notation import BlackIceNotation
from rules.games.black_ice.rules import BlackIceRules
from rules.games.black_ice.state import State
from rules.games.black_ice.strategy import BlackIceStrategy
from rules.games.black_ice.wording import BlackIceWording
from rules.info import Info, Option


class BlackIce(BlackIceRules, BlackIceWording, BlackIceNotation, BlackIceStrategy, Game[State]):
    info = Info(
        slug="black-ice",
        title="Black Ice",
        blurb="Two hackers race to crack one hidden code, and keep changing it under each other.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2,),
        minutes=10,
        options=(
            Option("locks", "Locks", "How long the code is. Experts play with 6.", (3, 4, 5, 6)),
            Option("colours", "Colours", "How many colours a code can be. Experts use 8.", (4, 5, 6, 7, 8)),
        ),
        secrets=True,
    )


GAME = BlackIce()
