"""Petal Battle in words."""

from collections.abc import Sequence

from rules.game import Event, Wording
from rules.games.petal_battle.state import (
    COLOURS,
    HIDDEN,
    INDEX,
    PETALS,
    SEQUENCES,
    TO_WIN,
    Board,
    State,
    across,
    beside,
    longest_row,
    refuges,
    spare,
)
from rules.kit.prose import count, listing
from rules.kit.pyramids import LARGE, SEAT_OF, SIZE_NAMES, SMALL, Piece, name_of, size_name_of, size_of
from rules.step import Step, who

_NOTHING_CAN = {
    "spawn": "You have no piece that can spawn now.",
    "grow": "You have no piece that can grow now.",
    "move": "You have no piece that can move now.",
}


def _order(sequence: tuple[int, ...]) -> str:
    return "-".join(map(str, sequence))


def stage(view: State) -> str:
    return f"Turn {view.played // 2 + 1} of this sequence"


def won(board: Board, seat: int) -> str:
    if longest_row(board, seat) >= TO_WIN:
        return f"{who(seat)} holds five petals in a row."
    return f"{who(1 - seat)} has no pieces left."


def chose(seat: int, sequence: tuple[int, ...]) -> list[Event]:
    secret = Event(f"Your sequence is {_order(sequence)}.", to=(seat,))
    return [Event(f"{who(seat)} chooses a sequence."), secret]


def revealed(state: State) -> list[Event]:
    one, other = map(_order, state.sequences)
    shown = Event(f"The sequences: {who(0)} {one} and {who(1)} {other}.")
    if one == other:
        return [shown, Event(f"{who(state.first)} wins the toss and goes first.")]
    return [shown, Event(f"{who(state.first)} goes first.")]


def stuck(seat: int) -> Event:
    return Event(f"{who(seat)} has no legal action.")


def spawned(seat: int, at: int) -> Event:
    return Event(f"{who(seat)} spawns on {PETALS[at]}.", (PETALS[at],))


def grown(seat: int, at: int, size: int) -> Event:
    return Event(f"{who(seat)} grows {PETALS[at]} to {SIZE_NAMES[size]}.", (PETALS[at],))


def moved(seat: int, start: int, end: int) -> Event:
    return Event(f"{who(seat)} moves {PETALS[start]} → {PETALS[end]}.", (PETALS[start], PETALS[end]))


def bumped(seat: int, start: int, end: int, other: Piece, refuge: int) -> Event:
    origin, target, aside = places = PETALS[start], PETALS[end], PETALS[refuge]
    return Event(f"{who(seat)} moves {origin} → {target}, bumping a {name_of(other)} to {aside}.", places)


def squished(seat: int, start: int, end: int, other: Piece) -> Event:
    origin, target = places = PETALS[start], PETALS[end]
    return Event(f"{who(seat)} moves {origin} → {target}, squishing a {name_of(other)}.", places)


def shrank(seat: int, start: int, end: int, other: Piece, smaller: Piece) -> Event:
    text = f"{who(seat)} squishes the {name_of(other)} on {PETALS[end]} to {size_name_of(smaller)}."
    return Event(text, (PETALS[start], PETALS[end]))


