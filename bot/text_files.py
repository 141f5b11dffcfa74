"""Reads text as editors save it."""

import codecs
import re


def decode(raw: bytes, fallback: str | None = None) -> str:
    """UTF-8 or UTF-16, with any line ends. Anything else is read as `fallback`, or raises `UnicodeError`."""
    try:
        text = raw.decode(_encoding(raw))
    except UnicodeError:
        if not fallback:
            raise
        text = raw.decode(fallback, errors="replace")
    return re.sub(r"\r\r\n|\r\n?", "\n", text).lstrip("\ufeff").rstrip("\x1a")


def _encoding(raw: bytes) -> str:
    if raw.startswith(codecs.BOM_UTF16_LE) or raw[1:4:2] == b"\0\0":
        return "utf-16-le"
    if raw.startswith(codecs.BOM_UTF16_BE) or raw[0:3:2] == b"\0\0":
        return "utf-16-be"
    return "utf-8"
