"""How well an invasion is going, for computer players."""

from functools import lru_cache

from rules.games.lunar_invaders import actions, moons
from rules.games.lunar_invaders.moons import FEWEST_PIPS, PADS, RINGS, Board, State, owner
from rules.kit.seats import win_chance

TOKEN = 1.2
LANDING_PARTY = 3
"""Two units for the control points, and one for the pad."""
DECISIVE = 60


def chance(state: State, seat: int) -> float:
    """An announced action counts as whichever suits its opponent: letting it stand, or paying to stop it."""
    board, up, action = state.board, state.up, state.announced
    lead = _lead(board, up, state.tokens[1 - up])
    if action:
        refuges = actions.retreats_from(board, action)
        boards = [actions.done(board, 1 - up, action, at) for at in refuges]
        boards = boards or [actions.done(board, 1 - up, action)]
        leads = [_lead(each, up, state.tokens[1 - up]) for each in boards if action[-1] != actions.HOME]
        answers = [] if state.retreating else actions.malfunctions(action, state.tokens[up])
        stops = [lead - TOKEN * actions.COSTS[each[0]] for each in answers if each[0] != "redirect"]
        lead = max(leads + stops)
    lead += TOKEN * (state.tokens[up] - state.tokens[1 - up])
    return win_chance((lead, 0), int(seat != up), scale=10)


def _lead(board: Board, up: int, their_tokens: int) -> float:
    unstoppable = _can_go_home(board, up) and their_tokens < actions.COSTS["shutdown"]
    return DECISIVE if unstoppable else _standing(board, up) - _standing(board, 1 - up)


def _can_go_home(board: Board, seat: int) -> bool:
    return owner(board[PADS[1 - seat]]) == seat and moons.controls(board, seat, 1 - seat)


@lru_cache(maxsize=8192)
def _standing(board: Board, seat: int) -> float:
    """In pips, roughly."""
    force, away = moons.force(board, seat), 1 - seat
    if force < FEWEST_PIPS:
        return -DECISIVE
    units = sum(owner(unit) == seat for unit in board)
    on_their_pad = owner(board[PADS[away]]) == seat
    invaders = on_their_pad + sum(owner(board[at]) == seat for at in RINGS[away])
    invasion = 2.5 * min(invaders, LANDING_PARTY) + 1.5 * min(moons.points_held(board, seat, away), 2)
    invasion += 2 * on_their_pad + 2 * moons.controls(board, seat, away) + 6 * _can_go_home(board, seat)
    launch = 0.5 * min(moons.points_held(board, seat, seat), 2)
    if moons.controls(board, seat, seat):
        launch += 1 + 1.5 * bool(board[PADS[seat]])
    return 0.7 * force + 0.6 * units + invasion + launch + 0.5 * bool(moons.building_sites(board, seat))
