"""Twin Win in words."""

from rules.game import Event, Wording
from rules.games.twin_win.state import ACTIONS, CENTRE, EXITS, GRID, HIDDEN, State
from rules.kit.prose import count, listing, move_told
from rules.kit.pyramids import Piece, name_of
from rules.step import Step, who


def moved(seat: int, piece: Piece, start: str, end: str) -> Event:
    return Event(move_told(seat, f"a {name_of(piece)}", start, end), (start, end))


def swapped(seat: int, old: str, new: str) -> list[Event]:
    return [
        Event(f"{who(seat)} swaps a goal."),
        Event(f"You give up the {old} and draw the {new}.", to=(seat,)),
    ]


def unclaimed(goal: str, square: str) -> Event:
    return Event(f"Nobody holds the {goal}.", (square,))


def won(seat: int, goal: str) -> str:
    return f"The {goal} was {who(seat)}'s goal."


class TwinWinWording(Wording[State]):
    def describe(self, view: State, seat: int | None) -> str:
        lines = ["Stacks are listed from the bottom up."]
        for square in sorted(EXITS):
            stack = ", ".join(map(name_of, view.on(square))) or "empty"
            lines.append(f"{square} (leads to {listing(EXITS[square], 'or')}): {stack}.")
        for seat, hand in enumerate(view.goals):
            lines.append(f"{who(seat)}'s goals: {'secret' if HIDDEN in hand else listing(hand)}.")
        if known := [goal for _, goal in view.returned if goal]:
            lines.append(f"You put back: {listing(known)}.")
        if view.winner is None:
            lines.append(f"{count(view.actions, 'action')} left this turn.")
        return "\n".join(lines)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        if not words and view.actions == ACTIONS:
            return "First of two actions: move any top piece along an arrow, or swap a goal."
        if not words:
            return "Second of two actions: move any top piece along an arrow, or swap a goal."
        if words[0] == "swap":
            return "Which goal do you give up for a new one?"
        return f"Where does the {name_of(view.on(words[0])[-1])} go?"

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        if words[0] in ("pass", "end"):
            return "You must take both actions. Each is a move or a swap of a goal."
        if words[0] == "swap":
            return f"You can swap only a goal that you hold: {listing(view.goals[seat], 'or')}."
        for square in EXITS:
            if words[0] in view.on(square) and words[0] not in GRID.index:
                return _why_not_that_piece(view, square, words[0])
        if not all(word in GRID.index for word in words):
            return None
        start = words[0]
        if not view.on(start):
            return f"There is no piece on {start}."
        if len(words) > 2:
            route = f"{start}-{words[1]}; {words[1]}-{words[2]}"
            return f"Each square is one action. Put `;` between them: `{route}`."
        ends = listing(EXITS[start], "or")
        if CENTRE in words:
            return (
                "The corners do not connect to the centre, and an action moves one square: "
                f"from {start} to {ends}."
            )
        return f"The ring runs clockwise, and an action moves one square: from {start} to {ends}."

    def label(self, view: State, seat: int, words: Step) -> str:
        if words[0] == "swap":
            return words[-1] if len(words) > 1 else "Swap goal"
        if len(words) == 1:
            return f"{name_of(view.on(words[0])[-1]).capitalize()} {words[0]}"
        return f"to {words[1]}"

    def topic(self, view: State) -> str:
        return "moving"


def _why_not_that_piece(view: State, square: str, piece: Piece) -> str:
    if view.on(square)[-1] != piece:
        return f"Only a top piece can move, and the {name_of(piece)} on {square} is covered."
    moves = listing((f"`{square}-{end}`" for end in EXITS[square]), "or")
    return f"A move is two squares, from and to. The {name_of(piece)} can go {moves}."
