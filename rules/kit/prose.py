"""Small pieces of English."""

from collections.abc import Iterable, Sequence

from rules.step import who


def listing(items: Iterable[str], joiner: str = "and", empty: str = "nothing") -> str:
    """The items as a phrase, such as "a, b and c"."""
    *others, last = list(items) or [empty]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def noun_for(number: int, noun: str, plural: str = "") -> str:
    """The singular for 1, else the plural."""
    return noun if number == 1 else plural or f"{noun}s"


def count(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun, such as "1 chip" or "2 chips"."""
    return f"{number} {noun_for(number, noun, plural)}"


def move_told(seat: int, what: str, start: str, end: str, *results: str) -> str:
    """A move's event, such as "Ada moves a drone d3 → d5, taking a pawn." Empty results are left out."""
    return ", ".join([f"{who(seat)} moves {what} {start} → {end}", *filter(None, results)]) + "."


def no_such_square(word: str, squares: Sequence[str]) -> str:
    return f"There is no square {word}: the board runs from {squares[0]} to {squares[-1]}."


def sentence_case(text: str) -> str:
    """With a capital first letter, and the rest as it was."""
    return text[:1].upper() + text[1:]
