"""Hijinks: nine shared pyramids, and a die that says which size moves."""

from rules.game import Game
from rules.games.hijinks.notation import HijinksNotation
from rules.games.hijinks.rules import HijinksRules
from rules.games.hijinks.state import State
from rules.games.hijinks.strategy import HijinksStrategy
from rules.games.hijinks.wording import HijinksWording
from rules.info import Info


class Hijinks(HijinksRules, HijinksWording, HijinksNotation, HijinksStrategy, Game[State]):
    info = Info(
        slug="hijinks",
        title="Hijinks",
        blurb="Nine pyramids, nine squares, one die: line up three of a size, or dump the lot on your rival.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2,),
        minutes=10,
    )


GAME = Hijinks()
