"""Growth Medium in words: the position, questions and buttons."""

from collections.abc import Sequence

from rules.games.growth_medium.state import CHIPS, COLOURS, GROW_AT_THE_FRONT, State, starving
from rules.games.growth_medium.wording.refusals import GrowthMediumRefusals
from rules.kit.prose import count, listing
from rules.step import Step, who

NEAR_DEADLOCK, NEAR_LIMIT = 5, 10


def countdown(view: State) -> str | None:
    """The nearer of the two endings by count, once it is near."""
    deadlock, limit = view.rounds_to_deadlock, view.rounds_to_limit
    if deadlock <= NEAR_DEADLOCK and deadlock < limit:
        return f"Deadlock in {count(deadlock, 'round')}"
    if limit == 1:
        return "Last round"
    return f"Round {view.round} of {view.board.round_limit}" if limit <= NEAR_LIMIT else None


class GrowthMediumWording(GrowthMediumRefusals):
    def describe(self, view: State, seat: int | None) -> str:
        names, lines = view.board.names, []
        for each, colour in enumerate(COLOURS):
            held = listing((f"{view.chips[at]} on {names[at]}" for at in view.held(each)), empty="no chips")
            lines.append(f"{who(each)} ({colour}, {view.total(each)} of {CHIPS} chips): {held}.")
        if any(view.arrived):
            lines.append(f"Already moved: {_amounts(view, view.arrived)}.")
        if view.phase == "infect":
            lines.append(f"The starting circles are {listing(names[at] for at in view.board.starts)}.")
        if view.phase == "grow":
            lines.append(f"Chips are short. Room to grow: {_amounts(view, view.owed)}.")
        lines.append(f"The circles of {view.board_name}, where +2/6 grows 2 chips a turn, up to 6:")
        lines += [
            f"{names[at]} {_kind(view, at)}, joins {each.lines}" for at, each in enumerate(view.board.circles)
        ]
        if view.phase == "move":
            lines.append(f"This is round {view.round}, and the limit is {view.board.round_limit}.")
            quiet = count(view.rounds_to_deadlock, "more round")
            lines.append(f"Deadlock after {quiet} with no combat or new circle.")
        return "\n".join(lines)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        if view.phase == "infect":
            return "Put your first chip on a circle with a black dot. +2/6 grows 2 chips a turn, up to 6."
        if view.phase == "grow" and words[1:]:
            return f"How many grow on {words[1]}?"
        if view.phase == "grow":
            return f"You have only {count(view.supply(view.up), 'chip')} left. Choose where to grow."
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
        question = f"Move any of your {COLOURS[view.up]} chips along one line each, then end your turn."
        return f"{question} {note}." if (note := countdown(view)) else question

    def label(self, view: State, seat: int, words: Step) -> str:
        index = view.board.index
        match words:
            case ("end" | "grow",):
                return super().label(view, seat, words)
            case ("repeat",):
                return "Repeat last turn"
            case ("place",):
                return "Start"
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


def _amounts(view: State, chips: Sequence[int]) -> str:
    return listing(
        f"{amount} on {name}" for name, amount in zip(view.board.names, chips, strict=True) if amount
    )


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
