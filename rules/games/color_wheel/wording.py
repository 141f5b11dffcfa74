"""Color Wheel in words."""

from rules.game import Event, Wording
from rules.games.color_wheel.state import PAR, RAINBOW, State, Wheel, groups_of
from rules.kit.prose import count
from rules.kit.pyramids import colour_of, name_of, size_name_of
from rules.kit.wheel import INDEX, LAYOUT, NAMES, unknown_space
from rules.step import STOP, Step, who

TIME_IS_UP = Event("Time is up.")
NOT_TWICE_NEEDS_FREE_STYLE = "Not twice running is a rule for the free-style game."
TWO_CLOCKS = "Play against the timer or the stopwatch, not both."

_STATUS = {"playing": "", "solved": ", solved", "stopped": ", gave up"}


def needs_company(style: str) -> str:
    return f"The {style} game needs at least 2 players."


def swap_made(state: State, seat: int, step: Step) -> list[Event]:
    """A rival's swap names no places: they are on no wheel but the rival's own."""
    wheel = state.wheel_of(seat)
    first, second = (f"{name_of(wheel.pieces[INDEX[word]])} {word}" for word in step[1:])
    text = f"{who(seat)} swaps {first} and {second}."
    if state.rivals:
        return [Event(f"{who(seat)} makes move {wheel.moves + 1}."), Event(text, to=(seat,))]
    return [Event(text, step[1:])]


def gave_up(seat: int) -> Event:
    return Event(f"{who(seat)} gives up.")


def solved_by(seat: int, moves: int) -> Event:
    return Event(f"{who(seat)} solves it in {count(moves, 'move')}.")


def unsolved(state: State) -> str:
    return "Time ran out." if state.timed_out else "The wheel was left unsolved."


def result(state: State, moves: int) -> str:
    used = count(moves, "move")
    if state.rivals and not state.has_par:
        return f"Solved in {used}, ahead of the rest."
    if state.minutes:
        return f"Solved in {used}, before time ran out."
    if state.stopwatch:
        return f"Solved in {used}, against the stopwatch."
    if moves == PAR:
        return f"Solved in {used}, exactly par."
    if moves > PAR:
        return f"Solved in {used}, {moves - PAR} over par."
    return f"Solved in {used}, {PAR - moves} under par."


def target(view: State) -> str:
    if view.minutes:
        return f"The countdown is {view.minutes} minutes long."
    return "Against the stopwatch: the time counts, not the moves." if view.stopwatch else f"Par is {PAR}."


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


class ColorWheelWording(Wording[State]):
    def describe(self, view: State, seat: int | None) -> str:
        title, wheel = shown(view, seat)
        lines = [
            f"{who(owner) if view.rivals else 'So far'}: {count(each.moves, 'move')}{_STATUS[each.status]}."
            for owner, each in enumerate(view.wheels)
        ]
        lines.append(target(view))
        if view.rainbow:
            lines.append("The colours must go round the rim in the order below, either way.")
        lines.append(f"{title}, with + between pyramids of one group:")
        for colour in RAINBOW:
            found = (
                " + ".join(f"{size_name_of(wheel.pieces[space])} {NAMES[space]}" for space in group)
                for group in groups_of(wheel.pieces, colour)
            )
            lines.append(f"{colour.capitalize()}: {', '.join(found)}.")
        return "\n".join([*lines, LAYOUT])

    def prompt(self, view: State, seat: int, words: Step) -> str:
        if len(words) == 2:
            piece = view.wheel_of(seat).pieces[INDEX[words[1]]]
            partners = f"another {size_name_of(piece)} or another {colour_of(piece)}"
            return f"Swap the {name_of(piece)} on {words[1]} with which pyramid? It takes {partners}."
        if view.rainbow:
            return (
                "Group the colours in rainbow order: swap two pyramids of the same size or the same colour."
            )
        return "Bring each colour together: swap two pyramids of the same size or the same colour."

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        if words == STOP:
            if view.minutes:
                return "A timed game goes on until the wheel is solved or time runs out."
            if view.rivals:
                return f"You can give up once {PAR} moves are used, or as many as a rival who has finished."
            return f"You can give up once {PAR} moves are used."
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

    def label(self, view: State, seat: int, words: Step) -> str:
        if len(words) == 1:
            return "Give up" if words == STOP else "Swap"
        piece = view.wheel_of(seat).pieces[INDEX[words[-1]]]
        pyramid = f"{words[-1]} ({name_of(piece)})"
        return f"with {pyramid}" if len(words) == 3 else pyramid

    def topic(self, view: State) -> str:
        return "rainbow" if view.rainbow else "swapping"
