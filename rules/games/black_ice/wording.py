"""Black Ice in words."""

from rules.games.black_ice.system import ACTIONS, KEYS, LOCKS, State, is_null, open_actions, position_of, uses
from rules.kit.prose import count, listing
from rules.kit.pyramids import LETTERS
from rules.step import Step, who

_ROWS = {"lock": "lock", "locks": "lock", "key": "key", "keys": "key"}
_COLOUR_BY_LETTER = {letter: colour for colour, letter in LETTERS.items()}
_FORMS = {
    "peek": "Peek at a lock: `peek lock1`.",
    "reset": "Reset a lock: `reset lock1`.",
    "set": "Set one of your keys to a colour: `set key1 red`.",
    "copy": "Copy onto one of your keys: `copy key1`.",
    "swap": "Swap two locks or two of your own keys: `swap locks 1 2` or `swap keys 1 2`.",
}
_QUESTIONS = {
    "peek": "Which lock do you look under? Only you will see its code.",
    "reset": "Which lock gets a new code? Everyone sees the old one.",
    "set": "Which key do you cap?",
    "copy": "Which of your keys takes the colour of your opponent's?",
    "swap": "Swap two locks, or two of your keys. Which is the first?",
}


def step_words(typed: Step) -> Step:
    """`peek 2`, `set 1 r` and `swap locks 3 and 1` in full."""
    verb, rest = typed[0], [word for word in typed[1:] if word not in ("and", "under")]
    if verb not in ACTIONS:
        return typed
    usual = {"peek": "lock", "reset": "lock", "set": "key", "copy": "key"}.get(verb, "")
    row = next((_ROWS[name] for word in rest if (name := word.rstrip("0123456789")) in _ROWS), usual)
    named = [row + word if word.isdecimal() else _COLOUR_BY_LETTER.get(word, word) for word in rest]
    named = [word for word in named if word not in _ROWS]
    return (verb, *(sorted(named) if verb == "swap" else named))


def choices_left(view: State) -> str:
    actions = [action.capitalize() for action in open_actions(view) if uses(view, action)]
    return f"{count(view.actions_left, 'action')} left: {listing(actions, 'or')}"


def describe(view: State) -> str:
    lines = []
    for at, code in enumerate(view.codes):
        peekers = listing((who(seat) for seat, row in enumerate(view.seen) if row[at]), empty="nobody")
        lines.append(f"Lock {at + 1}: {code or 'hidden'}, seen by {peekers}.")
    for seat, keys in enumerate(view.keys):
        caps = ", ".join(f"{at} {cap or 'bare'}" for at, cap in enumerate(keys, 1))
        lines.append(f"{who(seat)}'s keys: {caps}.")
    lines.append(f"Colours: {listing(view.colours)}.")
    if view.actions_left and not view.guessed:
        dice = (die.capitalize() + " (wild for now)" * is_null(view, die) for die in view.hands[0])
        lines.append(f"Unused dice: {listing(dice)}. {choices_left(view)}.")
    return "\n".join(lines)


def prompt(view: State, words: Step) -> str:
    match words:
        case ("set", key):
            return f"Which colour goes on key {key[-1]}?"
        case ("swap", _):
            return "What does it change places with?"
        case (verb,) if verb in _QUESTIONS:
            return _QUESTIONS[verb]
    if not view.dice:
        return "Roll the dice for your three actions."
    if view.actions_left:
        return f"{choices_left(view)}."
    return "End your turn, or guess from your own view that your keys match the code. A wrong guess loses."


def label(view: State, words: Step) -> str | None:
    last = words[-1]
    if last == "guess":
        return "Guess (win or lose now)"
    if last == "peek":
        return "Peek under"
    if words[0] == "set" and len(words) == 3:
        return f"to {last}"
    if last not in LOCKS + KEYS:
        return None
    at = position_of(last)
    if words[0] == "copy":
        return f"{view.keys[1 - view.up][at]} onto key {at + 1}"
    colour = view.codes[at] if last in LOCKS else view.keys[view.up][at]
    return f"{'with ' * (len(words) == 3)}{last[:-1]} {at + 1}" + (f" ({colour})" if colour else "")


def why_not(view: State, words: Step) -> str | None:
    verb = words[0]
    if verb == "roll":
        return "You roll only once a turn." if view.dice else None
    if verb not in (*ACTIONS, "guess", "end", "pass"):
        return None
    if not view.dice:
        return "Roll the dice first."
    if verb == "pass":
        return "Take the actions that you want, in any order. Then `end` passes the rest."
    if verb in ("guess", "end"):
        bare = verb == "guess" and not all(view.keys[view.up])
        return "Every key needs a cap before you can guess." if bare else f"Type `{verb}` on its own."
    if not view.actions_left:
        return "You have used all three dice."
    if verb not in open_actions(view):
        return f"None of your dice allows {verb.capitalize()}. You have {choices_left(view)}."
    return _why_not_there(view, words) or _FORMS[verb]


def _why_not_there(view: State, words: Step) -> str | None:
    locks, mine, theirs = len(view.codes), view.keys[view.up], view.keys[1 - view.up]
    if any(word in LOCKS[locks:] + KEYS[locks:] for word in words):
        return f"The locks and keys are numbered 1 to {locks}."
    match words:
        case ("peek", lock) if lock in LOCKS:
            return f"You have seen that one: it is {view.codes[position_of(lock)]}."
        case ("swap", first, second) if first in KEYS and second in KEYS and first != second:
            return "Those keys are alike, so swapping them changes nothing."
        case ("copy", key) if key in KEYS:
            colour = theirs[position_of(key)]
            return _why_not_cap(mine, key, colour) if colour else "Your opponent has no cap on that key."
        case ("set", key, colour) if key in KEYS:
            if colour in view.colours:
                return _why_not_cap(mine, key, colour)
            return f"The colours in this game are {listing(view.colours)}."
    return None


def _why_not_cap(mine: tuple[str, ...], key: str, colour: str) -> str:
    if mine[position_of(key)] == colour:
        return f"That key is {colour} already."
    return f"All three of your {colour} keycaps are in use."
