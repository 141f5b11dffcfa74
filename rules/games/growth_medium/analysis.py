"""What a Growth Medium puzzle counts."""

from rules.game import Analysis
from rules.games.growth_medium.state import State
from rules.kit.prose import count


class GrowthMediumAnalysis(Analysis[State]):
    gain_turns = 1

    def material(self, state: State, seat: int) -> int:
        return state.numbered(seat) - state.numbered(1 - seat)

    def gain_task(self, amount: int) -> str:
        return (
            f"Gain {count(amount, 'numbered circle')} on your rival this turn. "
            "Taking one of theirs counts twice; leaving your own costs one."
        )
