"""How a computer judges a Lunar Invaders position. Worths are in pips, roughly."""

from functools import lru_cache

from rules.game import Strategy
from rules.games.lunar_invaders import actions
from rules.games.lunar_invaders.state import (
    PADS,
    RINGS,
    Board,
    State,
    building_sites,
    can_recover,
    controls,
    owner,
    points_held,
    size,
)
from rules.kit.seats import win_chance

TOKEN = 1.2
LANDING_PARTY = 3
"""Two units for the control points, and one for the pad."""
DECISIVE = 60


class LunarInvadersStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        """An announced action counts as allowed or as stopped, whichever suits its opponent."""
        board, up, action = state.board, state.up, state.announced
        lead = _lead(board, up, state.tokens[1 - up])
        if action:
            refuges = actions.retreats_from(board, action)
            boards = [actions.board_after(board, 1 - up, action, at) for at in refuges]
            boards = boards or [actions.board_after(board, 1 - up, action)]
            leads = [_lead(each, up, state.tokens[1 - up]) for each in boards if action[-1] != actions.HOME]
            answers = [] if state.retreating else actions.malfunctions(action, state.tokens[up])
            stops = [lead - TOKEN * actions.COSTS[each[0]] for each in answers if each[0] != "redirect"]
            lead = max(leads + stops)
        lead += TOKEN * (state.tokens[up] - state.tokens[1 - up])
        return win_chance((lead, 0), int(seat != up), scale=10)


def _lead(board: Board, up: int, their_tokens: int) -> float:
    unstoppable = _can_go_home(board, up) and their_tokens < actions.COSTS["shutdown"]
    return DECISIVE if unstoppable else _worth(board, up) - _worth(board, 1 - up)


def _can_go_home(board: Board, seat: int) -> bool:
    return owner(board[PADS[1 - seat]]) == seat and controls(board, seat, 1 - seat)


@lru_cache(maxsize=8192)
def _worth(board: Board, seat: int) -> float:
    if not can_recover(board, seat):
        return -DECISIVE
    sizes, away = [size(unit) for unit in board if owner(unit) == seat], 1 - seat
    on_their_pad = owner(board[PADS[away]]) == seat
    invaders = on_their_pad + sum(owner(board[at]) == seat for at in RINGS[away])
    invasion = 2.5 * min(invaders, LANDING_PARTY) + 1.5 * min(points_held(board, seat, away), 2)
    invasion += 2 * on_their_pad + 2 * controls(board, seat, away) + 6 * _can_go_home(board, seat)
    launch = 0.5 * min(points_held(board, seat, seat), 2)
    if controls(board, seat, seat):
        launch += 1 + 1.5 * bool(board[PADS[seat]])
    return 0.7 * sum(sizes) + 0.6 * len(sizes) + invasion + launch + 0.5 * bool(building_sites(board, seat))
