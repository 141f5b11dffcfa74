"""Zark City: build a board of playing cards, and control three that belong together."""

from rules.game import Game
from rules.games.zark_city.notation import ZarkCityNotation
from rules.games.zark_city.rules import ZarkCityRules
from rules.games.zark_city.state import State
from rules.games.zark_city.strategy import ZarkCityStrategy
from rules.games.zark_city.wording import ZarkCityWording
from rules.info import Info, Option


class ZarkCity(ZarkCityRules, ZarkCityWording, ZarkCityNotation, ZarkCityStrategy, Game[State]):
    info = Info(
        slug="zark-city",
        title="Zark City",
        blurb="Build a city of playing cards, fly its blocks about, and hold three that belong together.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2, 3, 4, 5),
        minutes=25,
        options=(
            Option("standard_deck", "Standard deck", "Four suits and two jokers instead of five suits."),
        ),
        secrets=True,
    )


GAME = ZarkCity()
