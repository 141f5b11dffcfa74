"""Looney Ludo: a race home over boards that players move and turn."""

from rules.game import Game
from rules.games.looney_ludo.notation import LooneyLudoNotation
from rules.games.looney_ludo.rules import LooneyLudoRules
from rules.games.looney_ludo.state import State
from rules.games.looney_ludo.strategy import LooneyLudoStrategy
from rules.games.looney_ludo.wording import LooneyLudoWording
from rules.info import Info


class LooneyLudo(LooneyLudoRules, LooneyLudoWording, LooneyLudoNotation, LooneyLudoStrategy, Game[State]):
    info = Info(
        slug="looney-ludo",
        title="Looney Ludo",
        blurb="Race three pyramids home while everyone swaps, spins and moves the boards under them.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2, 3, 4, 5, 6),
        minutes=20,
    )


GAME = LooneyLudo()
