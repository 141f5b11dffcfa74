"""How a computer plays Color Wheel."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Effort, Strategy
from rules.games.color_wheel.state import PAR, RAINBOW, State, Wheel, group_count
from rules.games.color_wheel.strategy.solver import solve
from rules.kit.seats import win_chance
from rules.kit.wheel import NAMES
from rules.step import Step


class ColorWheelStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        expected = [wheel.moves + _moves_to_go(wheel) for wheel in state.wheels]
        if state.rivals:
            return win_chance([-moves for moves in expected], seat, scale=4)
        return win_chance([-expected[0], -PAR], 0, scale=12)

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        def guessed(wheel: Wheel) -> Wheel:
            return replace(wheel, pieces=tuple(chance.sample(view.deal, len(view.deal))))

        return replace(view, wheels=tuple(wheel if wheel.pieces else guessed(wheel) for wheel in view.wheels))

    def plan(self, view: State, seat: int, effort: Effort, chance: Chance) -> Sequence[Step]:
        swaps = solve(view.wheel_of(seat).history(), view.rainbow, effort)
        return [("swap", NAMES[a], NAMES[b]) for a, b in swaps[:1]]


def _moves_to_go(wheel: Wheel) -> float:
    if wheel.status == "playing":
        return 1.5 * (group_count(wheel.pieces) - len(RAINBOW))
    return 0 if wheel.status == "solved" else 10 * PAR
