"""How Color Wheel moves may be typed."""

from rules.game import Notation
from rules.games.color_wheel.state import State
from rules.kit.wheel import INDEX
from rules.step import Step


class ColorWheelNotation(Notation[State]):
    phrases = {"give up": "stop"}

    def words(self, view: State, seat: int, typed: Step) -> Step:
        typed = tuple(word for word in typed if word != "and")
        return ("swap", *typed) if typed and typed[0] in INDEX else typed
