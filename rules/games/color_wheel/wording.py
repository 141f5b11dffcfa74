"""Color Wheel in words."""

from rules.games.color_wheel.puzzle import PAR, RAINBOW, State, Wheel, groups_of
from rules.kit.prose import count
from rules.kit.pyramids import SIZE_NAMES, colour_of, name_of, size_of
from rules.kit.wheel import INDEX, LAYOUT, NAMES, unknown_space
from rules.step import STOP, Step, who

_STATUS = {"playing": "", "solved": ", solved", "stopped": ", gave up"}


def shown(view: State, seat: int | None) -> tuple[str, Wheel]:
    """The wheel that a watcher gets, with its title. A race's spectators get the deal, then the best."""
    if not view.rivals:
        return "The wheel", view.wheels[0]
    if seat is not None:
        return "Your wheel", view.wheels[seat]
    solved = [wheel for wheel in view.wheels if wheel.status == "solved" and wheel.pieces]
    if solved:
        return "The best wheel", min(solved, key=lambda wheel: wheel.moves)
    return "The deal", Wheel(view.deal)


def describe(view: State, seat: int | None) -> str:
    title, wheel = shown(view, seat)
    lines = [
        f"{who(owner) if view.rivals else 'So far'}: {count(each.moves, 'move')}{_STATUS[each.status]}."
        for owner, each in enumerate(view.wheels)
    ]
    lines.append(f"The countdown is {view.minutes} minutes long." if view.minutes else f"Par is {PAR}.")
    if view.rainbow:
        lines.append("The colours must go round the rim in the order below, either way.")
    lines.append(f"{title}, with + between pyramids of one group:")
    for colour in RAINBOW:
        found = (
            " + ".join(f"{SIZE_NAMES[size_of(wheel.pieces[space])]} {NAMES[space]}" for space in group)
            for group in groups_of(wheel.pieces, colour)
        )
        lines.append(f"{colour.capitalize()}: {', '.join(found)}.")
    return "\n".join([*lines, LAYOUT])


def prompt(view: State, seat: int, words: Step) -> str:
    if len(words) == 2:
        piece = view.wheel_of(seat).pieces[INDEX[words[1]]]
        partners = f"another {SIZE_NAMES[size_of(piece)]} or another {colour_of(piece)}"
        return f"Swap the {name_of(piece)} on {words[1]} with which pyramid? It takes {partners}."
    goal = "Group the colours in rainbow order" if view.rainbow else "Bring each colour together"
    return f"{goal}: swap two pyramids of the same size or the same colour."


def result(state: State, moves: int) -> str:
    solved = f"Solved in {count(moves, 'move')}"
    if state.minutes:
        return f"{solved}, {'ahead of the rest' if state.rivals else 'before time ran out'}."
    if moves == PAR:
        return f"{solved}, exactly par."
    return f"{solved}, {abs(moves - PAR)} {'over' if moves > PAR else 'under'} par."


def why_not(view: State, seat: int, words: Step) -> str | None:
    if words == STOP:
        if view.minutes:
            return "A timed game goes on until the wheel is solved or time runs out."
        rival = ", or as many as a rival who has finished" * view.rivals
        return f"You can give up once {PAR} moves are used{rival}."
    if words[0] == "pass":
        return "There is no passing: every move is a swap."
    if words[0] != "swap" or len(words) not in (2, 3):
        return None
    if (reason := unknown_space(words[1:])) or len(words) == 2:
        return reason
    if words[1] == words[2]:
        return "A swap needs two different spaces."
    first, second = (name_of(view.wheel_of(seat).pieces[INDEX[word]]) for word in words[1:])
    if first == second:
        return f"Both are {first}, so swapping them would change nothing."
    return f"Two pyramids must share a size or a colour to swap, and {first} and {second} share neither."
