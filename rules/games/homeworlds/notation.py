"""The spellings that Homeworlds players know, and the names of systems."""

import re

from rules.games.homeworlds.actions import owners
from rules.games.homeworlds.galaxy import COLOURS, HOMES, State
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


def step_words(view: State, seat: int, typed: Step) -> Step:
    verb = typed[0] if typed == ("swap",) else full_verb(typed[0])
    if verb not in FORMS:
        return typed
    form = FORMS[verb]
    words = (verb, *(_word(view, seat, kind, word) for kind, word in zip(form, typed[1:], strict=False)))
    rest = typed[len(words) :]
    if len(rest) > (verb == "discover") and rest[-1] in _COMPASS:
        rest = rest[:-1]
    if verb == "attack" and rest and (system := view.system(words[2])):
        held = [seat_word(owner) for owner in owners(view, system, words[1])]
        rest = () if list(rest) == held else rest
    return words + rest


def _word(view: State, seat: int, kind: str, word: str) -> str:
    if kind == PIECE:
        return word[:2] if _SHIP_WITH_SEAT.fullmatch(word) else word
    if kind == COLOUR:
        return COLOURS.get(word, word)
    if word in ("home", "homeworld"):
        return HOMES[seat]
    return next((HOMES[each] for each in range(view.players) if word == seat_word(each)), word)


def why_not_named(view: State, name: str) -> str | None:
    if name in (*HOMES, "home", "homeworld", *FILLERS) or is_seat_word(name):
        return f"`{name[:LONGEST_NAME]}` already means something in a move. Pick another name."
    if len(name) > LONGEST_NAME or max(name) > _LAST_DRAWABLE:
        return f"A name is one word of up to {LONGEST_NAME} Latin, Greek or Cyrillic letters and digits."
    if view.system(name):
        return f"There is already a system called {name.capitalize()}. Pick another name, or leave it out."
    return None
