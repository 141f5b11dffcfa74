"""The expert's search for two players: principal variation search on a board of bits."""

import math
from collections import defaultdict
from functools import lru_cache

from rules.chance import Chance
from rules.game import Effort
from rules.games.martian_chess.board import EMPTY, QUEEN, Move, layout
from rules.games.martian_chess.state import State
from rules.kit.thinking import WIN, deepened, ticker

_BOARD = layout(2)
_OWNER = _BOARD.owner
_ZONES = [sum(1 << at for at in zone) for zone in _BOARD.zones]
_SIGHT = {
    piece: [sum(1 << end for line in lines for end in line) for lines in squares]
    for piece, squares in _BOARD.lines.items()
}
_POINT = 16
_HOLDING = [0, -1, -2, -3]
"""Each piece in one's own zone is a slight liability: only the rival can capture it."""
_NO_CLOCK = 1000
_DEEPEST = 40
_FULL_DEPTH_MOVES = 3
"""Quiet moves after this many are first tried less deeply."""
_NODES_A_POSITION = 8
_MOST_REMEMBERED = 200_000

Entry = tuple[int, float, float, Move | None]
"""The depth searched, the least and the most that the position is worth, and its best move."""


def best_move(state: State, moves: list[Move], effort: Effort, chance: Chance) -> Move:
    search, seat = _Search(state, effort), state.up
    lead = state.scores[seat] - state.scores[1 - seat]
    holding = sum(_HOLDING[piece] * (1 if _OWNER[at] == seat else -1) for at, piece in enumerate(state.board))
    occupied = sum(1 << at for at, piece in enumerate(state.board) if piece)
    clock = state.clock or _NO_CLOCK

    def value(move: Move, depth: int, floor: float) -> float:
        if floor > -math.inf:
            bound = search.after(move, occupied, lead, holding, clock, depth, floor, floor + 1)
            if bound <= floor:
                return bound
        return search.after(move, occupied, lead, holding, clock, depth, floor, math.inf)

    chance.shuffle(moves)
    return deepened(moves, range(_DEEPEST), value)


@lru_cache(maxsize=1 << 13)
def _squares(bits: int) -> tuple[int, ...]:
    return tuple(at for at in range(len(_OWNER)) if bits >> at & 1)


@lru_cache(maxsize=1 << 15)
def _reach(piece: int, start: int, occupied: int) -> tuple[list[Move], list[Move], list[Move]]:
    """A piece's captures, its moves to empty squares, and those that end on a piece of its own zone."""
    captures, quiet, mergers = [], [], []
    for line in _BOARD.lines[piece][start]:
        for end in line:
            if not occupied >> end & 1:
                quiet.append((start, end))
                continue
            if _OWNER[end] == _OWNER[start]:
                mergers.append((start, end))
            else:
                captures.append((start, end))
            break
    return captures, quiet, mergers


