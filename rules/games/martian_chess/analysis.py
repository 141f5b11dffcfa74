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
        return f"Find a move that wins {count(amount, 'point')} more than it loses, over two moves each."
