"""Everything about a hosted game but its match: who plays, where, and how far its lobby and messages are."""

from collections.abc import Iterable
from typing import Any, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from bot.model.place import Place
from bot.model.seat import Person, Seat
from bot.model.setup import Setup
from rules.info import Info
from rules.kit.tuples import put

Status = Literal["lobby", "playing", "finished", "cancelled"]

_COMPUTER_NAMES = {"easy": "Easy bot", "normal": "Normal bot", "hard": "Hard bot", "expert": "Expert bot"}


class Lobby(Struct, frozen=True, omit_defaults=True):
    host_id: int | None = None
    invited: tuple[Person, ...] = ()
    closed: bool = False
    """Only those who are invited may join."""
    removed: tuple[int, ...] = ()
    """The ids of those whom the host has sent away."""
    seating: tuple[int, ...] = ()
    """For a rematch, the id of the person in each seat last time; 0 for any other seat."""


class Dates(Struct, frozen=True, omit_defaults=True):
    """Unix times."""

    created: float = 0
    started: float | None = None
    ended: float | None = None


class TableClock(Struct, frozen=True, omit_defaults=True):
    """Its times are on the bot's `Clock`."""

    touched_at: float = 0
    """When a person last did anything here."""
    checked_at: float = 0
    """Up to here, time in which nobody could play has been given back."""
    timer_key: str | None = None
    timer_at: float | None = None
    """When the game's own timer runs out."""


class Posting(Struct, frozen=True, omit_defaults=True):
    """The public message that should be in Discord. `DeliveryState` says what is."""

    post: int = 1
    """Counts the new messages. A higher number than was delivered means that one is owed."""
    nonce: str = ""
    """Random for each post, so that Discord drops a repeat of it and nothing else."""
    revision: int = 0
    """The table's revision at its last visible change. A higher one than was delivered means an edit."""
    owed_since: float = 0
    wants_thread: bool = False
    own_thread: int | None = None
    """The thread that was made for this game or one that it is a rematch of. It is archived at the end."""
    fallback: Place | None = None
    """Where to move the game if its channel turns out to be closed."""


class Proposal(Struct, frozen=True):
    kind: Literal["draw", "undo"]
    position: int
    agreed: tuple[int, ...]
    """Seats, starting with the one that asked."""

    @property
    def key(self) -> str:
        """Goes on the buttons, so that a yes is never taken for a later request."""
        return f"{self.kind}-{self.position}-{self.agreed[0]}"


class SeatOffer(Struct, frozen=True):
    seat: int
    to: Person
    post: int
    """The number of the post that should ping them."""
    by_manager: bool = False


class Fixture(Struct, frozen=True):
    """A game's place in a tournament, with the round and the table counted from 0."""

    tournament_id: int
    round: int
    table: int


class Table(Struct, frozen=True, omit_defaults=True):
    id: int
    place: Place
    setup: Setup
    seats: tuple[Seat, ...]
    status: Status = "lobby"
    revision: int = 0
    """Counts every change. An update is refused unless it follows the stored revision."""
    lobby: Lobby = Lobby()
    dates: Dates = Dates()
    clock: TableClock = TableClock()
    posting: Posting = Posting()
    proposal: Proposal | None = None
    offer: SeatOffer | None = None
    assisted: bool = False
    """It cannot be rated: a computer had a seat, say, or a move was taken back that nobody could refuse."""
    awarded: bool = False
    """A manager decided its result."""
    shelved: bool = False
    """Put away, because nobody has touched it for long."""
    unattended: int = 0
    """Computer moves since a person last made one."""
    rematch_id: int | None = None
    fixture: Fixture | None = None

    @property
    def info(self) -> Info:
        return self.setup.rules.info

    @property
    def title(self) -> str:
        return f"{self.info.title} #{self.id}"

    @property
    def open(self) -> bool:
        return self.status in ("lobby", "playing")

    @property
    def full(self) -> bool:
        """Whether a lobby has everyone that it is going to have."""
        all_came = self.lobby.closed and not self.lobby.invited and len(self.people) > 1
        return len(self.seats) == self.setup.most_seats or (all_came and len(self.seats) in self.info.players)

    @property
    def people(self) -> list[Person]:
        return [seat.person for seat in self.seats if seat.person]

    @property
    def owner(self) -> int:
        """The person whose share of slow work this table uses; 0 if nobody is left."""
        return self.lobby.host_id or next((person.id for person in self.people), 0)

    @property
    def gives_hints(self) -> bool:
        """Where the lobby allowed them, and for one person among computers."""
        return self.setup.allowed.hints or (len(self.people) == 1 < len(self.seats) and not self.fixture)

    @property
    def names(self) -> tuple[str, ...]:
        return self._names([seat.person for seat in self.seats])

    def names_at(self, position: int) -> tuple[str, ...]:
        """Of those who had the seats at a log position."""
        return self._names([seat.person_at(position) for seat in self.seats])

    def _names(self, people: list[Person | None]) -> tuple[str, ...]:
        """No two are alike: namesakes get their usernames, and computers their seat numbers."""
        plain = [_name(seat, person) for seat, person in zip(self.seats, people, strict=True)]
        folded = [name.casefold() for name in plain]
        names = []
        for at, (name, person) in enumerate(zip(plain, people, strict=True)):
            if folded.count(name.casefold()) == 1:
                names.append(name)
            else:
                names.append(f"{name} ({person.username})" if person else f"{name} {at + 1}")
        return tuple(names)

    def seat_of(self, user_id: int) -> int | None:
        return next((at for at, s in enumerate(self.seats) if s.person and s.person.id == user_id), None)

    def invites(self, user_id: int) -> bool:
        return any(person.id == user_id for person in self.lobby.invited)

    def with_seat(self, at: int, **changes: Any) -> Self:
        return replace(self, seats=put(self.seats, at, replace(self.seats[at], **changes)))

    def with_seat_clock(self, at: int, **changes: Any) -> Self:
        return self.with_seat(at, clock=replace(self.seats[at].clock, **changes))

    def with_seat_history(self, at: int, **changes: Any) -> Self:
        return self.with_seat(at, history=replace(self.seats[at].history, **changes))

    def with_plans(self, at: int, **changes: Any) -> Self:
        return self.with_seat(at, plans=replace(self.seats[at].plans, **changes))

    def with_setup(self, **changes: Any) -> Self:
        return replace(self, setup=replace(self.setup, **changes))

    def with_allowed(self, **changes: Any) -> Self:
        return self.with_setup(allowed=replace(self.setup.allowed, **changes))

    def with_lobby(self, **changes: Any) -> Self:
        return replace(self, lobby=replace(self.lobby, **changes))

    def with_clock(self, **changes: Any) -> Self:
        return replace(self, clock=replace(self.clock, **changes))

    def with_posting(self, **changes: Any) -> Self:
        return replace(self, posting=replace(self.posting, **changes))


def request_post(table: Table, ping: Iterable[int] = ()) -> Table:
    """The table with a new message owed, which pings these seats."""
    table = table.with_posting(post=table.posting.post + 1)
    for at in ping:
        table = table.with_seat(at, ping_in=table.posting.post)
    return table


def _name(seat: Seat, person: Person | None) -> str:
    if person:
        return person.name or "A former player"
    if seat.computer and not (seat.anonymous or seat.person):
        return _COMPUTER_NAMES[seat.computer]
    return "Anonymous"
