"""Board pictures. `picture` is the public interface; see docs/library.md."""

from typing import Any

from render import encode, painters
from rules.match import Match

__all__ = ["picture"]


def picture(match: Match[Any], seat: int | None = None) -> bytes:
    """The encoded image that Discord gets, as that seat (None: a spectator) may see it."""
    return encode.encode(painters.paint(painters.scene_of(match, seat)))
