"""Typed steps.

Once a microbe has moved, only one verb is ever open. A step keeps that verb last, where it costs no tap
beside "End turn", and players type it first.
"""

from rules.game import Notation
from rules.games.zagami.eating import EAT, STASH
from rules.games.zagami.state import ESCAPE, FUNCTIONS, GRID, GROW, State, levels_of
from rules.kit.pyramids import LARGE, SIZE_NAMES, SMALL, size_of
from rules.step import END, PASS, Step

_PADDING = ("new", "enzyme", "level")


class ZagamiNotation(Notation[State]):
    places = GRID.names

    def spell(self, step: Step) -> str:
        match step:
            case (start, end) if start in GRID.index and end in GRID.index:
                return f"{start}-{end}"
            case (home, source, "eat"):
                return f"eat {home}" if source == STASH else f"eat {home} from {source}"
            case (square, level, "escape"):
                return f"escape {level} {square}"
            case (*words, verb) if verb in (EAT, *FUNCTIONS):
                return " ".join((verb, *words))
        return " ".join(step)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        words = tuple(word for word in typed if word not in _PADDING)
        if not words or words[0] in (*END, *PASS):
            return typed
        if view.stage == "move":
            return _move(view, words)
        verb = EAT if view.stage == "eat" else view.function
        rest = tuple(word for word in words if word != verb)
        if not rest or (words[0] != verb and words[0] in (EAT, *FUNCTIONS)):
            return typed
        return (*_filled_in(view, verb, rest), verb)


def _move(view: State, words: Step) -> Step:
    """`stay` is the microbe's own square, and a level may be given where none is needed."""
    if words[0] not in GRID.index:
        return words
    words = tuple(words[0] if word == "stay" else word for word in words)
    levels = [str(level + 1) for level in levels_of(view.stacks[GRID.index[words[0]]], view.up)]
    return (words[0], *words[2:]) if len(levels) == 1 and list(words[1:2]) == levels else words


def _filled_in(view: State, verb: str, words: Step) -> Step:
    """What may be left out: the stash as a source, growth by one size, and the only piece that can escape."""
    own = {str(level + 1): view.stack[level] for level in levels_of(view.stack, view.up)}
    if verb == EAT and len(words) == 1 and size_of(view.meal) != SMALL:
        return (*words, STASH)
    if verb == GROW and len(words) == 1 and words[0] in own:
        return (*words, SIZE_NAMES[min(size_of(own[words[0]]) + 1, LARGE)])
    if verb == ESCAPE and len(words) == 1 and len(own) == 1 and words[0] in GRID.index:
        return (*words, *own)
    if verb == ESCAPE and words[-1] in GRID.index:
        return words[::-1]
    return words
