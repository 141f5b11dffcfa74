"""How a computer plays Martian Chess."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.game import Effort, Strategy
from rules.games.martian_chess.board import layout
from rules.games.martian_chess.state import CLOCK, State
from rules.games.martian_chess.strategy import search
from rules.kit.seats import win_chance
from rules.step import PASS, Step


class MartianChessStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        return win_chance(state.scores, seat, scale=4)

    def plan(self, view: State, seat: int, effort: Effort, chance: Chance) -> Sequence[Step]:
        if search.wants_clock(view, seat):
            return [CLOCK]
        move, names = search.best_move(view, seat, effort, chance), layout(view.players).names
        if not move:
            return [PASS]
        step = (names[move[0]], names[move[1]])
        return [CLOCK, step] if effort.level == "expert" and search.presses_lead(view, seat, move) else [step]
