"""Treehouse in words."""

from rules.games.treehouse.state import HOUSE_COLOUR, State, may_pass, trio_of, uses
from rules.games.treehouse.trio import ACTIONS, Line, pieces, pointing, position
from rules.kit.dice import WILD
from rules.kit.pyramids import SEAT_COLOURS, SIZE_BY_NAME, SIZE_NAMES, colour_of, piece, size_of, trios
from rules.step import PASS, Step, who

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
_PIECES = frozenset(trios((*SEAT_COLOURS[:4], HOUSE_COLOUR)))


def describe(view: State) -> str:
    owners = [*map(who, range(len(view.trios))), "The House"]
    trios_ = zip(owners, view.lines.items(), strict=True)
    lines = [f"{owner} ({colour}): {_line(line)}." for owner, (colour, line) in trios_]
    rolled = [f"The die shows {view.die.capitalize()}."] if view.die else []
    return "\n".join(["From left to right:", lines[-1], *lines[:-1], *rolled])


def _line(line: Line) -> str:
    return "; ".join(map(_spot, line))


def _spot(spot: str) -> str:
    sizes = " on ".join(SIZE_NAMES[int(pips)] for pips in reversed(pieces(spot)))
    return sizes if len(pieces(spot)) > 1 else f"{sizes} pointing {pointing(spot)}"


def prompt(view: State, words: Step) -> str:
    if not view.die:
        return "Roll the die for your action."
    if len(words) > 1:
        return _QUESTIONS[words[0]]
    action = words[0] if words else view.die
    if may_pass(view):
        return f"Your trio cannot {action}, so {action} the House or pass. {MEANINGS[action]}"
    return MEANINGS[action] if words else f"{action.capitalize()}: {MEANINGS[action]}"


def label(view: State, words: Step) -> str:
    word = words[-1]
    if len(words) == 1:
        return word.capitalize()
    if word not in _PIECES:
        return f"{word} of" if words[0] == "hop" and word != "onto" else word
    size = SIZE_NAMES[size_of(word)]
    if len(words) > 2:
        return f"and {size}" if words[0] == "swap" else size
    stack = words[0] == "tip" and len(_spot_of(view, word)) > 1
    return "House " * (colour_of(word) == HOUSE_COLOUR) + ("stack" if stack else size)


def story(view: State, step: Step) -> str:
    subject, *rest = (label(view, step[:end]) for end in range(2, len(step) + 1))
    if len(rest) > 1:
        rest.insert(-1, "the")
    manner = " ".join(rest).replace("here", "up in place")
    return f"{who(view.up)} {step[0]}s the {subject} {manner}."


def _spot_of(view: State, pyramid: str) -> str:
    line = view.lines[colour_of(pyramid)]
    return pieces(line[position(line, pyramid[1])])


def step_words(view: State, typed: Step) -> Step:
    """A size is a piece of one's own, or of the House if that is named. Any piece names its stack."""
    colour = HOUSE_COLOUR if "house" in typed else SEAT_COLOURS[view.up]
    kept = (word for word in typed if word not in ("house", "s", "my", "and", "of"))
    words = tuple(piece(colour, SIZE_BY_NAME[word]) if word in SIZE_BY_NAME else word for word in kept)
    if not view.die or len(words) < 3 or words in (legal := uses(view, view.die)):
        return words
    if words[0] == "swap":
        return ("swap", *sorted(words[1:]))
    if words[:2] == ("tip", "stack"):
        stacks = (spot for spot in view.lines[colour] if len(pieces(spot)) > 1)
        return ("tip", next((trio_of(colour)[spot[0]] for spot in stacks), "stack"), *words[2:])
    return next((each for each in _other_spellings(view, words) if each in legal), words)


def _other_spellings(view: State, words: Step) -> list[Step]:
    if words[1] not in _PIECES or (colour := colour_of(words[1])) not in view.lines:
        return []
    named, line = trio_of(colour), view.lines[colour]
    if words[0] == "tip":
        return [("tip", named[_spot_of(view, words[1])[0]], *words[2:])]
    if words[-1] not in named.values():
        return []
    how, stack = words[2:-1] or ("onto",), _spot_of(view, words[-1])
    spellings = [(*words[:2], *how, named[pips]) for pips in stack]
    if how == ("left",) and (at := position(line, words[-1][1])):
        spellings.append((*words[:2], "right", named[pieces(line[at - 1])[0]]))
    return spellings


def why_not(view: State, words: Step) -> str | None:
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
    colours = {colour_of(word) for word in words[1:] if word in _PIECES}
    if colours - {HOUSE_COLOUR, SEAT_COLOURS[view.up]}:
        return "You can never change another player's trio."
    if colours == {HOUSE_COLOUR} and view.die != WILD and not may_pass(view):
        return f"Your own trio can {action}, so you must use the roll there and not on the House."
    if may_pass(view) and HOUSE_COLOUR not in colours:
        return f"Your own trio cannot {action}. Name the House, as in `{action} house small …`, or `pass`."
    return _LIMITS[action]
