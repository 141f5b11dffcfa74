"""Twin Win in words."""

from rules.games.twin_win.board import CENTRE, EXITS, GRID, HIDDEN, State
from rules.kit.prose import count, listing
from rules.kit.pyramids import name_of
from rules.step import Step, who


def describe(view: State) -> str:
    lines = ["Stacks are listed from the bottom up."]
    for square in sorted(EXITS):
        stack = ", ".join(map(name_of, view.on(square))) or "empty"
        lines.append(f"{square} (leads to {listing(EXITS[square], 'or')}): {stack}.")
    for seat, hand in enumerate(view.goals):
        lines.append(f"{who(seat)}’s goals: {'secret' if HIDDEN in hand else listing(hand)}.")
    if known := [goal for _, goal in view.returned if goal]:
        lines.append(f"You put back: {listing(known)}.")
    if view.winner is None:
        lines.append(f"{count(view.actions, 'action')} left this turn.")
    return "\n".join(lines)


def why_not(view: State, seat: int, words: Step) -> str | None:
    if words[0] in ("pass", "end"):
        return "You must take both actions. Each is a move or a swap of a goal."
    if words[0] == "swap":
        return f"You can swap only a goal that you hold: {listing(view.goals[seat], 'or')}."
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