class PetalBattleWording(Wording[State]):
    def describe(self, view: State, seat: int | None) -> str:
        lines = ["Petals 1 to 10 make a ring, and each faces the one five further on."]
        for seat, sequence in enumerate(view.sequences):
            petals = zip(PETALS, view.board, strict=True)
            mine = (f"{size_name_of(held)} on {name}" for name, held in petals if SEAT_OF.get(held) == seat)
            pieces = listing(mine, empty="no pieces")
            plan = "chosen in secret" if sequence == HIDDEN else _order(sequence) or "not chosen yet"
            lines.append(f"{who(seat)} ({COLOURS[seat]}): {pieces}. Sequence: {plan}.")
        if not view.sequencing and view.winner is None:
            lines.append(
                f"This is turn {view.played // 2 + 1} of a sequence in which {who(view.first)} goes first."
            )
            lines.append(f"{who(view.up)} has {count(view.actions, 'action')} left.")
        return "\n".join(lines)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        if view.sequencing:
            return (
                "Choose in secret how many actions each of your next three turns has. "
                "Whoever starts with fewer goes first."
            )
        match words:
            case ("spawn",):
                return "Where does the new small piece go?"
            case ("grow",):
                return "Which piece do you grow?"
            case ("move",):
                return "Which piece do you move?"
            case ("move", start):
                return f"Does the piece on {start} slide to one side, or flip across?"
            case ("move", _, end):
                return f"Which way is the piece on {end} bumped?"
        return f"{count(view.actions, 'action')} left: spawn, grow or move."

    def label(self, view: State, seat: int, words: Step) -> str:
        match words:
            case ("sequence",):
                return "Actions:"
            case ("sequence", digits):
                return ", ".join(digits)
            case ("spawn", petal):
                return f"on {petal}"
            case (_, petal):
                return f"{size_name_of(view.board[INDEX[petal]])} on {petal}"
            case ("move", start, end):
                return _arrival(view.board, INDEX[start], INDEX[end])
            case ("move", _, _, refuge):
                return f"aside to {refuge}"
        return super().label(view, seat, words)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        verb, petals = words[0], words[1:]
        if view.sequencing:
            return "Choose a sequence first. It has 1, 2 and 3 once each, as in `sequence 132`."
        if verb == "sequence":
            return "The next sequencing comes when both players have had their three turns."
        if verb in ("pass", "end"):
            return "You have to use every action while one is legal."
        if verb not in _NOTHING_CAN:
            return None
        if not petals:
            return _NOTHING_CAN[verb]
        if any(word not in INDEX for word in petals):
            return "Name petals by their numbers, 1 to 10."
        at, *onward = (INDEX[word] for word in petals)
        if verb == "spawn":
            return None if onward else _why_not_spawn(view.board, seat, at)
        if SEAT_OF.get(view.board[at]) != seat:
            return f"You have no piece on {petals[0]}."
        if verb == "move":
            return _why_not_move(view.board, at, onward[0]) if onward else "That piece is hemmed in."
        size = size_of(view.board[at])
        if size == LARGE:
            return "A large piece cannot grow."
        return None if onward else f"All three of your {SIZE_NAMES[size + 1]} pieces are in use."

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        return SEQUENCES if view.sequencing else ()

    def topic(self, view: State) -> str:
        return "sequencing" if view.sequencing else "actions"


def _arrival(board: Board, start: int, end: int) -> str:
    if not board[end]:
        return f"across to {PETALS[end]}" if end == across(start) else f"to {PETALS[end]}"
    if refuges(board, start, end):
        return f"to bump {name_of(board[end])} on {PETALS[end]}"
    return f"to squish {name_of(board[end])} on {PETALS[end]}"


def _why_not_spawn(board: Board, seat: int, at: int) -> str:
    if not spare(board, seat, SMALL):
        return "All three of your small pieces are in use. Grow one first."
    if board[at]:
        return "A new piece needs an empty petal."
    return "You spawn only beside one of your large pieces."


def _why_not_move(board: Board, start: int, end: int) -> str:
    reach = (*beside(start), across(start))
    if end not in reach:
        left, right, facing = (PETALS[at] for at in reach)
        return f"From {PETALS[start]} a piece slides to {left} or {right}, or flips across to {facing}."
    if board[end] and size_of(board[end]) > size_of(board[start]):
        return "A piece cannot bump or squish a larger one."
    free = refuges(board, start, end)
    if board[end] and len(free) > 1:
        return f"The bumped piece slides to {listing((PETALS[at] for at in free), 'or')}."
    if not free and SEAT_OF.get(board[end]) == SEAT_OF[board[start]]:
        return "That piece has nowhere to go, and you cannot squish your own."
    return f"There is no side to choose here: just `move {PETALS[start]} {PETALS[end]}`."
