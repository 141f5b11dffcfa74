"""What the rules refuse, in words fit for a player."""

from collections.abc import Iterable

from rules.step import with_names


class MoveError(ValueError):
    """A move that was not played. `nearest` holds legal steps that come close to it."""

    def __init__(self, reason: str, nearest: Iterable[str] = ()) -> None:
        self.reason = reason
        self.nearest = tuple(nearest)
        super().__init__(reason, self.nearest)

    @property
    def template(self) -> str:
        """The whole message, with the players' names left open."""
        tips = ", ".join(f"`{step}`" for step in self.nearest)
        return self.reason + (f" You could play {tips}." if tips else "")

    def __str__(self) -> str:
        return with_names(self.template)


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
