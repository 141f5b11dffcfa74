"""A hosted game as a whole."""

from dataclasses import dataclass
from typing import Any, Literal

from msgspec import Struct

from bot.model.table import Table
from rules.match import Match
from rules.step import Step

Obstacle = Literal["deleted", "left", "no_messages", "no_access", "no_permission", "locked", "refused"]
"""Why nothing can be posted in a channel."""


class DeliveryState(Struct, frozen=True, omit_defaults=True):
    """The public message that was last delivered for a table."""

    channel_id: int = 0
    message_id: int | None = None
    post: int = 0
    revision: int = 0
    position: int = -1
    """The log position when the message was posted; -1 while it is the lobby."""
    post_before: int = 0
    """The post that was delivered before this one."""
    delivered_at: float = 0
    obstacle: Obstacle | None = None
    """While it is set, nothing more is tried until a player asks."""


@dataclass(frozen=True)
class HostedGame:
    table: Table
    match_if_started: Match[Any] | None = None
    """It holds only the newest log entries."""
    delivery: DeliveryState = DeliveryState()  # noqa: RUF009 (it is frozen)

    @property
    def started(self) -> bool:
        return self.match_if_started is not None

    @property
    def match(self) -> Match[Any]:
        if self.match_if_started is None:
            raise LookupError(f"{self.table.title} has not started")
        return self.match_if_started

    @property
    def real_time(self) -> bool:
        """Whether everyone acts at once, without turns."""
        return self.started and self.match.game.live(self.match.state)

    @property
    def seconds_taken(self) -> int | None:
        """From its start to its end, once it has both."""
        dates = self.table.dates
        return max(0, round(dates.ended - dates.started)) if dates.started and dates.ended else None

    @property
    def owes_message(self) -> bool:
        return self.delivery.revision < self.table.posting.revision

    @property
    def obstacle(self) -> Obstacle | None:
        """Why its board cannot be posted, unless a player has just asked for another try."""
        return None if self.table.posting.fallback else self.delivery.obstacle

    @property
    def computers_up(self) -> list[int]:
        if self.table.status != "playing" or self.table.shelved:
            return []
        seats = self.table.seats
        return [at for at in self.match.to_act if seats[at].computer or seats[at].clock.covered]

    @property
    def voters(self) -> list[int]:
        """The seats of the people who are still playing."""
        return [at for at in self.match.contenders if self.table.seats[at].present]

    @property
    def away(self) -> list[int]:
        """The seats that can still win, and that a computer is keeping for a person."""
        seats = self.table.seats
        return [at for at in self.match.contenders if seats[at].person and not seats[at].present]

    @property
    def awaited(self) -> dict[int, Literal["move", "answer", "invitation"]]:
        """The people whom the game is waiting for, by id, and what for."""
        table = self.table
        if table.status != "playing":
            return {person.id: "invitation" for person in table.lobby.invited if table.open}
        ids = {at: seat.person.id for at, seat in enumerate(table.seats) if seat.person and seat.present}
        asked = [ids[at] for at in self.voters if at not in table.proposal.agreed] if table.proposal else []
        if table.offer:
            asked.append(table.offer.to.id)
        return {
            **dict.fromkeys((ids[at] for at in self.match.to_act if at in ids), "move"),
            **dict.fromkeys(asked, "answer"),
        }

    def is_up(self, user_id: int) -> bool:
        seat = self.table.seat_of(user_id)
        return (
            seat is not None and self.started and self.table.seats[seat].present and seat in self.match.to_act
        )

    def has_left(self, user_id: int) -> bool:
        """Whether they resigned from a game that goes on, and have not come back to play their seat out."""
        seat = self.table.seat_of(user_id)
        if seat is None or not self.started:
            return False
        return seat in self.match.resigned and not self.table.seats[seat].present


class Draft(Struct, frozen=True):
    """Steps that a player has picked and not yet confirmed."""

    opened: int
    """The log position at which their decision opened."""
    steps: tuple[Step, ...]
