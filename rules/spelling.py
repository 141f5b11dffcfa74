"""The spellings that every game forgives."""

import re
import unicodedata
from collections.abc import Container, Sequence

from rules.kit.pyramids import LETTERS, SIZE_BY_NAME, piece
from rules.step import Step, seat_word

FILLERS = frozenset({"to", "at", "the", "on", "in", "into", "onto", "from", "with", "for", "x", "move"})
PHRASES = {"end turn": "end", "roll again": "roll"}
LABEL_MARK = " · "
"""Autocomplete puts this between a step and its label, and Discord may send both back."""

SIZE_WORDS = {**SIZE_BY_NAME, "big": 3, "med": 2}

_WORD = re.compile(r"[^\W_]+")
_SQUARES = re.compile(r"([a-z]\d)x?([a-z]\d)")
_COLOUR_AND_PIPS = re.compile(f"({'|'.join(LETTERS)})([123])")


def words(text: str) -> Step:
    """The words of a text, whatever its case, spacing and punctuation."""
    return tuple(_WORD.findall(_folded(text)))


def split(text: str) -> Step:
    """The words of a text, less any label that autocomplete added. A move is read with `words`."""
    return words(text.partition(LABEL_MARK)[0])


def parts(line: str) -> list[str]:
    """The texts between a line's semicolons and line breaks, each from its first word on."""
    pieces = re.split(r"[;\n]", unicodedata.normalize("NFKC", line))
    return [piece.strip().lstrip(", ") for piece in pieces if words(piece)]


def after(text: str, phrase: str) -> str | None:
    """What follows a phrase at the start of a text, or None if it is not there.

    The phrase may be cut short, by an ellipsis or by the end of the text.
    """
    text, wanted = _folded(text), words(phrase)
    found = list(_WORD.finditer(text))[: len(wanted)]
    if tuple(word[0] for word in found) == wanted:
        return text[found[-1].end() :] if found else text
    shown, _, rest = text.partition("...")
    return rest if " ".join(wanted).startswith(" ".join(words(shown))) else None


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def without_fillers(typed: Step, meaningful: Container[str]) -> Step:
    return tuple(word for word in typed if word not in FILLERS or word in meaningful) or typed


def with_squares_apart(typed: Step) -> Step:
    """`a3b4` and `a3xb4` are two squares."""
    apart: list[str] = []
    for word in typed:
        found = _SQUARES.fullmatch(word)
        apart += found.groups() if found else [word]
    return tuple(apart)


def with_pieces(typed: Step, *, by_pips: bool = False) -> Step:
    """`small green`, `green small` and `green1` are `g1`; with `by_pips`, so is `green 1`."""
    sizes = {**SIZE_WORDS, "1": 1, "2": 2, "3": 3} if by_pips else SIZE_WORDS
    folded: list[str] = []
    for word in typed:
        before = folded[-1] if folded else ""
        if before in SIZE_WORDS and word in LETTERS:
            folded[-1] = piece(word, SIZE_WORDS[before])
        elif before in LETTERS and word in sizes:
            folded[-1] = piece(before, sizes[word])
        elif found := _COLOUR_AND_PIPS.fullmatch(word):
            folded.append(piece(found[1], int(found[2])))
        else:
            folded.append(word)
    return tuple(folded)


def with_seats(typed: Step, names: Sequence[str], verbs: Container[str]) -> Step:
    """A player's name is the word for their seat, unless it is a verb or two players share it."""
    spelt = [words(name) for name in names]
    for seat, name in sorted(enumerate(spelt), key=lambda pair: -len(pair[1])):
        if not name or " ".join(name) in verbs or spelt.count(name) > 1:
            continue
        for start in reversed(range(len(typed))):
            if typed[start : start + len(name)] == name:
                typed = (*typed[:start], seat_word(seat), *typed[start + len(name) :])
    return typed
