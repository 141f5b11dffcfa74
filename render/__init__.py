"""Board pictures. `picture` is the public interface; see docs/library.md."""

from typing import Any

from render import encode, painters
from rules.match import Match

__all__ = ["picture"]


def picture(match: Match[Any], seat: int | None = None) -> bytes:
    """The board as that seat (None: a spectator) may see it: WebP, or PNG where Pillow lacks that."""
    return encode.encode(painters.paint(painters.scene_of(match, seat)))
