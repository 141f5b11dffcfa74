"""What a Zagami puzzle counts."""

from rules.game import Analysis
from rules.games.zagami.state import State, owner
from rules.kit.prose import count
from rules.kit.pyramids import size_of


class ZagamiAnalysis(Analysis[State]):
    gain_turns = 1

    def material(self, state: State, seat: int) -> int:
        microbes = (microbe for stack in state.stacks for microbe in stack)
        return sum(size_of(each) if owner(each) == seat else -size_of(each) for each in microbes)

    def gain_task(self, amount: int) -> str:
        return (
            f"Gain {count(amount, 'pip')} this turn, counting those that you add to the board "
            "and those that rivals lose from it."
        )
