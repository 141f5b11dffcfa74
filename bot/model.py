"""What the bot keeps about a game, around the match itself. A new field needs a default.

Times are on the manager's clock, which stands still while the bot is down, unless they say otherwise.
"""

from dataclasses import dataclass
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.game import Game, Level
from rules.info import Value
from rules.kit.tuples import put
from rules.match import Match
from rules.registry import find
from rules.step import Step

Status = Literal["lobby", "playing", "finished", "cancelled"]
Pace = Literal["none", "live", "daily"]
Order = Literal["shuffled", "joined", "reversed"]


class Person(Struct, frozen=True):
    id: int
    name: str
    username: str


class Seat(Struct, frozen=True, omit_defaults=True):
    person: Person | None = None
    computer: Level | None = None
    """With a person too, the computer is keeping their seat."""
    anonymous: bool = False
    called: int = 0
    """The number of the post that should ping this seat."""
    reminded: bool = False
    remind_at: float | None = None
    postponed: bool = False
    """The reminder has waited for quiet hours, which it does once a move."""
    deadline: float | None = None
    misses: int = 0
    covered: bool = False
    """A computer is playing this one turn, because the deadline passed."""
    last_step: int = 0
    """The log position of the person's own last step."""
    ready_at: float = 0
    """When the cool-down of a live game ends."""
    proposed_at: int = -1

    @property
    def present(self) -> bool:
        return self.person is not None and self.computer is None


class Proposal(Struct, frozen=True):
    kind: Literal["draw", "undo"]
    position: int
    agreed: tuple[int, ...]
    """Seats, starting with the one that asked."""


class Offer(Struct, frozen=True):
    seat: int
    user_id: int
    post: int


class Table(Struct, frozen=True, omit_defaults=True):
    """A game from its lobby to its end."""

    id: int
    guild_id: int
    home_id: int
    """The channel of the lobby."""
    channel_id: int
    """The channel or thread that gets the boards."""
    slug: str
    host_id: int | None
    seats: tuple[Seat, ...]
    options: dict[str, Value] = {}
    status: Status = "lobby"
    invited: tuple[int, ...] = ()
    pace: Pace = "none"
    order: Order = "shuffled"
    hints: bool = False
    wants_thread: bool = False
    assisted: bool = False
    """A computer or a stand-in had a seat, or a lone player took a move back."""
    shelved: bool = False
    post: int = 1
    """Counts the messages owed. A higher number than was sent means a new message."""
    revision: int = 0
    """Counts every change. A higher number than was sent means an edit at least."""
    fallback_id: int | None = None
    """Where to move the game if its channel turns out to be closed."""
    proposal: Proposal | None = None
    offer: Offer | None = None
    former: tuple[tuple[int, int], ...] = ()
    """Who has left which seat to a stand-in or a computer. They know its secrets."""
    timer_key: str | None = None
    timer_at: float | None = None
    started_at: float = 0
    touched_at: float = 0
    ended_at: float | None = None
    unattended: int = 0
    """Computer moves since a person last made one."""
    rematch_id: int | None = None
    players: int | None = None
    """How many the host asked for. By default, as many as the game takes may join."""

    @property
    def game(self) -> Game[Any]:
        return find(self.slug)

    @property
    def title(self) -> str:
        return f"{self.game.info.title} #{self.id}"

    @property
    def open(self) -> bool:
        return self.status in ("lobby", "playing")

    @property
    def most_seats(self) -> int:
        return self.players or self.game.info.players[-1]

    @property
    def gives_hints(self) -> bool:
        """Where the lobby allowed them, and for one person among computers."""
        return self.hints or sum(bool(seat.person) for seat in self.seats) == 1 < len(self.seats)

    @property
    def names(self) -> tuple[str, ...]:
        plain = [_name(seat) for seat in self.seats]
        return tuple(
            f"{name} {at + 1}" if plain.count(name) > 1 and not self.seats[at].person else name
            for at, name in enumerate(plain)
        )

    def seat_of(self, user_id: int) -> int | None:
        return next((at for at, s in enumerate(self.seats) if s.person and s.person.id == user_id), None)

    def with_seat(self, at: int, **changes: Any) -> "Table":
        return replace(self, seats=put(self.seats, at, replace(self.seats[at], **changes)))


def _name(seat: Seat) -> str:
    if seat.person:
        return seat.person.name
    return "Anonymous" if seat.anonymous else f"{str(seat.computer).capitalize()} bot"


@dataclass(frozen=True)
class Sitting:
    """A table with its match, which holds only the newest log entries."""

    table: Table
    started: Match[Any] | None = None

    @property
    def match(self) -> Match[Any]:
        if self.started is None:
            raise LookupError(f"{self.table.title} has not started")
        return self.started

    @property
    def live(self) -> bool:
        return self.started is not None and self.match.game.live(self.match.state)

    @property
    def computers_up(self) -> list[int]:
        if self.table.status != "playing" or self.table.shelved:
            return []
        seats = self.table.seats
        return [at for at in self.match.to_act if seats[at].computer or seats[at].covered]

    @property
    def voters(self) -> list[int]:
        """The people who are still playing."""
        out = {*self.match.resigned, *self.match.game.eliminated(self.match.state)}
        return [at for at, seat in enumerate(self.table.seats) if seat.present and at not in out]


class Board(Struct, frozen=True):
    """What was last delivered for a table."""

    table_id: int
    channel_id: int = 0
    message_id: int | None = None
    post: int = 0
    revision: int = 0
    position: int = -1
    """The log position when the message was posted; -1 while it is the lobby."""
    post_before: int = 0
    """The post that was delivered before this one."""
    parked: str | None = None
    """Why nothing can be delivered."""


class Draft(Struct, frozen=True):
    opened: int
    steps: tuple[Step, ...]


class Result(Struct, frozen=True):
    """One person's finish in one game."""

    user_id: int
    name: str
    place: int
    won: bool
    drawn: bool
    rated: bool
    solo_score: int | None
    options: str


class Rating(Struct, frozen=True):
    user_id: int
    name: str
    mu: float
    sigma: float
    games: int
