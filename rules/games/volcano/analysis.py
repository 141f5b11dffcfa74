"""What a Volcano puzzle counts."""

from rules.game import Analysis
from rules.games.volcano.state import State
from rules.kit.prose import count


class VolcanoAnalysis(Analysis[State]):
    gain_turns = 1

    def material(self, state: State, seat: int) -> int:
        return len(state.captured[seat])

    def gain_task(self, amount: int) -> str:
        return f"Capture {count(amount, 'piece')} this turn."
