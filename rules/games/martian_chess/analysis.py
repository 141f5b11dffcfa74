"""What a Martian Chess puzzle counts, and what its chances are fitted on."""

from collections.abc import Mapping

from rules.game import Analysis
from rules.games.martian_chess.board import layout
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

    def features(self, state: State, seat: int) -> Mapping[str, float]:
        """The points that the seat can take now, so that an exchange does not look like two swings."""
        board = layout(state.players)
        moves = board.moves(state.board, seat, state.barred) if seat == state.up else []
        return {"capture": max((state.board[end] for _, end in moves if board.owner[end] != seat), default=0)}
