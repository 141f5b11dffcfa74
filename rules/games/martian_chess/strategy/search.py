"""Choosing a move: alpha-beta for two players, and for more a search in which each seat takes what it can."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rules.chance import Chance
from rules.game import Effort
from rules.games.martian_chess.board import EMPTY, Move, layout
from rules.games.martian_chess.state import State
from rules.games.martian_chess.strategy import expert
from rules.kit.seats import leaders, next_seat
from rules.kit.thinking import WIN, deepened, ticker
from rules.kit.tuples import put

_LISTINGS_A_POSITION = 4
"""Listing moves here is this much cheaper than a position is in the general search."""
_TURNS_EACH_BEFORE_ENDING = {"ahead": 20, "level": 60}


class Style(NamedTuple):
    depths: range
    """The moves that each round looks past its own. From 1 up, it also follows every exchange to its end."""
    noise: float
    """Up to this many points are added to each move at random."""


_STYLES = {
    "easy": Style(range(1), 2.5),
    "normal": Style(range(2), 1.3),
    "hard": Style(range(12), 0),
    "expert": Style(range(30), 0),
}


def wants_clock(state: State, seat: int) -> bool:
    return state.may_start_clock and _wants_to_end(state, seat) and not _can_empty_zone(state, seat)


def presses_lead(state: State, seat: int, move: Move) -> bool:
    """Whether to start the clock before a move. It costs a leader nothing, but a capture would stop it."""
    leads = leaders(state.scores) == (seat,)
    return state.may_start_clock and leads and not state.board[move[1]] and not _can_empty_zone(state, seat)


def _wants_to_end(state: State, seat: int) -> bool:
    """Whether the seat leads a game that has gone on for long."""
    best = leaders(state.scores)
    patience = _TURNS_EACH_BEFORE_ENDING["ahead" if len(best) == 1 else "level"]
    return seat in best and state.turn > patience * state.players


def _has_to_empty_zone(state: State, seat: int) -> bool:
    """Whether the seat wants to end a game that has no clock."""
    return not state.has_clock and _wants_to_end(state, seat)


def _can_empty_zone(state: State, seat: int) -> bool:
    board = layout(state.players)
    crosses = any(board.owner[end] != seat for _, end in board.moves(state.board, seat, state.barred))
    return crosses and sum(map(bool, board.held[seat](state.board))) == 1


def _progress_to_empty(state: State, seat: int, move: Move) -> float:
    """Less than a point, for sending a piece over a canal or at least towards one."""
    start, end = (layout(state.players).squares[at] for at in move)
    if end.zone != seat:
        return 0.9
    return 0.1 * (max(end.file, end.rank) - max(start.file, start.rank))


def best_move(state: State, seat: int, effort: Effort, chance: Chance) -> Move | None:
    moves = layout(state.players).moves(state.board, seat, state.barred)
    if len(moves) < 2:
        return next(iter(moves), None)
    if effort.level == "expert" and state.players == 2 and not _has_to_empty_zone(state, seat):
        return expert.best_move(state, moves, effort, chance)
    style = _STYLES[effort.level]
    search = (_TwoPlayerSearch if state.players == 2 else _MultiplayerSearch)(state, seat, effort)
    chance.shuffle(moves)
    bonuses = {move: chance.uniform(0, style.noise) for move in moves}
    if _has_to_empty_zone(state, seat):
        for move in moves:
            bonuses[move] += _progress_to_empty(state, seat, move)

    def value(move: Move, depth: int, floor: float) -> float:
        return search.worth(move, depth, floor - bonuses[move]) + bonuses[move]

    return deepened(moves, style.depths, value)


class _Search:
    def __init__(self, state: State, seat: int, effort: Effort) -> None:
        self.state, self.seat, self.layout = state, seat, layout(state.players)
        self.tick = ticker(effort, _LISTINGS_A_POSITION)
        self.clock = state.clock or math.inf

    def moves(self, board: Sequence[int], seat: int, barred: Move | None) -> list[Move]:
        self.tick()
        return self.layout.moves(board, seat, barred)

    def captures(self, board: Sequence[int], seat: int, moves: list[Move]) -> list[Move]:
        """The richest first, and then those that hand over the least."""
        owner = self.layout.owner
        found = [move for move in moves if board[move[1]] and owner[move[1]] != seat]
        return sorted(found, key=lambda move: board[move[0]] - 4 * board[move[1]])

    def after(self, board: Sequence[int], seat: int, move: Move) -> tuple[list[int], int, bool]:
        """The board, the points taken, and whether the seat's zone is now empty."""
        (start, end), moved = move, list(board)
        moved[start] = EMPTY
        if self.layout.owner[end] == seat:
            moved[end] += board[start]
            return moved, 0, False
        moved[end] = board[start]
        return moved, board[end], not any(self.layout.held[seat](moved))


