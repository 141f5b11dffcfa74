"""Give or Take: move anyone's pyramids until you hold three of a size."""

from rules.game import Game
from rules.games.give_or_take.notation import GiveOrTakeNotation
from rules.games.give_or_take.rules import GiveOrTakeRules
from rules.games.give_or_take.state import State
from rules.games.give_or_take.strategy import GiveOrTakeStrategy
from rules.games.give_or_take.wording import GiveOrTakeWording
from rules.info import Info


class GiveOrTake(GiveOrTakeRules, GiveOrTakeWording, GiveOrTakeNotation, GiveOrTakeStrategy, Game[State]):
    info = Info(
        slug="give-or-take",
        title="Give or Take",
        blurb="Collect exactly three of a size, while everyone meddles with everyone's pyramids.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=tuple(range(2, 11)),
        minutes=5,
    )


GAME = GiveOrTake()
