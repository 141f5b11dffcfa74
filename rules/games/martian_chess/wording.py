"""Martian Chess in words."""

import re

from rules.game import Event, Wording
from rules.games.martian_chess import wedges
from rules.games.martian_chess.board import CHESSBOARDS, DRONE, NAMES, PAWN, QUEEN, layout
from rules.games.martian_chess.state import State
from rules.kit.prose import count, listing, no_such_square, noun_for
from rules.step import PASS, Step, who

CLOCK_RAN_OUT = "The deadlock clock ran out."
HIGHEST_SCORE = "A zone is empty, and the highest score wins."
TIE_TO_THE_MOVER = "A zone is empty, and a tie goes to whoever moved last."
_HOW_IT_MOVES = {
    PAWN: "A pawn moves one square diagonally.",
    DRONE: "A drone moves one or two squares along a row or column.",
    QUEEN: "A queen moves in a straight line: along a row, a column or a diagonal.",
}


def clock_started(seat: int) -> Event:
    return Event(f"{who(seat)} starts the deadlock clock.")


def passed(seat: int) -> Event:
    return Event(f"{who(seat)} cannot move and passes.")


def moved(seat: int, step: Step, piece: int, other: int, crosses: bool) -> Event:
    player, kind, (start, end) = who(seat), NAMES[piece], step
    if not other:
        return Event(f"{player} moves a {kind} {start} → {end}.", step)
    if crosses:
        return Event(f"{player} moves a {kind} {start} → {end}, taking a {NAMES[other]}.", step)
    return Event(f"{player} moves a {kind} {start} → {end}, merging into a {NAMES[piece + other]}.", step)


class MartianChessWording(Wording[State]):
    most_buttons = 0

    def describe(self, view: State, seat: int | None) -> str:
        board, lines = layout(view.players), []
        names = board.names
        for seat, zone in enumerate(board.zones):
            kinds = [(NAMES[kind], [names[at] for at in zone if view.board[at] == kind]) for kind in NAMES]
            pieces = [f"{noun_for(len(on), name)} {' '.join(on)}" for name, on in reversed(kinds) if on]
            lines.append(
                f"{who(seat)}, zone {_zone_of(view, seat)}, "
                f"{count(view.scores[seat], 'point')}: {listing(pieces, empty='no pieces')}."
            )
        if view.players not in CHESSBOARDS:
            lines.append(_canals(view.players))
        if view.barred and not view.over:
            start, end = (names[at] for at in view.barred)
            lines.append(f"The {_piece_on(view, start)} on {start} cannot go straight back to {end}.")
        if view.clock:
            lines.append(f"The deadlock clock has {count(view.clock, 'move')} left.")
        return "\n".join(lines)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        if words:
            return f"Where does the {_piece_on(view, words[0])} on {words[0]} go?"
        clock = f" The clock runs out in {count(view.clock, 'move')}." if view.clock else ""
        return f"Move one of the pieces in your zone, {_zone_of(view, seat)}.{clock}"

    def label(self, view: State, seat: int, words: Step) -> str:
        board = layout(view.players)
        match words:
            case ("clock",):
                return "Start the deadlock clock"
            case ("pass",):
                return "Pass"
            case (start,):
                return f"{_piece_on(view, start).capitalize()} {start}"
        end = board.index[words[1]]
        if not view.board[end]:
            return f"to {words[1]}"
        if board.owner[end] == seat:
            return f"merges with {_piece_on(view, words[1])} {words[1]}"
        return f"takes {_piece_on(view, words[1])} {words[1]}"

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        board = layout(view.players)
        if words == ("clock",):
            if not view.has_clock:
                return "This game is played without the deadlock clock."
            return "The deadlock clock is already running."
        if words == PASS:
            return "You have to move when you can."
        if len(words) > 2 or not all(re.fullmatch(r"[a-z]\d{1,2}", word) for word in words):
            return None
        if off := [word for word in words if word not in board.index]:
            return no_such_square(off[0], board.names)
        start, end = board.index[words[0]], board.index[words[-1]]
        if not view.board[start]:
            return f"There is no piece on {words[0]}."
        if board.owner[start] != seat:
            return f"{words[0]} is in {who(board.owner[start])}'s zone. You move only the pieces in your own."
        if len(words) == 1:
            return f"The {_piece_on(view, words[0])} on {words[0]} has nowhere to go."
        return _why_not_there(view, start, end)

    def topic(self, view: State) -> str:
        return "moving"


def _piece_on(view: State, square: str) -> str:
    return NAMES[view.board[layout(view.players).index[square]]]


def _zone_of(view: State, seat: int) -> str:
    """A zone by its corners: "a1 to d4"."""
    board = layout(view.players)
    zone, names = board.zones[seat], board.names
    return f"{names[zone[0]]} to {names[zone[-1]]}"


def _canals(zones: int) -> str:
    """How the zones of a wedge board join, with the first zone as the example."""
    last_zone = [wedges.Square(zones - 1, file, wedges.ZONE - 1).name for file in range(wedges.ZONE)]
    canals = (
        f"The zones form a ring, all joined alike: a4 b4 c4 d4 face h1 h2 h3 h4, "
        f"and d1 d2 d3 d4 face {' '.join(last_zone)}."
    )
    beyond = [wedges.Square(zone, wedges.ZONE - 1, wedges.ZONE - 1).name for zone in wedges.facing(zones, 0)]
    if not beyond:
        return f"{canals} A diagonal stops at the centre point."
    return f"{canals} The diagonal a1–d4 goes on through the centre to {listing(beyond, 'or')}."


def _why_not_there(view: State, start: int, end: int) -> str:
    board, piece = layout(view.players), view.board[start]
    ways = [line[: line.index(end)] for line in board.lines[piece][start] if end in line]
    if not ways:
        return _HOW_IT_MOVES[piece]
    in_the_way = [[at for at in way if view.board[at]] for way in ways]
    if all(in_the_way):
        return f"No piece can jump, and {board.names[in_the_way[0][0]]} is in the way."
    if (start, end) == view.barred:
        return "That piece has just crossed the canal, so it cannot go straight back to where it came from."
    merged = piece + view.board[end]
    if merged > QUEEN:
        return f"You cannot capture in your own zone, and {board.names[end]} is in it."
    return f"Those two merge into a {NAMES[merged]} only when you have no {NAMES[merged]} in your zone."
