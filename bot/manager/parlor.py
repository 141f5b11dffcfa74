"""Puts the manager together."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from bot.config import Config
from bot.manager import handover, privacy
from bot.manager.background import Background
from bot.manager.clock import Clock
from bot.manager.computers import Computers
from bot.manager.delivery import Delivery, Outlet
from bot.manager.lobbies import Lobbies
from bot.manager.tables import Tables
from bot.manager.timers import Timers
from bot.manager.workers import Thinker, Workers
from bot.storage import tables as stored
from bot.storage.database import Database, NotSaved


@dataclass(frozen=True)
class Surroundings:
    """What tests and the demo replace."""

    wall: Callable[[], float] = time.time
    seeds: Callable[[], int | None] = lambda: None
    thinker: Thinker | None = None
    background: Background = field(default_factory=Background)


class Parlor:
    def __init__(
        self, config: Config, db: Database, clock: Clock, outlet: Outlet, around: Surroundings
    ) -> None:
        self.config, self.db, self.clock = config, db, clock
        self._background = around.background
        self._thinker = around.thinker or Workers(config.thinking_workers)
        self.tables = Tables(db, self.clock, config)
        self.lobbies = Lobbies(self.tables, around.seeds)
        self.delivery = Delivery(self.tables, outlet, self._background)
        self.computers = Computers(self.tables, self._thinker, self._background)
        self.timers = Timers(self.tables, self._background, self._chores)
        self._tidied_at = -math.inf

    @classmethod
    async def open(cls, config: Config, clock: Clock, outlet: Outlet, around: Surroundings) -> "Parlor":
        parlor = cls(config, await Database.open(Path(config.database)), clock, outlet, around)
        await parlor.clock.restore(parlor.db)
        return parlor

    async def resume(self) -> None:
        """Pick up what was owed at the last stop. No other table is loaded."""
        with suppress(NotSaved):
            await stored.take_back_set_aside(self.db)
        await self.delivery.resume()
        await self.computers.resume()
        self.timers.ring()

    async def close(self) -> None:
        await self._background.close()
        self.timers.stop()
        self._thinker.close()
        with suppress(NotSaved):
            await self.clock.save(self.db)
        await self.db.close()

    async def _chores(self) -> None:
        now = self.clock.wall()
        if now - self._tidied_at >= handover.HOUR:
            self._tidied_at = now
            await stored.forget_handled(self.db, now - handover.DAY)
            await privacy.forget_servers_left(self.tables)
