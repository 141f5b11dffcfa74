"""Treehouse in words."""

from rules.game import Event, Wording
from rules.games.treehouse.state import HOUSE_COLOUR, PIECES, State, may_pass, spot_of
from rules.games.treehouse.trio import ACTIONS, Line, pieces, pointing
from rules.kit.dice import WILD
from rules.kit.pyramids import SEAT_COLOURS, SIZE_NAMES, colour_of, size_name_of
from rules.step import PASS, Step, who

MATCHED = "Their trio matches the House."
MATCHED_BY_RIVAL = "The House now matches their trio."
TIED = "Their trios match the House at once, which is a tie."
MEANINGS = {
    "tip": "Knock over a standing piece or a whole stack.",
    "dig": "A lying piece tunnels forwards and stands up.",
    "aim": "Point a lone piece left, up or right.",
    "swap": "Two pieces trade places.",
    "hop": "A standing piece jumps, with whatever is on it.",
    WILD: "Any action, on your trio or on the House.",
}
_LIMITS = {
    "tip": "Only a standing piece or a whole stack can tip, to the `left` or the `right`.",
    "dig": "Only a lying piece can dig, the way that it points: `here`, or `under` or `past` a piece ahead.",
    "aim": "Only a piece outside any stack can be aimed, and it must point a new way: left, up or right.",
    "swap": "A swap takes two different pieces of the same trio.",
    "hop": "Only a standing piece can hop, and to a new place: `onto`, `left` or `right` of another piece.",
}
_QUESTIONS = {
    "tip": "Which way does it fall?",
    "dig": "Where does it come up?",
    "aim": "Which way does it point?",
    "swap": "Which piece does it trade places with?",
    "hop": "Where does it land?",
}


def rolled(seat: int, face: str) -> Event:
    if face == WILD:
        return Event(f"{who(seat)} rolls Wild: any action.")
    return Event(f"{who(seat)} rolls {face.capitalize()}.")


def rolled_again(seat: int, face: str) -> Event:
    return Event(f"{who(seat)} rolls {face.capitalize()}, which fits nowhere, and rolls again.")


def passed(seat: int) -> Event:
    return Event(f"{who(seat)} passes.")


def acted(before: State, step: Step) -> Event:
    player, subject = who(before.up), _subject(before, step)
    match step:
        case ("swap", first, second):
            return Event(f"{player} swaps the {subject} and {size_name_of(second)}.", (first, second))
        case ("tip", _, side):
            text = f"{player} tips the {subject} {side}."
        case ("aim", _, direction):
            text = f"{player} aims the {subject} {direction}."
        case ("dig", _, "here"):
            text = f"{player} digs the {subject} up in place."
        case ("dig", _, relation, other):
            text = f"{player} digs the {subject} {relation} the {size_name_of(other)}."
        case ("hop", _, "onto", other):
            text = f"{player} hops the {subject} onto the {size_name_of(other)}."
        case _:
            text = f"{player} hops the {subject} {step[2]} of the {size_name_of(step[3])}."
    return Event(text, (step[1],))


class TreehouseWording(Wording[State]):
    most_buttons = 10

    def describe(self, view: State, seat: int | None) -> str:
        owners = [*map(who, range(len(view.trios))), "The House"]
        trios_ = zip(owners, view.lines.items(), strict=True)
        lines = [f"{owner} ({colour}): {_line(line)}." for owner, (colour, line) in trios_]
        rolled = [f"The die shows {view.die.capitalize()}."] if view.die else []
        return "\n".join(["From left to right:", lines[-1], *lines[:-1], *rolled])

    def prompt(self, view: State, seat: int, words: Step) -> str:
        if not view.die:
            return "Roll the die for your action."
        if len(words) > 1:
            return _QUESTIONS[words[0]]
        action = words[0] if words else view.die
        if may_pass(view):
            return f"Your trio cannot {action}, so {action} the House or pass. {MEANINGS[action]}"
        return MEANINGS[action] if words else f"{action.capitalize()}: {MEANINGS[action]}"

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        action = words[0]
        if action == "roll":
            return f"You have rolled {view.die.capitalize()} already." if view.die else None
        if action not in (*ACTIONS, *PASS):
            return None
        if not view.die:
            return "Roll the die first."
        if action == "pass":
            return None if may_pass(view) else "You may pass only when your own trio cannot use the roll."
        if view.die not in (action, WILD):
            return f"You rolled {view.die.capitalize()}, so you cannot {action}."
        colours = {colour_of(word) for word in words[1:] if word in PIECES}
        if colours - {HOUSE_COLOUR, SEAT_COLOURS[view.up]}:
            return "You can never change another player's trio."
        if colours == {HOUSE_COLOUR} and view.die != WILD and not may_pass(view):
            return f"Your own trio can {action}, so you must use the roll there and not on the House."
        if may_pass(view) and HOUSE_COLOUR not in colours:
            return (
                f"Your own trio cannot {action}. Name the House, as in `{action} house small …`, or `pass`."
            )
        return _LIMITS[action]

    def label(self, view: State, seat: int, words: Step) -> str:
        match words:
            case (verb,):
                return verb.capitalize()
            case (_, _):
                return _subject(view, words)
            case ("swap", _, other):
                return f"and {size_name_of(other)}"
            case ("hop", _, "left" | "right" as side):
                return f"{side} of"
        return size_name_of(words[-1]) if words[-1] in PIECES else words[-1]

    def topic(self, view: State) -> str:
        return view.die if view.die in ACTIONS else "your-turn"


def _subject(view: State, step: Step) -> str:
    """What a step moves, such as "small" or "House stack"."""
    action, pyramid = step[:2]
    name = "stack" if action == "tip" and len(spot_of(view, pyramid)) > 1 else size_name_of(pyramid)
    return f"House {name}" if colour_of(pyramid) == HOUSE_COLOUR else name


def _line(line: Line) -> str:
    return "; ".join(map(_spot, line))


def _spot(spot: str) -> str:
    sizes = " on ".join(SIZE_NAMES[int(pips)] for pips in reversed(pieces(spot)))
    return sizes if len(pieces(spot)) > 1 else f"{sizes} pointing {pointing(spot)}"
