"""The clock that deadlines run on. It stands still while the bot is down, so nobody pays for that."""

from collections.abc import Callable

from bot.storage import people
from bot.storage.database import Database


class Clock:
    def __init__(self, wall: Callable[[], float]) -> None:
        self.wall = wall
        self._downtime = 0.0
        self._paused_at: float | None = None

    def now(self) -> float:
        return (self.wall() if self._paused_at is None else self._paused_at) - self._downtime

    def on_the_wall(self, time: float) -> float:
        """The Unix time at which this clock will show `time`."""
        return time + self.wall() - self.now()

    def pause(self) -> None:
        if self._paused_at is None:
            self._paused_at = self.wall()

    def resume(self) -> None:
        self._downtime, self._paused_at = self.wall() - self.now(), None

    async def restore(self, db: Database) -> None:
        """Go on from the last time that was saved."""
        self._downtime = self.wall() - (await people.facts(db)).get("clock", self.wall())

    async def save(self, db: Database) -> None:
        await people.save_facts(db, clock=self.now())
