"""The spellings that Homeworlds players know from other sites and programs, and the names of systems."""

import re
from collections.abc import Iterator, Sequence

from rules.game import Notation
from rules.games.homeworlds.actions import owners, smallest
from rules.games.homeworlds.state import COLOURS, HOMES, PIECES, State
from rules.kit.pyramids import LETTERS, SIZE_BY_NAME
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
"""What follows each verb in a step."""
VERBS = (*FORMS, "pass", "end", "swap")
NAMING_VERBS = ("homeworld", "discover")
LONGEST_NAME = 20

_OTHER_ORDERS = {
    "build": ((0,),),
    "trade": ((0, 2, 1), (0, 1)),
    "attack": ((0,),),
    "sacrifice": ((0,),),
    "catastrophe": ((1, 0), (1,)),
}
"""Other ways to type a form, as indexes into it. Some leave the system out."""
_SYNONYMS = {"take": "attack", "capture": "attack", "grow": "build", "swap": "trade", "convert": "trade"}
_SIZE_WORDS = frozenset({*SIZE_BY_NAME, "big", "med", "1", "2", "3"})
_COMPASS = frozenset({"n", "e", "s", "w", "north", "east", "south", "west"})
_SHIP_WITH_SEAT = re.compile(r"[rygb][123][nesw]")
_LAST_DRAWABLE = "\u045f"

Fit = tuple[Step, Step]
"""The words that fill a form, and the typed words that are left over."""


class HomeworldsNotation(Notation[State]):
    phrases = {"pass this action": "pass", "swap sides for good": "swap"}

    def words(self, view: State, seat: int, typed: Step) -> Step:
        verb = typed[0] if typed == ("swap",) else full_verb(typed[0])
        if verb not in FORMS:
            return typed
        form, given = FORMS[verb], typed[1:]
        fits = sorted(_fits(view, seat, form, given), key=lambda fit: len(fit[1]))
        if not fits and verb == "move" and (discovery := _move_to_a_new_star(view, seat, given)):
            return discovery
        words, rest = fits[0] if fits else _in_order(view, seat, form, given)
        if (not fits or rest) and (other := _in_another_order(view, seat, verb, given)):
            words, rest = other, ()
        elif not fits:
            return (verb, *words, *rest)
        step = _completed(view, (verb, *words), self.steps(view, seat))
        return (*step, *_trailing_words(view, step, rest))

    def named(self, view: State, step: Step, name: str) -> Step | None:
        if step[0] == "homeworld" and (name in PIECES or name in VERBS):
            return None
        return (*step, name) if step[0] in NAMING_VERBS and is_free(view, name) else None


def full_verb(word: str) -> str:
    """`c` is short for catastrophe, so construct needs two letters."""
    if len(word) > 1 and "construct".startswith(word):
        return "build"
    return _SYNONYMS.get(word, word)


def is_reserved(name: str) -> bool:
    return name in (*HOMES, "home", "homeworld") or is_seat_word(name)


def is_free(view: State, name: str) -> bool:
    """Whether a new system may take this name."""
    drawable = len(name) <= LONGEST_NAME and max(name) <= _LAST_DRAWABLE
    return drawable and not (is_reserved(name) or view.system(name) or name in view.home_names)


def _word(view: State, seat: int, kind: str, word: str) -> str:
    """One typed word as a step word. A colour in place of a piece becomes its letter."""
    if kind == PIECE:
        return word[:2] if _SHIP_WITH_SEAT.fullmatch(word) else LETTERS.get(word, word)
    if kind == COLOUR:
        return COLOURS.get(word, word)
    if word in ("home", "homeworld"):
        return HOMES[seat]
    if word in view.home_names:
        return HOMES[view.home_names.index(word)]
    return next((HOMES[each] for each in range(view.players) if word == seat_word(each)), word)


