"""Launchpad 23: build a rocket from whatever the factory turns out."""

from rules.game import Game
from rules.games.launchpad_23.notation import Launchpad23Notation
from rules.games.launchpad_23.rules import Launchpad23Rules
from rules.games.launchpad_23.state import State
from rules.games.launchpad_23.strategy import Launchpad23Strategy
from rules.games.launchpad_23.wording import Launchpad23Wording
from rules.info import Info, Option


class Launchpad23(
    Launchpad23Rules, Launchpad23Wording, Launchpad23Notation, Launchpad23Strategy, Game[State]
):
    info = Info(
        slug="launchpad-23",
        title="Launchpad 23",
        blurb="Race to build a five-stage rocket, and misroute the wrong parts to your rivals.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2, 3, 4),
        minutes=20,
        options=(
            Option(
                "choose_pads",
                "Choose pads",
                "Players choose their launchpad and the colour of their first part.",
            ),
        ),
        secrets=True,
    )


GAME = Launchpad23()
