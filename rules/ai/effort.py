"""The limit on a computer player's thinking."""

import math
import time

from rules.game import Level


class Budget:
    """Runs out after so many positions or so many seconds, whichever comes first."""

    def __init__(self, level: Level, seconds: float = math.inf, positions: float = math.inf) -> None:
        self.level: Level = level
        self.positions = positions
        self.deadline = time.perf_counter() + seconds

    def allows(self) -> bool:
        self.positions -= 1
        return self.positions >= 0 and time.perf_counter() < self.deadline
