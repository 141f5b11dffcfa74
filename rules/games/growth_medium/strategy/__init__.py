"""How a computer plays Growth Medium."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.game import Effort, Strategy
from rules.games.growth_medium import turn
from rules.games.growth_medium.state import CHIPS, State, changes, standing
from rules.games.growth_medium.strategy import search
from rules.kit.seats import win_chance
from rules.step import Step

_TURNS_OF_GROWTH, _STILL_TO_GROW, _WIPED_OUT = 2.5, 0.95, 30.0
_CIRCLE, _STEP_FROM_THE_FRONT, _THREATENED, _SCALE = 1.0, 0.12, 0.4, 14.0
_SHARE_OF_THE_TIME = {"hard": 0.25, "expert": 1.0}


class GrowthMediumStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        """A turn under way is judged as if it ended now, so that one more move compares fairly with `end`."""
        if state.phase == "move" and (any(state.arrived) or state.stirred == state.turn):
            state = turn.ended(state)[0]
        if state.phase == "over":
            mine, theirs = standing(state, seat), standing(state, 1 - seat)
            return 0.5 if mine == theirs else float(mine > theirs)
        return win_chance([_worth(state, 0), _worth(state, 1)], seat, _SCALE)

    def plan(self, view: State, seat: int, effort: Effort, chance: Chance) -> Sequence[Step]:
        """A turn has too many moves for the general search to look far, so only the lower levels use it."""
        share = _SHARE_OF_THE_TIME.get(effort.level)
        return search.best_turn(view, effort.part(share), chance) if share else ()


def _worth(state: State, seat: int) -> float:
    board, held, waiting = state.board, state.held(seat), seat != state.up
    due = sum(changes(state, seat).values()) if waiting else sum(state.owed)
    total = state.total(seat)
    worth = total + _STILL_TO_GROW * min(due, CHIPS - total)
    if (
        waiting
        and total < state.total(state.up)
        and all(_attackers(state, at) >= state.chips[at] for at in held)
    ):
        worth -= _WIPED_OUT
    wanted = [at for at, circle in enumerate(board.circles) if circle.rate and at not in held]
    wanted = wanted or state.held(1 - seat)
    for at in held:
        circle, chips = board.circles[at], state.chips[at]
        if circle.rate:
            lost = waiting and _attackers(state, at) >= chips
            worth += (_CIRCLE + _TURNS_OF_GROWTH * circle.rate) * (1 - _THREATENED if lost else 1)
        far = min([board.distance[at][each] for each in wanted], default=0)
        worth -= _STEP_FROM_THE_FRONT * (far - 1) * (chips - 1)
    return worth


def _attackers(state: State, at: int) -> int:
    return sum(state.chips[each] for each in state.board.neighbours[at] if state.holder[each] == state.up)
