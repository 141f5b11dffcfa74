"""What the rules refuse, in words fit for a player."""

from collections.abc import Iterable, Sequence

from rules.step import with_names


class MoveError(ValueError):
    """A move that was not played. `nearest` holds legal steps that come close to it."""

    def __init__(self, reason: str, nearest: Iterable[str] = ()) -> None:
        self.reason = reason
        self.nearest = tuple(nearest)
        super().__init__(reason, self.nearest)

    def worded(self, names: Sequence[str] = ()) -> str:
        tips = ", ".join(f"`{step}`" for step in self.nearest)
        return with_names(self.reason, names) + (f" You could play {tips}." if tips else "")

    def __str__(self) -> str:
        return self.worded()


class UnreadableMove(MoveError):
    """The text is not in the game's notation."""


class AmbiguousMove(MoveError):
    """The text fits more than one step, or stops short of a whole one."""


class IllegalMove(MoveError):
    """The text was understood, and the rules do not allow it now."""


class SetupError(ValueError):
    """An unknown game, player count or option."""


class RecordError(ValueError):
    """A record or transcript that cannot be opened."""
