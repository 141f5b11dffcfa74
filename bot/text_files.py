"""Reads text as editors save it."""

import re

from charset_normalizer import from_bytes

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "latin_1"]


def decode(raw: bytes) -> str:
    """A file's text, with plain line ends. Raises `UnicodeError` if it is not text."""
    # A threshold of 1 accepts text however odd it looks: the reader that follows can say what is wrong.
    text = from_bytes(raw, cp_isolation=ENCODINGS, threshold=1, preemptive_behaviour=False).best()
    if text is None:
        raise UnicodeError("not text")
    return re.sub(r"\r\r\n|\r\n?", "\n", str(text)).lstrip("\ufeff").rstrip("\x1a")