class _Search:
    """Moves are made and unmade on one list. `lead`, `holding` and every value are the mover's."""

    def __init__(self, state: State, effort: Effort) -> None:
        self.board = list(state.board)
        self.tick = ticker(effort, _NODES_A_POSITION)
        self.table: dict[object, Entry] = {}
        self.history: dict[Move, int] = defaultdict(int)

    def after(
        self,
        move: Move,
        occupied: int,
        lead: int,
        holding: int,
        clock: int,
        depth: int,
        low: float,
        high: float,
    ) -> float:
        board, (start, end) = self.board, move
        piece, other, seat = board[start], board[end], _OWNER[start]
        occupied = occupied ^ 1 << start | 1 << end
        if clock < _NO_CLOCK:
            clock -= 1
        if _OWNER[end] == seat:
            landed, barred = piece + other, None
            holding += _HOLDING[landed] - _HOLDING[piece] - _HOLDING[other]
        else:
            landed, barred = piece, (end, start)
            holding += _HOLDING[other] - 2 * _HOLDING[piece]
            if other:
                lead, clock = lead + other, _NO_CLOCK
            if not occupied & _ZONES[seat]:
                return WIN + depth if lead >= 0 else -WIN - depth
        if not clock:
            return math.copysign(WIN + depth, lead) if lead else 0
        if depth <= 0 and lead * _POINT + holding <= low:
            return lead * _POINT + holding
        board[start], board[end] = EMPTY, landed
        value = -self.best(1 - seat, barred, occupied, -lead, -holding, clock, depth, -high, -low)
        board[start], board[end] = piece, other
        return value

    def best(
        self,
        seat: int,
        barred: Move | None,
        occupied: int,
        lead: int,
        holding: int,
        clock: int,
        depth: int,
        low: float,
        high: float,
    ) -> float:
        standing: float = lead * _POINT + holding
        if depth <= 0:
            return self._exchange(seat, barred, occupied, lead, holding, low, high)
        self.tick()
        key = (bytes(self.board), seat, barred, lead, clock)
        searched, least, most, first = self.table.get(key) or (0, 0, 0, None)
        if searched >= depth and (least >= high or most <= low or least == most):
            return least if least >= high else most
        pieces = (occupied & _ZONES[seat]).bit_count()
        if standing >= high and depth > 1 and pieces > 2 and clock > depth + 1:
            passed = -self.best(1 - seat, None, occupied, -lead, -holding, clock, depth - 3, -high, 1 - high)
            if passed >= high:
                return standing
        captures, quiet = self._moves(seat, occupied)
        best, chosen = -math.inf, None
        if depth == 1 and standing <= low and pieces > 1 and clock > 1:
            best = standing
            crossings = [move for move in quiet if _OWNER[move[1]] != seat]
            quiet = [move for move in crossings if standing - 2 * _HOLDING[self.board[move[0]]] > low]
        moves = captures + sorted(quiet, key=self.history.__getitem__, reverse=True)
        if barred in moves:
            moves.remove(barred)
        if first in moves:
            moves.remove(first)
            moves.insert(0, first)
        reduced_from = len(captures) + _FULL_DEPTH_MOVES if depth > 2 and pieces > 2 else len(moves)
        for index, move in enumerate(moves):
            floor = best if best > low else low
            value = math.inf
            if index >= reduced_from:
                value = self.after(move, occupied, lead, holding, clock, depth - 2, floor, floor + 1)
            if value > floor:
                value = self.after(move, occupied, lead, holding, clock, depth - 1, floor, high)
            if value > best:
                best, chosen = value, move
                if best >= high:
                    self.history[move] += depth * depth
                    break
        if best == -math.inf:
            return standing
        if len(self.table) >= _MOST_REMEMBERED:
            self.table.clear()
        self.table[key] = (
            depth,
            best if best > low else -math.inf,
            best if best < high else math.inf,
            chosen,
        )
        return best

    def _exchange(
        self, seat: int, barred: Move | None, occupied: int, lead: int, holding: int, low: float, high: float
    ) -> float:
        """The seat captures, ends the game with its last piece, or leaves things as they are."""
        best: float = lead * _POINT + holding
        if best >= high:
            return best
        self.tick()
        board, own = self.board, _squares(occupied & _ZONES[seat])
        moves: list[Move] = []
        for start in own:
            piece = board[start]
            captures, quiet, _ = _reach(piece, start, occupied & _SIGHT[piece][start])
            moves += captures
        if len(own) == 1:
            moves += [move for move in quiet if _OWNER[move[1]] != seat]
        if len(moves) > 1:
            moves.sort(key=self._cheapness)
        for move in moves:
            if move != barred:
                value = self.after(move, occupied, lead, holding, _NO_CLOCK, 0, max(best, low), high)
                if value > best:
                    best = value
                    if best >= high:
                        break
        return best

    def _cheapness(self, move: Move) -> int:
        """Sorts the richest capture first, and then the one that hands over the least."""
        return self.board[move[0]] - 4 * self.board[move[1]]

    def _moves(self, seat: int, occupied: int) -> tuple[list[Move], list[Move]]:
        """The captures in order, and all other moves."""
        board, held = self.board, _BOARD.held[seat](self.board)
        all_captures: list[Move] = []
        others: list[Move] = []
        for start in _squares(occupied & _ZONES[seat]):
            piece = board[start]
            captures, quiet, mergers = _reach(piece, start, occupied & _SIGHT[piece][start])
            all_captures += captures
            others += quiet
            for move in mergers:
                merged = piece + board[move[1]]
                if merged <= QUEEN and merged not in held:
                    others.append(move)
        all_captures.sort(key=self._cheapness)
        return all_captures, others
