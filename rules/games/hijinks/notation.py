"""How Hijinks moves may be typed."""

from rules.game import Notation
from rules.games.hijinks.state import GRID, State
from rules.step import Step


class HijinksNotation(Notation[State]):
    places = GRID.names

    def words(self, view: State, seat: int, typed: Step) -> Step:
        """The piece may be named anywhere, or left out when only one fits."""
        squares = tuple(word for word in typed if word in GRID.index)
        named = [word for word in typed if word not in squares]
        if len(squares) != 2:
            return typed
        named = named or [step[1] for step in self.steps(view, seat) if step[::2] == squares]
        return (squares[0], named[0], squares[1]) if len(named) == 1 else typed
