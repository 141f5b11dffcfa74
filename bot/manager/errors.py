"""What the manager turns down. Each changes nothing."""

from collections.abc import Sequence

from bot.model import Sitting, Table


class Refusal(Exception):
    """Its text is for the person who asked, and may name the seats of `table` with `who`."""

    def __init__(self, text: str, table: Table | None = None) -> None:
        super().__init__(text)
        self.table = table


class BadMove(Refusal):
    """The rules refused a step."""


class Stale(Exception):
    """A tap on something drawn before the seat's present decision."""


class WhichGame(Exception):
    def __init__(self, sittings: Sequence[Sitting]) -> None:
        super().__init__("several games fit")
        self.sittings = sittings
