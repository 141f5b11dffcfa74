"""How Martian Chess moves may be typed."""

from rules.game import Notation
from rules.games.martian_chess import wedges
from rules.games.martian_chess.board import NAMES
from rules.games.martian_chess.state import State
from rules.kit.grid import Grid
from rules.step import Step


class MartianChessNotation(Notation[State]):
    places = (*Grid(8, 8).names, *(square.name for square in wedges.squares(6)))
    phrases = {"start the deadlock clock": "clock"}

    def spell(self, step: Step) -> str:
        return "-".join(step)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        return tuple(word for word in typed if word not in (*NAMES.values(), "takes"))
