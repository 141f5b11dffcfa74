"""The spellings that Homeworlds players know, and the names of systems."""

import re
from collections.abc import Iterator

from rules.game import Notation
from rules.games.homeworlds.actions import owners
from rules.games.homeworlds.state import COLOURS, HOMES, PIECES, State
from rules.spelling import FILLERS
from rules.step import Step, is_seat_word, seat_word

PIECE, SYSTEM, COLOUR = "PIECE", "SYSTEM", "COLOUR"
FORMS = {
    "homeworld": (PIECE, PIECE, PIECE),
    "build": (PIECE, SYSTEM),
    "trade": (PIECE, PIECE, SYSTEM),
    "move": (PIECE, SYSTEM, SYSTEM),
    "discover": (PIECE, SYSTEM, PIECE),
    "attack": (PIECE, SYSTEM),
    "sacrifice": (PIECE, SYSTEM),
    "catastrophe": (SYSTEM, COLOUR),
}
LONGEST_NAME = 20

_SYNONYMS = {"take": "attack", "capture": "attack", "grow": "build", "swap": "trade"}
_COMPASS = frozenset({"n", "e", "s", "w", "north", "east", "south", "west"})
_SHIP_WITH_SEAT = re.compile(r"[rygb][123][nesw]")
_LAST_DRAWABLE = "\u045f"


def full_verb(word: str) -> str:
    """`c` is short for catastrophe, so construct needs two letters."""
    if len(word) > 1 and "construct".startswith(word):
        return "build"
    return _SYNONYMS.get(word, word)


class HomeworldsNotation(Notation[State]):
    def words(self, view: State, seat: int, typed: Step) -> Step:
        verb = typed[0] if typed == ("swap",) else full_verb(typed[0])
        if verb not in FORMS:
            return typed
        form = FORMS[verb]
        fits = list(_fits(view, seat, form, typed[1:])) or [_in_order(view, seat, form, typed[1:])]
        words, rest = min(fits, key=lambda fit: len(fit[1]))
        if verb == "discover":
            return (verb, *words, *_new_name(rest))
        if rest and rest[-1] in _COMPASS:
            rest = rest[:-1]
        if verb == "attack" and rest and (system := view.system(words[1])):
            held = [seat_word(owner) for owner in owners(view, system, words[0])]
            rest = () if list(rest) == held else rest
        return (verb, *words, *rest)

    def named(self, view: State, step: Step, name: str) -> Step | None:
        return (*step, name) if step[0] == "discover" and is_free(view, name) else None


def _fits(view: State, seat: int, form: Step, typed: Step) -> Iterator[tuple[Step, Step]]:
    """Each way to fill a form with real pieces and systems, and the words left over.

    `Wolf-359` arrives as two words, and `to` may be a filler or a system.
    """
    if not form:
        yield (), typed
        return
    kind = form[0]
    for count in range(len(typed) if kind == SYSTEM else min(1, len(typed)), 0, -1):
        word = _word(view, seat, kind, "".join(typed[:count]))
        if view.system(word) if kind == SYSTEM else word in (PIECES if kind == PIECE else COLOURS.values()):
            yield from (((word, *more), rest) for more, rest in _fits(view, seat, form[1:], typed[count:]))
    if typed and typed[0] in FILLERS:
        yield from _fits(view, seat, form, typed[1:])


def _in_order(view: State, seat: int, form: Step, typed: Step) -> tuple[Step, Step]:
    """For a step that is unfinished or wrong: one word for each place in its form."""
    words = tuple(_word(view, seat, kind, word) for kind, word in zip(form, typed, strict=False))
    return words, typed[len(words) :]


def _new_name(typed: Step) -> Step:
    """The words after a discovery are one name, unless they hold a player or a step that lacks its `;`."""
    if len(typed) > 1 and typed[0] in ("named", "called"):
        typed = typed[1:]
    if seats := tuple(filter(is_seat_word, typed)):
        return seats[:1]
    if not typed or (len(typed) > 2 and any(word in PIECES for word in typed[1:-1])):
        return typed
    return ("".join(typed),)


def _word(view: State, seat: int, kind: str, word: str) -> str:
    if kind == PIECE:
        return word[:2] if _SHIP_WITH_SEAT.fullmatch(word) else word
    if kind == COLOUR:
        return COLOURS.get(word, word)
    if word in ("home", "homeworld"):
        return HOMES[seat]
    return next((HOMES[each] for each in range(view.players) if word == seat_word(each)), word)


def is_reserved(name: str) -> bool:
    return name in (*HOMES, "home", "homeworld") or is_seat_word(name)


def is_free(view: State, name: str) -> bool:
    """Whether a new system may take this name."""
    drawable = len(name) <= LONGEST_NAME and max(name) <= _LAST_DRAWABLE
    return drawable and not is_reserved(name) and not view.system(name)
