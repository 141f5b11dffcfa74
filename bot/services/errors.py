"""What the services turn down. Each changes nothing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from bot.model.game import HostedGame
from bot.model.table import Table
from rules.errors import MoveError


class Refusal(Exception):
    """Its text is for the person who asked, and may name the seats of `table` with `who`."""

    def __init__(self, text: str, table: Table | None = None) -> None:
        super().__init__(text)
        self.table = table


class BadMove(Refusal):
    """The rules refused a step."""


class NoSuchGame(Refusal):
    """It never was, has been deleted, cannot be read, or is not for this person to see."""

    @classmethod
    def numbered(cls, table_id: int) -> "NoSuchGame":
        return cls(f"There is no game #{table_id} here. `/games` lists yours.")


class Stale(Exception):
    """A tap on something drawn before the seat's present decision."""


class SeveralGames(Exception):
    """A command could mean any of these."""

    def __init__(self, games: Sequence[HostedGame]) -> None:
        super().__init__("several games fit")
        self.games = games


@contextmanager
def refusing(table: Table, kind: type[Refusal] = Refusal) -> Iterator[None]:
    """Turn what the rules refuse into a refusal with the players' names."""
    try:
        yield
    except MoveError as error:
        raise kind(error.template, table) from None
