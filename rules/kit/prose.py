"""Small pieces of English."""

from collections.abc import Iterable


def listing(items: Iterable[str], joiner: str = "and", empty: str = "nothing") -> str:
    """ "a, b and c"."""
    *others, last = list(items) or [empty]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def count(number: int, noun: str, plural: str = "") -> str:
    """ "1 chip", "2 chips"."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def sentence_case(text: str) -> str:
    """With a capital first letter, and the rest as it was."""
    return text[:1].upper() + text[1:]
