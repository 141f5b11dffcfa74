"""The limit on a computer player's thinking."""

from __future__ import annotations

import math
import time

from rules.game import Level


class BudgetSpentError(Exception):
    """Unwinds a search whose budget has run out."""


class Budget:
    """Runs out after so many positions or so many seconds, whichever comes first."""

    def __init__(self, level: Level, seconds: float = math.inf, positions: float = math.inf) -> None:
        self.level: Level = level
        self.positions = positions
        self.deadline = time.perf_counter() + seconds
        self._parent: Budget | None = None

    def allows(self) -> bool:
        self.charge(1)
        return self.positions >= 0 and time.perf_counter() < self.deadline

    def charge(self, positions: float) -> None:
        self.positions -= positions
        if self._parent:
            self._parent.charge(positions)

    def part(self, share: float, most: float = math.inf) -> Budget:
        """A share of what is left, of `most` positions at most. What it spends is charged here too."""
        seconds = self.deadline - time.perf_counter()
        # While positions are counted, the clock is only a safety net, and must not cut a part short.
        counted = math.isfinite(self.positions)
        part = Budget(self.level, seconds if counted else seconds * share, min(self.positions * share, most))
        part._parent = self
        return part
