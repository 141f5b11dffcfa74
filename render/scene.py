"""Everything that a painter may know."""

from dataclasses import dataclass
from typing import Generic

from rules.game import Event, Outcome, S
from rules.info import Info
from rules.step import Step


@dataclass(frozen=True)
class Scene(Generic[S]):
    """One seat's view of a position, with the marks to draw on it. All its texts have real names in them."""

    info: Info
    view: S
    seat: int | None
    """Who is looking; None is a spectator."""
    names: tuple[str, ...]
    up: tuple[int, ...]
    turn: int
    news: tuple[Event, ...] = ()
    """What has happened since the viewer's last turn, oldest first. Its places are marked in gold."""
    outcome: Outcome | None = None
    resigned: frozenset[int] = frozenset()
    live: bool = False
    """Everyone races, so it is nobody's turn."""
    picked: Step = ()
    """The words of the step being built, or of a hint. Their places get a mint outline."""
    offered: frozenset[str] = frozenset()
    """The words that can come next. Their places get a mint dot or mint brackets."""
    beside: int = 0
    """The seat from whose side a spectator looks."""

    @property
    def near(self) -> int:
        """The seat whose side of the table is at the bottom of the picture."""
        return self.beside if self.seat is None else self.seat

    @property
    def moves(self) -> tuple[tuple[str, ...], ...]:
        """The places of each event that names any, oldest first: for a move, from and to."""
        return tuple(event.places for event in self.news if event.places)

    @property
    def recent_places(self) -> tuple[str, ...]:
        """Every place that the news names, once each."""
        return tuple(dict.fromkeys(place for move in self.moves for place in move))

    @property
    def last_places(self) -> tuple[str, ...]:
        """The places of the newest event that names any: for a move, from and to."""
        return next((event.places for event in reversed(self.news) if event.places), ())
