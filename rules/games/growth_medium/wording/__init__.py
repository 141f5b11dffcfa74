"""Growth Medium in words: the position, questions and buttons."""

from collections.abc import Sequence

from rules.games.growth_medium.state import (
    CHIPS,
    COLOURS,
    GROW_AT_THE_FRONT,
    State,
    starving,
)
from rules.games.growth_medium.wording.refusals import GrowthMediumRefusals
from rules.kit.prose import count, listing
from rules.step import Step, who

NEAR_DEADLOCK = 5


class GrowthMediumWording(GrowthMediumRefusals):
    def describe(self, view: State, seat: int | None) -> str:
        lines = [f"The {view.board_name} board. +2/6 grows 2 chips a turn, up to 6."]
        for at, circle in enumerate(view.board.circles):
            start = ", a starting circle" if circle.start and view.phase == "infect" else ""
            chips = f"{view.chips[at]} {COLOURS[view.holder[at]]}" if view.chips[at] else "empty"
            moved = f", {view.arrived[at]} already moved" if view.arrived[at] else ""
            lines.append(
                f"{view.board.names[at]} ({_kind(view, at)}{start}; joins {circle.lines}): {chips}{moved}"
            )
        for seat, colour in enumerate(COLOURS):
            circles = count(view.numbered(seat), "numbered circle")
            lines.append(
                f"{who(seat)} ({colour}) has {view.total(seat)} of {CHIPS} chips out, and {circles}."
            )
        if view.phase == "grow":
            owed = (
                f"{name} {chips}" for name, chips in zip(view.board.names, view.owed, strict=True) if chips
            )
            lines.append(f"Chips are short. These can still grow: {listing(owed)}.")
        if view.phase == "move":
            lines.append(
                f"Deadlock after {count(view.rounds_left, 'more round')} with no combat or new circle."
            )
        return "\n".join(lines)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        if view.phase == "infect":
            return "Put your first chip on a circle with a black dot. +2/6 grows 2 chips a turn, up to 6."
        if view.phase == "grow":
            spare = count(CHIPS - view.total(view.up), "chip")
            return (
                f"How many grow on {words[1]}?"
                if words[1:]
                else f"You have only {spare} left. Choose where to grow."
            )
        match words:
            case ("towards",):
                return (
                    "Towards which circle? All your unmoved chips go one line nearer to it, "
                    "but each numbered circle keeps one. They attack only the circle that you pick."
                )
            case (start,):
                return f"Where do chips from {start} go?"
            case (start, end):
                return f"How many go from {start} to {end}?{_advice(view, start, end)}"
        colour = COLOURS[view.up]
        late = view.rounds_left <= NEAR_DEADLOCK
        clock = f" Deadlock in {count(view.rounds_left, 'round')}." if late else ""
        return f"Move any of your {colour} chips along one line each, then end your turn.{clock}"

    def label(self, view: State, seat: int, words: Step) -> str:
        index = view.board.index
        match words:
            case ("end",):
                return "End turn"
            case ("place",) | ("grow",):
                return "Start" if words[0] == "place" else "Grow"
            case ("towards",):
                return "All towards"
            case ("towards", circle):
                return f"{circle} ({_kind(view, index[circle])})"
            case ("grow", "front"):
                return "nearest the enemy"
            case ("place" | "grow", circle):
                return f"on {circle} ({_kind(view, index[circle])})"
            case ("grow", _, chips):
                return f"by {chips}"
            case (start,):
                return f"From {start} ({view.ready(index[start])})"
            case (_, end):
                defenders = view.defenders(index[end])
                return f"attack {end} ({defenders})" if defenders else f"to {end} ({_kind(view, index[end])})"
        return f"with {words[2]}"

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        if view.phase == "grow":
            return super().buttons(view, seat) or [GROW_AT_THE_FRONT]
        return () if view.phase == "move" else super().buttons(view, seat)

    def warning(self, view: State, seat: int) -> str | None:
        if seat != view.up or view.phase != "move":
            return None
        hungry = [view.board.names[at] for at in starving(view)]
        return f"You lose a chip for staying on {listing(hungry)}." if hungry else None

    def topic(self, view: State) -> str:
        return {"infect": "starting", "grow": "running-out-of-chips"}.get(view.phase, "moving")


def _kind(view: State, at: int) -> str:
    circle = view.board.circles[at]
    return f"+{circle.rate}/{circle.maximum}" if circle.rate else "unnumbered"


def _advice(view: State, start: str, end: str) -> str:
    board = view.board
    if defenders := view.defenders(board.index[end]):
        return f" Chips die one for one, so it takes {defenders + 1} to hold {end}."
    if board.circles[board.index[start]].rate:
        return " A circle that you leave empty stops growing."
    return f" If any stay on {start}, one of them dies."