class _TwoPlayerSearch(_Search):
    """Negamax on the lead in points."""

    def __init__(self, state: State, seat: int, effort: Effort) -> None:
        super().__init__(state, seat, effort)
        self.refutations: Counter[Move] = Counter()

    def worth(self, move: Move, depth: int, low: float) -> float:
        state, seat = self.state, self.seat
        lead = state.scores[seat] - state.scores[1 - seat]
        return self._played(state.board, seat, move, lead, self.clock, depth or None, low, math.inf)

    def _played(
        self,
        board: Sequence[int],
        seat: int,
        move: Move,
        lead: int,
        clock: float,
        depth: int | None,
        low: float,
        high: float,
    ) -> float:
        """To the mover. With no `depth`, not even an exchange is followed."""
        board, taken, emptied = self.after(board, seat, move)
        lead, clock = lead + taken, math.inf if taken else clock - 1
        if emptied or not clock:
            return math.copysign(WIN + (depth or 0), lead) if lead or emptied else 0
        if depth is None:
            return lead
        barred = (move[1], move[0]) if self.layout.owner[move[1]] != seat else None
        return -self._best(board, 1 - seat, barred, -lead, clock, depth, -high, -low)

    def _best(
        self,
        board: Sequence[int],
        seat: int,
        barred: Move | None,
        lead: int,
        clock: float,
        depth: int,
        low: float,
        high: float,
    ) -> float:
        """At depth 0 the seat only captures, or leaves things as they are."""
        if not depth and lead >= high:
            return lead
        moves = self.moves(board, seat, barred)
        tries = self.captures(board, seat, moves)
        if depth:
            tries += sorted(set(moves).difference(tries), key=self.refutations.__getitem__, reverse=True)
        best = -math.inf if depth and tries else lead
        for move in tries:
            worth = self._played(board, seat, move, lead, clock, max(depth - 1, 0), max(low, best), high)
            best = max(best, worth)
            if best >= high:
                self.refutations[move] += depth * depth
                break
        return best


class _MultiplayerSearch(_Search):
    """After the move, each seat in turn makes the capture that suits it best, or none."""

    def worth(self, move: Move, depth: int, low: float) -> float:
        state, seat = self.state, self.seat
        return self._played(state.board, seat, move, state.scores, self.clock, depth)[seat]

    def _played(
        self,
        board: Sequence[int],
        seat: int,
        move: Move | None,
        scores: tuple[int, ...],
        clock: float,
        depth: int,
    ) -> Sequence[float]:
        """The worth to every seat."""
        board, taken, emptied = self.after(board, seat, move) if move else (board, 0, False)
        scores, clock = put(scores, seat, scores[seat] + taken), math.inf if taken else clock - 1
        if emptied or not clock:
            best = leaders(scores)
            winner = best[0] if len(best) == 1 else seat if emptied else None
            return [0 if winner is None else WIN if each == winner else -WIN for each in range(len(scores))]
        if not depth:
            second, first = sorted(scores)[-2:]
            mean = sum(scores) / len(scores)
            return [2 * score - mean - (second if score == first else first) for score in scores]
        up = next_seat(seat, len(scores))
        tries = [None, *self.captures(board, up, self.moves(board, up, None))]
        ends = (self._played(board, up, each, scores, clock, depth - 1) for each in tries)
        return max(ends, key=lambda worths: worths[up])
