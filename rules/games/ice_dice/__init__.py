"""Ice Dice: press your luck for three single-colour trios."""

from rules.game import Game
from rules.games.ice_dice.notation import IceDiceNotation
from rules.games.ice_dice.rules import IceDiceRules
from rules.games.ice_dice.state import State
from rules.games.ice_dice.strategy import IceDiceStrategy
from rules.games.ice_dice.wording import IceDiceWording
from rules.info import Info, Option


class IceDice(IceDiceRules, IceDiceWording, IceDiceNotation, IceDiceStrategy, Game[State]):
    info = Info(
        slug="ice-dice",
        title="Ice Dice",
        blurb="Roll for pyramids and press your luck: the same colour twice loses the lot.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2, 3, 4),
        minutes=10,
        options=(
            Option(
                "keep_going", "Keep going", "Nobody busts: roll until a colour repeats, then keep it all."
            ),
        ),
        unit="trios",
    )


GAME = IceDice()
