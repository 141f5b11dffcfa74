"""What people and servers choose for themselves."""

from datetime import UTC, datetime, timedelta
from typing import Literal

from msgspec import Struct

from bot import zones

Pings = Literal["all", "reminders", "none"]


class Vacation(Struct, frozen=True):
    until: float = 0
    """The Unix time at which the latest one ends."""
    year: int = 0
    days_used: int = 0
    """By the vacations that began in that year."""


class UserSettings(Struct, frozen=True):
    pings: Pings = "all"
    quiet: tuple[int, int] | None = None
    """The local hours at which quiet begins and ends."""
    zone: str = "UTC"
    text_boards: bool = False
    confirm: bool = True
    vacation: Vacation = Vacation()

    def quiet_for(self, now: float) -> float:
        """The seconds of quiet hours that are left at a Unix time; 0 outside them."""
        if not self.quiet:
            return 0
        start, end = self.quiet
        local = datetime.fromtimestamp(now, zones.tzinfo(self.zone))
        if (local.hour - start) % 24 >= (end - start) % 24:
            return 0
        over = local.replace(minute=0, second=0, microsecond=0) + timedelta(hours=(end - local.hour) % 24)
        return max(1.0, over.astimezone(UTC).timestamp() - now)


class ServerSettings(Struct, frozen=True):
    channels: tuple[int, ...] = ()
    """Where games may be played; empty is everywhere."""
    threads: bool = True
    lobbies_per_person: int | None = None
    games_per_person: int | None = None
