"""Lunar Invaders in words: positions, questions, labels and news."""

from rules.game import Event
from rules.games.lunar_invaders import actions, moons
from rules.games.lunar_invaders.actions import HOME, OBLIVION
from rules.games.lunar_invaders.moons import COLOURS, INDEX, NAMES, State, Unit, owner, size
from rules.kit.prose import count, listing
from rules.kit.pyramids import SIZE_NAMES, size_of
from rules.step import Step, who

_ANSWERS = {
    "stop": "Stop it (1 token)",
    "redirect": "Redirect it (1 token)",
    "shutdown": "Shut it down (2 tokens)",
    "block": "Block it (1 token)",
}
_QUESTIONS = {
    "teleport": ("Which pad do you use?", "Where does it land? Whatever stands there is destroyed."),
    "build": ("Which factory builds your smallest spare piece?",),
    "move": ("Which unit moves?", "Which empty space does it move to?"),
    "attack": ("Which unit attacks?", "Which enemy does it attack?"),
    "combine": ("Which unit joins another?", "Which unit does it join?"),
    "divide": ("Which unit divides?", "Where does one piece of it go?", "Which size of piece leaves?"),
    "transfer": ("Which unit gives up a piece?", "Which unit gets it?", "Which size of piece goes over?"),
    "redirect": ("Where does it land instead? Whatever stands there is destroyed.",),
}
_MAP = (
    "Each moon is a ring of spaces 1 to 8: odd ones are factories, and even ones are control points, "
    "which also join the teleport pad, 0."
)


def _size_name(unit: Unit) -> str:
    return SIZE_NAMES[size(unit)] if len(unit) == 1 else f"tower of {size(unit)}"


def _unit_on(view: State, space: str) -> str:
    unit = view.board[INDEX[space]]
    colour = COLOURS[owner(unit) or 0]
    return f"{_size_name(unit)} {colour}" if len(unit) == 1 else f"{colour} {_size_name(unit)}"


def places(action: Step) -> Step:
    return tuple(word for word in action if word in INDEX)


def _announced(view: State) -> tuple[str, str]:
    """The announced action's verb, and the words that follow it."""
    verb, start, *rest = view.announced
    if verb == "build":
        return verb, f"a {_size_name((moons.reserve(view.board, 1 - view.up)[0],))} on {start}"
    if verb in ("divide", "transfer"):
        return verb, f"a {rest[1]} {start} → {rest[0]}"
    if rest[0] in (HOME, OBLIVION):
        return verb, f"the {_unit_on(view, start)} {'home' if rest[0] == HOME else 'into oblivion'}"
    return verb, f"{rest[0]} from {start}" if verb == "attack" else f"{start} → {rest[0]}"


def intention(view: State) -> str:
    return f"{who(1 - view.up)} means to {' '.join(_announced(view))}"


def deed(view: State, retreat: int | None) -> Event:
    """The announced action as it happens."""
    (verb, rest), where = _announced(view), places(view.announced)
    text = f"{who(1 - view.up)} {verb}s {rest}"
    if retreat is not None:
        return Event(f"{text}, pushing it to {NAMES[retreat]}.", (*where, NAMES[retreat]))
    if view.announced[-1] == HOME:
        return Event(f"{text}.", (*where, NAMES[actions.landing(view.board, 1 - view.up)]))
    return Event(f"{text}, destroying a {victim}." if (victim := _victim(view)) else f"{text}.", where)


def _victim(view: State) -> str:
    """The unit that the announced action would land on and destroy, if any."""
    action = view.announced
    if action[0] not in ("attack", "teleport") or action[2] not in INDEX or not view.board[INDEX[action[2]]]:
        return ""
    return "" if actions.retreats_from(view.board, action) else _unit_on(view, action[2])


def sabotage(view: State, malfunction: str) -> str:
    what = {
        "stop": f"stop the {view.announced[0]}",
        "redirect": "cause a targeting error",
        "shutdown": "shut the teleporter down",
        "block": "block oblivion",
    }
    return f"{who(view.up)} spends {count(actions.COSTS[malfunction], 'token')} to {what[malfunction]}."


def describe(view: State) -> str:
    lines = [_MAP]
    for seat, colour in enumerate(COLOURS):
        units = [
            f"{name} {'+'.join(SIZE_NAMES[size_of(held)] for held in unit)}"
            for name, unit in zip(NAMES, view.board, strict=True)
            if owner(unit) == seat
        ]
        spare = listing(
            (SIZE_NAMES[size_of(held)] for held in moons.reserve(view.board, seat)), empty="empty"
        )
        lines.append(
            f"{who(seat)} ({colour}, home moon {'ab'[seat]}, {count(view.tokens[seat], 'token')}): "
            f"{listing(units, empty='no pieces')}. Bank: {spare}."
        )
    if view.announced:
        lines.append(f"{intention(view)}{', and the attack stands' * view.retreating}.")
    if view.barred:
        lines.append(f"The unit on {view.barred[0]} cannot attack {view.barred[1]} this turn.")
    return "\n".join(lines)


def prompt(view: State, words: Step) -> str:
    questions = _QUESTIONS.get(words[0], ()) if words else ()
    if 0 < len(words) <= len(questions):
        return questions[len(words) - 1]
    if view.retreating:
        return f"Where does your unit on {view.announced[2]} retreat to? Your own action comes next."
    if not view.announced:
        return "Choose one action. You win by teleporting a piece home from the other moon."
    if view.announced[-1] == HOME:
        return f"{intention(view)}. Shut the teleporter down, or you lose."
    cost = f", destroying a {victim}" if (victim := _victim(view)) else ""
    return f"{intention(view)}{cost}. Allow it, or spend tokens? Your own action comes next."


def label(view: State, words: Step) -> str | None:
    verb, last = words[0], words[-1]
    if words == ("allow",):
        return "Allow it and lose" if view.announced[-1] == HOME else "Allow it"
    if len(words) == 1:
        return _ANSWERS.get(verb)
    if last not in INDEX:
        return {HOME: "home, and win", OBLIVION: "into oblivion"}.get(last, f"(a {last} goes)")
    unit = view.board[INDEX[last]]
    if words == ("attack", last):
        return f"with {_size_name(unit)} on {last}"
    if len(words) == 2 and verb in actions.ACTIONS:
        return (
            f"{_unit_on(view, last) if verb == 'teleport' else _size_name(unit)} on {last}"
            if unit
            else f"on {last}"
        )
    if not unit:
        return f"to {last}"
    if verb in ("teleport", "redirect"):
        return f"onto {_unit_on(view, last)} {last}"
    joiner = {"attack": "against", "combine": "with", "transfer": "to"}[verb]
    return f"{joiner} {_size_name(unit)} on {last}"
