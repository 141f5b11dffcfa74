"""Players' names as the font can draw them."""

import unicodedata

from render.kit.text import drawable


def drawable_name(display: str, username: str, seat: int) -> str:
    """The display name if half of its letters can be drawn, else the username, else "Player 2" for seat 1."""
    return _legible(display) or _legible(username) or f"Player {seat + 1}"


def _legible(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name)
    # Accents left over after composing only pile up on their neighbours.
    kept = "".join(char for char in drawable(plain) if unicodedata.category(char)[0] != "M")
    return " ".join(kept.split()) if 2 * _letters(kept) >= max(_letters(plain), 1) else ""


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))
