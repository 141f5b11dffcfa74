"""Players' names as the font can draw them."""

import re
import unicodedata
from collections.abc import Sequence

from render.kit.text import drawable, fit, text_width

_SEAT_NUMBER = re.compile(r" \(?\d{1,2}\)?$")


def drawable_name(display: str, username: str, seat: int) -> str:
    """The display name if half of its letters can be drawn, else the username, else "Player 2" for seat 1."""
    return _legible(display) or _legible(username) or f"Player {seat + 1}"


def drawable_names(displays: Sequence[str], usernames: Sequence[str] = ()) -> list[str]:
    """A different name for each seat. Those that would look alike fall back on usernames, then on numbers."""
    seats = range(len(displays))
    spares = [_legible(usernames[seat]) if seat < len(usernames) else "" for seat in seats]
    names = [drawable_name(displays[seat], spares[seat], seat) for seat in seats]
    for seat in _alike(names):
        names[seat] = spares[seat] or names[seat]
    while alike := _alike(names):
        for seat in alike:
            names[seat] = f"{names[seat]} ({seat + 1})"
    return names


def fit_name(name: str, width: float, size: int = 28) -> str:
    """Like `fit`, but it keeps a closing number, which may be all that tells two players apart."""
    number = _SEAT_NUMBER.search(name)
    if number is None or text_width(name, size) <= width:
        return fit(name, width, size)
    return fit(name[: number.start()], width - text_width(number[0], size), size) + number[0]


def _alike(names: Sequence[str]) -> list[int]:
    folded = [name.casefold() for name in names]
    return [seat for seat, name in enumerate(folded) if folded.count(name) > 1]


def _legible(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name)
    # Accents left over after composing only pile up on their neighbours.
    kept = "".join(char for char in drawable(plain) if unicodedata.category(char)[0] != "M")
    return " ".join(kept.split()) if 2 * _letters(kept) >= max(_letters(plain), 1) else ""


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))
