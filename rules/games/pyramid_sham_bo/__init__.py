"""Pyramid-Sham-Bo: a knock-out tournament of rock, paper, scissors."""

from rules.game import Game
from rules.games.pyramid_sham_bo.notation import PyramidShamBoNotation
from rules.games.pyramid_sham_bo.rules import SECONDS, PyramidShamBoRules
from rules.games.pyramid_sham_bo.state import State
from rules.games.pyramid_sham_bo.strategy import PyramidShamBoStrategy
from rules.games.pyramid_sham_bo.wording import PyramidShamBoWording
from rules.info import Info, Option


class PyramidShamBo(
    PyramidShamBoRules, PyramidShamBoWording, PyramidShamBoNotation, PyramidShamBoStrategy, Game[State]
):
    info = Info(
        slug="pyramid-sham-bo",
        title="Pyramid-Sham-Bo",
        blurb="A knock-out tournament of rock, paper, scissors, where every tie raises the stakes.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=tuple(range(2, 11)),
        minutes=15,
        options=(Option("timer", "Time to choose", "After this long, chance chooses for you.", (*SECONDS,)),),
        secrets=True,
        unit="pips",
    )
    is_guesswork = True


GAME = PyramidShamBo()
