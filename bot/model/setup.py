"""What is decided about a game before it starts."""

from typing import Any, Literal

from msgspec import Struct

from rules.game import Game
from rules.info import Value
from rules.registry import find

Pace = Literal["none", "live", "daily", "three_days", "weekly", "bank"]
"""`services/deadlines.py` has the time that each allows. Every pace but `live` is slow."""
Order = Literal["shuffled", "joined", "reversed"]


class Allowed(Struct, frozen=True, omit_defaults=True):
    hints: bool = False
    stand_ins: bool = True
    computers: bool = True
    """Whether a computer may keep a person's seat or cover a missed deadline. If not, a miss loses."""


class Setup(Struct, frozen=True, omit_defaults=True):
    slug: str
    options: dict[str, Value] = {}
    players: int | None = None
    """How many the host asked for. By default, as many as the game takes may join."""
    pace: Pace = "none"
    order: Order = "shuffled"
    allowed: Allowed = Allowed()
    seed: int | None = None

    @property
    def rules(self) -> Game[Any]:
        return find(self.slug)

    @property
    def has_handicap(self) -> bool:
        info = self.rules.info
        values = info.settle(self.options)
        return any(option.handicap and values[option.key] != option.values[0] for option in info.options)

    @property
    def most_seats(self) -> int:
        return self.players or self.rules.info.players[-1]
