"""What a Martian Chess puzzle counts."""

from rules.game import Analysis
from rules.games.martian_chess.state import State
from rules.kit.prose import count


class MartianChessAnalysis(Analysis[State]):
    gain_turns = 4

    def material(self, state: State, seat: int) -> int:
        scores = state.scores
        return 2 * scores[seat] - sum(scores)

    def gain_task(self, amount: int) -> str:
        return (
            f"Find a move that is sure to gain you {count(amount, 'point')} on your rival "
            "over two moves each, or else to win the game."
        )
