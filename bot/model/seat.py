"""A seat at a table. A `position` is an index in the match's log."""

from typing import Literal

from msgspec import Struct

from rules.game import Level
from rules.queue import Queue, Queued

Absence = Literal["idle", "overdue"]
"""With no clock. `idle`: the game has waited a day for the seat. `overdue`: a last warning has run out."""


class Person(Struct, frozen=True):
    id: int
    name: str = ""
    """Empty for someone whom the first release stored by id alone."""
    username: str = ""


class SeatClock(Struct, frozen=True, omit_defaults=True):
    """Its times are on the bot's `Clock`."""

    deadline: float | None = None
    remind_at: float | None = None
    reminded: bool = False
    postponed: bool = False
    """The reminder has waited for quiet hours, which it does once a move."""
    misses: int = 0
    """Deadlines missed in a row."""
    covered: bool = False
    """A computer is playing this one turn, because the deadline passed."""
    ready_at: float = 0
    """When the cool-down ends, in a game without turns."""
    bank: float | None = None
    """The seconds that were in the time bank when the clock last stopped."""
    vacation_until: float = 0
    """The Unix time at which its player's vacation ends. The deadline already allows for it."""
    waiting_since: float | None = None
    """When its present decision opened, in a game with no clock."""
    absence: Absence | None = None
    nudged_at: float | None = None


class Readiness(Struct, frozen=True, omit_defaults=True):
    """In a lobby. Its times are Unix times."""

    said_at: float = 0
    """When its player last joined, or pressed **Start** or **Ready**."""
    asked_at: float = 0
    """When they were asked to, if they have yet to answer."""


class FormerPlayer(Struct, frozen=True):
    person: Person | None
    """None once they have deleted their data."""
    until: int
    """The last position at which the seat was theirs."""


class SeatHistory(Struct, frozen=True, omit_defaults=True):
    last_step: int = 0
    """The position of the last step that a person made here; 0 if none has."""
    proposed_at: int = -1
    """The position at which the seat last asked for a draw or a take-back."""
    out_at: int | None = None
    """The position at which it resigned or was eliminated."""
    helped: bool = False
    """Its player has let a computer keep it, or a stand-in has had it."""
    former: tuple[FormerPlayer, ...] = ()
    """Those who handed it to a stand-in, oldest first. They know its secrets."""


class Plans(Struct, frozen=True, omit_defaults=True):
    """What a seat's player has decided ahead. Nobody else may see it."""

    queue: Queue = ()
    draft: Queued | None = None
    """The start of an entry that they are still picking."""
    dropped: tuple[str, ...] = ()
    """The keys of the entries that have been dropped since they last moved or planned."""


class Seat(Struct, frozen=True, omit_defaults=True):
    person: Person | None = None
    computer: Level | None = None
    """With a person too, the computer is keeping their seat."""
    anonymous: bool = False
    """Its player has deleted their data."""
    opened_at: int | None = None
    """The position at which it was opened to any stand-in."""
    ping_in: int = 0
    """The number of the post that should ping it."""
    readiness: Readiness = Readiness()
    clock: SeatClock = SeatClock()
    history: SeatHistory = SeatHistory()
    plans: Plans = Plans()

    @property
    def present(self) -> bool:
        """Whether a person is playing it."""
        return self.person is not None and self.computer is None

    @property
    def vacant(self) -> bool:
        """Whether anyone may take it. Its player closes it again by moving."""
        return self.opened_at is not None and self.history.last_step <= self.opened_at

    @property
    def first_person(self) -> Person | None:
        """Who began the game here."""
        return self.history.former[0].person if self.history.former else self.person

    def person_at(self, position: int) -> Person | None:
        return next((each.person for each in self.history.former if position <= each.until), self.person)
