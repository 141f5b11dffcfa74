"""Black Ice in words."""

from collections.abc import Sequence

from rules.game import Event, Wording
from rules.games.black_ice.state import (
    ACTIONS,
    GUESS,
    KEYS,
    LOCKS,
    Hand,
    State,
    is_null,
    open_actions,
    position_of,
    uses,
)
from rules.kit.prose import count, listing
from rules.step import Step, seat_word, who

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


def cracked(seat: int) -> str:
    return f"{who(seat)} cracked the code."


def guessed_wrong(seat: int) -> str:
    return f"{who(seat)} guessed wrong."


def rolled(seat: int, dice: Hand) -> Event:
    return Event(f"{who(seat)} rolls {listing(map(str.capitalize, dice))}.")


def ended_early(state: State) -> Event:
    return Event(f"{who(state.up)} ends the turn with {count(state.actions_left, 'action')} left.")


def guessed(state: State) -> Event:
    return Event(f"{who(state.up)} tries {', '.join(state.keys[state.up])}.")


def acted(before: State, step: Step) -> list[Event]:
    """One die's action. A key's places start with its owner."""
    seat, at, name = before.up, position_of(step[1]), who(before.up)
    places = step[1:] if step[1] in LOCKS else (seat_word(seat), *(word for word in step if word in KEYS))
    match step:
        case ("peek", _):
            secret = Event(f"Lock {at + 1} holds {before.codes[at]}.", places, to=(seat,))
            return [Event(f"{name} peeks under lock {at + 1}.", places), secret]
        case ("reset", _):
            text = f"{name} resets lock {at + 1}, which held {before.codes[at]}."
        case ("swap", _, other) if other in LOCKS:
            text = f"{name} swaps locks {at + 1} and {position_of(other) + 1}."
        case ("swap", _, other):
            text = f"{name} swaps keys {at + 1} and {position_of(other) + 1}."
        case ("copy", _):
            text = f"{name} copies {before.keys[1 - seat][at]} onto key {at + 1}."
        case _:
            text = f"{name} sets key {at + 1} to {step[2]}."
    return [Event(text, places)]


class BlackIceWording(Wording[State]):
    def describe(self, view: State, seat: int | None) -> str:
        lines = []
        for at, code in enumerate(view.codes):
            peekers = listing((who(seat) for seat, row in enumerate(view.seen) if row[at]), empty="nobody")
            lines.append(f"Lock {at + 1}: {code or 'hidden'}, seen by {peekers}.")
        for seat, keys in enumerate(view.keys):
            caps = ", ".join(f"{at} {cap or 'bare'}" for at, cap in enumerate(keys, 1))
            lines.append(f"{who(seat)}'s keys: {caps}.")
        lines.append(f"Colours: {listing(view.colours)}.")
        if view.actions_left and not view.guessed:
            dice = (
                f"{die.capitalize()} (wild for now)" if is_null(view, die) else die.capitalize()
                for die in view.hands[0]
            )
            lines.append(f"Unused dice: {listing(dice)}. {_choices_left(view)}.")
        return "\n".join(lines)

    def prompt(self, view: State, seat: int, words: Step) -> str:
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
            return f"{_choices_left(view)}."
        return (
            "End your turn, or guess from your own view that your keys match the code. A wrong guess loses."
        )

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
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
            return f"None of your dice allows {verb.capitalize()}. You have {_choices_left(view)}."
        return _why_not_there(view, words) or _FORMS[verb]

    def label(self, view: State, seat: int, words: Step) -> str:
        last = words[-1]
        if last == "guess":
            return "Guess (win or lose now)"
        if last == "peek":
            return "Peek under"
        if words[0] == "set" and len(words) == 3:
            return f"to {last}"
        if last not in LOCKS + KEYS:
            return super().label(view, seat, words)
        at = position_of(last)
        if words[0] == "copy":
            return f"{view.keys[1 - view.up][at]} onto key {at + 1}"
        colour = view.codes[at] if last in LOCKS else view.keys[view.up][at]
        name = f"{last[:-1]} {at + 1} ({colour})" if colour else f"{last[:-1]} {at + 1}"
        return f"with {name}" if len(words) == 3 else name

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        """A guess ends the game, so it is made in the panel, which asks for confirmation."""
        return () if view.actions_left else [step for step in self.steps(view, seat) if step != GUESS]

    def warning(self, view: State, seat: int) -> str | None:
        if view.up != seat and all(view.codes) and view.keys[seat] == view.codes:
            return "Your keys match the code. Guess now and you win."
        return None

    def topic(self, view: State) -> str:
        if not view.dice:
            return ""
        return "actions" if view.actions_left else "guessing"


def _choices_left(view: State) -> str:
    actions = [action.capitalize() for action in open_actions(view) if uses(view, action)]
    return f"{count(view.actions_left, 'action')} left: {listing(actions, 'or')}"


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
