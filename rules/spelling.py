"""The spellings that every game forgives."""

import re
import unicodedata
from collections.abc import Container, Sequence

from rules.kit.pyramids import LETTERS, SIZE_BY_NAME, piece
from rules.step import Step, seat_word

FILLERS = frozenset({"to", "at", "the", "on", "in", "into", "onto", "from", "with", "for", "x", "move"})
LABEL_MARK = " · "
"""Autocomplete puts this between a step and its label, and Discord may send both back."""

_SIZES = {**SIZE_BY_NAME, "big": 3, "med": 2}
_SQUARES = re.compile(r"([a-z]\d)x?([a-z]\d)")
_COLOUR_AND_PIPS = re.compile(f"({'|'.join(LETTERS)})([123])")


def split(text: str) -> Step:
    """The words of a text, whatever its case, spacing and punctuation."""
    folded = unicodedata.normalize("NFKC", text.partition(LABEL_MARK)[0]).casefold()
    return tuple(re.findall(r"[^\W_]+", folded))


def parts(line: str) -> list[str]:
    """The texts of a line's steps."""
    pieces = re.split(r"[;；\n]", line)
    return [part.strip() for part in pieces if split(part)]


def without_fillers(words: Step, meaningful: Container[str]) -> Step:
    return tuple(word for word in words if word not in FILLERS or word in meaningful) or words


def with_squares_apart(words: Step) -> Step:
    """`a3b4` and `a3xb4` are two squares."""
    apart: list[str] = []
    for word in words:
        found = _SQUARES.fullmatch(word)
        apart += found.groups() if found else [word]
    return tuple(apart)


def with_pieces(words: Step, *, by_pips: bool = False) -> Step:
    """`small green`, `green small` and `green1` are `g1`; with `by_pips`, so is `green 1`."""
    sizes = {**_SIZES, "1": 1, "2": 2, "3": 3} if by_pips else _SIZES
    folded: list[str] = []
    for word in words:
        before = folded[-1] if folded else ""
        if before in _SIZES and word in LETTERS:
            folded[-1] = piece(word, _SIZES[before])
        elif before in LETTERS and word in sizes:
            folded[-1] = piece(before, sizes[word])
        elif found := _COLOUR_AND_PIPS.fullmatch(word):
            folded.append(piece(found[1], int(found[2])))
        else:
            folded.append(word)
    return tuple(folded)


def with_seats(words: Step, names: Sequence[str], verbs: Container[str]) -> Step:
    """A player's name is the word for their seat, unless it is a verb or two players share it."""
    spelt = [split(name) for name in names]
    for seat, name in sorted(enumerate(spelt), key=lambda pair: -len(pair[1])):
        if not name or " ".join(name) in verbs or spelt.count(name) > 1:
            continue
        for start in reversed(range(len(words))):
            if words[start : start + len(name)] == name:
                words = (*words[:start], seat_word(seat), *words[start + len(name) :])
    return words
