"""The limit on a computer player's thinking."""

from __future__ import annotations

import math
import time
from collections.abc import Callable

from rules.game import Level


class BudgetSpentError(Exception):
    """Unwinds a search whose budget has run out."""


class Budget:
    """Runs out after so many positions or so many seconds, whichever comes first."""

    def __init__(
        self,
        level: Level,
        seconds: float = math.inf,
        positions: float = math.inf,
        clock: Callable[[], float] | None = None,
    ) -> None:
        """The seconds are real time, unless another `clock` is given."""
        self.level: Level = level
        self.positions = positions
        self._clock = clock or time.perf_counter
        self.deadline = self._clock() + seconds
        self._parent: Budget | None = None

    def allows(self) -> bool:
        self.charge(1)
        return self.positions >= 0 and self._clock() < self.deadline

    def charge(self, positions: float) -> None:
        self.positions -= positions
        if self._parent:
            self._parent.charge(positions)

    def part(self, share: float, most: float = math.inf) -> Budget:
        """A share of what is left, of `most` positions at most. What it spends is charged here too."""
        seconds = self.deadline - self._clock()
        # While positions are counted, the clock is only a safety net, and must not cut a part short.
        if not math.isfinite(self.positions):
            seconds *= share
        part = Budget(self.level, seconds, min(self.positions * share, most), self._clock)
        part._parent = self
        return part
