"""What `parlor doctor` reports."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    grade: Literal["ok", "note", "mend"]
    """`mend` keeps the bot from running or from showing boards, or will."""
    text: str
