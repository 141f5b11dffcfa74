"""Growth Medium in words: positions, labels, and the reasons for refusing a step."""

from rules.games.growth_medium import dish
from rules.games.growth_medium.dish import CHIPS, COLOURS, STACK, State
from rules.games.growth_medium.shortcuts import TOWARDS
from rules.kit.prose import count, listing
from rules.step import END, PASS, Step, who

NEAR_DEADLOCK = 5


def describe(view: State) -> str:
    lines = [f"The {view.board_name} board. +2/6 grows 2 chips a turn, up to 6."]
    for at, circle in enumerate(view.board.circles):
        start = ", a starting circle" * (circle.start and view.phase == "infect")
        chips = f"{view.chips[at]} {COLOURS[view.holder[at]]}" if view.chips[at] else "empty"
        moved = f", {view.arrived[at]} already moved" if view.arrived[at] else ""
        lines.append(
            f"{view.board.names[at]} ({_kind(view, at)}{start}; joins {circle.lines}): {chips}{moved}"
        )
    for seat, colour in enumerate(COLOURS):
        circles = count(view.numbered(seat), "numbered circle")
        lines.append(f"{who(seat)} ({colour}) has {view.total(seat)} of {CHIPS} chips out, and {circles}.")
    if view.phase == "grow":
        owed = (f"{name} {chips}" for name, chips in zip(view.board.names, view.owed, strict=True) if chips)
        lines.append(f"Chips are short. These can still grow: {listing(owed)}.")
    if view.phase == "move":
        lines.append(f"Deadlock after {count(view.rounds_left, 'more round')} with no combat or new circle.")
    return "\n".join(lines)


def _kind(view: State, at: int) -> str:
    circle = view.board.circles[at]
    return f"+{circle.rate}/{circle.maximum}" if circle.rate else "unnumbered"


def prompt(view: State, words: Step) -> str:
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
                "Towards which circle? All your unmoved chips go one line nearer to it, but each numbered "
                "circle keeps one. They attack only the circle that you pick."
            )
        case (start,):
            return f"Where do chips from {start} go?"
        case (start, end):
            return f"How many go from {start} to {end}?{_advice(view, start, end)}"
    late = view.rounds_left <= NEAR_DEADLOCK
    clock = f" Deadlock in {count(view.rounds_left, 'round')}." if late else ""
    return f"Move any of your {COLOURS[view.up]} chips along one line each, then end your turn.{clock}"


def _advice(view: State, start: str, end: str) -> str:
    board = view.board
    if defenders := view.defenders(board.index[end]):
        return f" Chips die one for one, so it takes {defenders + 1} to hold {end}."
    if board.circles[board.index[start]].rate:
        return " A circle that you leave empty stops growing."
    return f" If any stay on {start}, one of them dies."


def warning(view: State) -> str | None:
    hungry = [view.board.names[at] for at in dish.starving(view)] if view.phase == "move" else []
    return f"You lose a chip for staying on {listing(hungry)}." if hungry else None


def label(view: State, words: Step) -> str:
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


def step_words(view: State, typed: Step) -> Step:
    """A bare circle to start on, a number before its circles, and `all`."""
    index = view.board.index
    if view.phase == "infect" and typed[-1] in index and typed[:-1] in ((), ("start",), ("infect",)):
        return ("place", typed[-1])
    if typed[:2] == ("all", TOWARDS):
        return typed[1:]
    if len(typed) == 3 and (typed[0].isdecimal() or typed[0] == "all"):
        typed = (*typed[1:], typed[0])
    if len(typed) == 3 and typed[2] == "all" and typed[0] in index:
        return (*typed[:2], str(view.ready(index[typed[0]])))
    return typed


def why_not(view: State, words: Step) -> str | None:
    names = view.board.names
    if off := [word for word in words if len(word) == 1 and word.isalpha() and word not in names]:
        return f"There is no circle {off[0]}: they run from a to {names[-1]}."
    if view.phase == "infect":
        return _why_no_start(view, words)
    if view.phase == "grow":
        return _why_no_growth(view, words)
    if words[0] in ("grow", "place"):
        return "Your chips grow by themselves when your turn starts. Now you move them."
    if words[0] == TOWARDS:
        return "That needs two circles with spare chips and a clear way there. Or move from one: `a b 2`."
    if words == PASS:
        return f"To move nothing more, `{END[0]}` your turn."
    return _why_no_move(view, words) if words[0] in names and len(words) <= 3 else None


def _why_no_start(view: State, words: Step) -> str:
    if words[-1] in view.board.index and view.chips[view.board.index[words[-1]]]:
        return f"{who(0)} has already started on {words[-1]}."
    circles = zip(view.board.names, view.board.circles, view.chips, strict=True)
    free = listing((name for name, circle, chips in circles if circle.start and not chips), "or")
    return f"Your first chip goes on a circle with a black dot: {free}."


def _why_no_growth(view: State, words: Step) -> str | None:
    spare = CHIPS - view.total(view.up)
    if words[0] != "grow":
        return f"Growth comes first: choose where to grow your last {count(spare, 'chip')}."
    if len(words) not in (2, 3) or words[1] not in view.board.index:
        return None
    most = min(spare, view.owed[view.board.index[words[1]]])
    return (
        f"You can grow at most {most} on {words[1]}."
        if most
        else f"Nothing of yours can grow on {words[1]} now."
    )


def _why_no_move(view: State, words: Step) -> str | None:
    board = view.board
    start = board.index[words[0]]
    if start not in view.held(view.up):
        return f"You have no chips on {words[0]}."
    if not view.ready(start):
        return f"A chip moves once a turn, and those on {words[0]} have moved."
    if len(words) == 1 or words[1] not in board.index:
        return None
    end = board.index[words[1]]
    if end not in board.neighbours[start]:
        joined = listing(board.names[at] for at in board.neighbours[start])
        return f"Chips move along one line, and {words[0]} is joined only to {joined}."
    if words[2:] == ("0",):
        return "Move at least 1 chip."
    if (room := dish.room(view, end)) < view.ready(start):
        return f"An unnumbered circle holds at most {STACK} chips, so {room} can enter {words[1]}."
    return f"You have {count(view.ready(start), 'chip')} on {words[0]} that can still move."
