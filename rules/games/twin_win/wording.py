"""Twin Win in words."""

from rules.games.twin_win.board import CENTRE, EXITS, GRID, HIDDEN, State
from rules.kit.prose import count, listing
from rules.kit.pyramids import Piece, name_of
from rules.step import Step, who


def describe(view: State) -> str:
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


def in_step_words(view: State, typed: Step) -> Step:
    """A move may start with its piece, as on the buttons, unless that also reads as a route: `b1-b2-a2`."""
    words = tuple("swap" if word == "change" else word for word in typed if word != "goal")
    if len(words) == 3 and words[1] in EXITS and view.on(words[1])[-1:] == words[:1]:
        return words if words[1] in EXITS.get(words[0], ()) else words[1:]
    return words


def why_not(view: State, seat: int, words: Step) -> str | None:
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
        return (
            f"Each square is one action. Put `;` between them: `{start}-{words[1]}; {words[1]}-{words[2]}`."
        )
    rule = "The corners do not connect to the centre" if CENTRE in words else "The ring runs clockwise"
    return f"{rule}, and an action moves one square: from {start} to {listing(EXITS[start], 'or')}."


def _why_not_that_piece(view: State, square: str, piece: Piece) -> str:
    if view.on(square)[-1] != piece:
        return f"Only a top piece can move, and the {name_of(piece)} on {square} is covered."
    moves = listing((f"`{square}-{end}`" for end in EXITS[square]), "or")
    return f"A move is two squares, from and to. The {name_of(piece)} can go {moves}."