def _fits(view: State, seat: int, form: Step, typed: Step) -> Iterator[Fit]:
    """Each way to fill a form with real pieces, colours and systems.

    `Wolf-359` arrives as two words, and `to` may be a filler or a system.
    """
    if not form:
        yield (), typed
        return
    kind = form[0]
    for count in range(len(typed) if kind == SYSTEM else min(1, len(typed)), 0, -1):
        word = _word(view, seat, kind, "".join(typed[:count]))
        if kind == PIECE:
            real = word in PIECES or (word in COLOURS and _SIZE_WORDS.isdisjoint(typed[1:2]))
        else:
            real = bool(view.system(word)) if kind == SYSTEM else word in COLOURS.values()
        if real:
            yield from (((word, *more), rest) for more, rest in _fits(view, seat, form[1:], typed[count:]))
    if typed and typed[0] in FILLERS:
        yield from _fits(view, seat, form, typed[1:])


def _in_order(view: State, seat: int, form: Step, typed: Step) -> Fit:
    """For a step that is unfinished or wrong: one word for each place in its form."""
    words = tuple(_word(view, seat, kind, word) for kind, word in zip(form, typed, strict=False))
    return words, typed[len(words) :]


def _in_another_order(view: State, seat: int, verb: str, typed: Step) -> Step | None:
    """The words in their usual order, with an empty one for a system that was left out."""
    form = FORMS[verb]
    if verb == "catastrophe" and view.system("".join(typed)):
        return None
    for order in _OTHER_ORDERS.get(verb, ()):
        for words, rest in _fits(view, seat, tuple(form[index] for index in order), typed):
            if not rest:
                return tuple(words[order.index(at)] if at in order else "" for at in range(len(form)))
    return None


def _move_to_a_new_star(view: State, seat: int, typed: Step) -> Step | None:
    """`move y1 from home to Rock (r3)` is a discovery."""
    for words, rest in _fits(view, seat, (PIECE, SYSTEM), typed):
        name = rest[1:-1] if rest[:1] == ("to",) else rest[:-1]
        if name and rest[-1] in PIECES:
            return ("discover", *words, rest[-1], *_new_name(name))
    return None


def _completed(view: State, step: Step, legal: Sequence[Step]) -> Step:
    """Fill in a size or a system that was left out, if the legal steps allow only one."""
    if not any(word in COLOURS or not word for word in step):
        return step
    form = FORMS[step[0]]
    meant = {
        each[: len(step)]
        for each in legal
        if each[0] == step[0] and all(map(_agrees, form, step[1:], each[1:]))
    }
    if len(meant) == 1:
        return meant.pop()
    if step[0] == "build" and step[1] in COLOURS:
        step = ("build", smallest(view.bank(), step[1]) or f"{step[1]}1", *step[2:])
    if step[0] == "trade" and step[2] in COLOURS:
        step = (*step[:2], step[2] + step[1][1:], *step[3:])
    return step[: step.index("")] if "" in step else step


def _agrees(kind: str, typed: str, word: str) -> bool:
    return word.startswith(typed) if kind == PIECE else typed in ("", word)


def _trailing_words(view: State, step: Step, rest: Step) -> Step:
    """What follows a whole step, less what only repeats it, such as a side of the table."""
    if not rest:
        return ()
    if step[0] in NAMING_VERBS:
        name = _new_name(rest)
        own = len(name) == 1 and _word(view, view.up, SYSTEM, name[0]) == HOMES[view.up]
        return () if own and step[0] == "homeworld" else name
    if rest[-1] in _COMPASS:
        rest = rest[:-1]
    system = view.system(step[-1])
    if system and step[0] == "move" and rest == system.stars:
        return ()
    if system and step[0] == "attack" and rest == tuple(map(seat_word, owners(view, system, step[1]))):
        return ()
    return rest


def _new_name(typed: Step) -> Step:
    """The words as one name, unless they hold a player or a further step that lacks its `;`."""
    if len(typed) > 1 and typed[0] in ("named", "called"):
        typed = typed[1:]
    if seats := tuple(filter(is_seat_word, typed)):
        return seats[:1]
    return typed if len(typed) > 1 and _holds_a_step(typed) else ("".join(typed),)


def _holds_a_step(words: Step) -> bool:
    """True with a verb, a piece after the first word, or the start of a verb before two more words."""
    shortened = any(verb.startswith(word) for word in words[:-2] for verb in VERBS)
    return (
        shortened or any(full_verb(word) in VERBS for word in words) or not set(words[1:]).isdisjoint(PIECES)
    )
