"""Verticality: towers of pyramids and playing cards, built with a shaky hand."""

from rules.game import Game
from rules.games.verticality.notation import VerticalityNotation
from rules.games.verticality.rules import VerticalityRules
from rules.games.verticality.state import State
from rules.games.verticality.strategy import VerticalityStrategy
from rules.games.verticality.wording import VerticalityWording
from rules.info import Info, Option


class Verticality(
    VerticalityRules, VerticalityWording, VerticalityNotation, VerticalityStrategy, Game[State]
):
    info = Info(
        slug="verticality",
        title="Verticality",
        blurb="Stack pyramids and playing cards with a shaky hand. The last tower standing wins.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(1, 2, 3, 4, 5),
        minutes=10,
        options=(
            Option("skyscraper", "Skyscraper", "Pyramids need not touch, so towers can be steadier."),
            Option("build_on", "Winner builds on", "The winner goes on alone, for a personal best."),
        ),
        unit="floors",
    )


GAME = Verticality()
