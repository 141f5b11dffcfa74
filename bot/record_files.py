"""Reads a record or transcript file, for `parlor replay` and for uploads alike."""

import gzip
import io
import zlib
from typing import Any, BinaryIO

from bot import text_files
from render.kit.names import drawable_name
from rules import record
from rules.errors import RecordError
from rules.match import Match

MOST_BYTES = record.MOST_CHARACTERS
_GZIP = b"\x1f\x8b"


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise RecordError(f"It is too large: the limit is {MOST_BYTES:,} bytes.")


def read(file: BinaryIO) -> tuple[Match[Any], tuple[str, ...]]:
    """The match, and a name that can be drawn for each seat. The file may be compressed with gzip."""
    try:
        raw = file.read(MOST_BYTES + 1)
        check_size(len(raw))
        if raw.startswith(_GZIP):
            raw = gzip.GzipFile(fileobj=io.BytesIO(raw)).read(MOST_BYTES + 1)
            check_size(len(raw))
        text = text_files.decode(raw)
    except (OSError, EOFError, zlib.error) as error:
        raise unreadable(error) from None
    except UnicodeError:
        raise RecordError("It is not text, so it is neither a record nor a transcript.") from None
    match, given = record.read(text)
    padded = (*given, *[""] * match.players)
    return match, tuple(drawable_name(padded[seat][:100], "", seat) for seat in range(match.players))


def unreadable(error: Exception) -> RecordError:
    return RecordError(f"It cannot be read: {getattr(error, 'strerror', None) or error}.")
